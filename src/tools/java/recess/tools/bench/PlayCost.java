package recess.tools.bench;

import java.util.Map;
import recess.tools.desktop.Desktop;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** CPU time and memory in Breakout, while each program plays itself. */
final class PlayCost {
  static final String PEER_TITLE = "PeerBreakout";

  private static final double CPU_GOAL = 1;
  private static final double MEMORY_GOAL = 0.55;
  private static final double WARM_UP_SECONDS = 8;
  private static final double MEASURED_SECONDS = 12;

  private final Samples cpu = new Samples();
  private final Samples memory = new Samples();

  static void measure(Rig rig, int runs) {
    PlayCost peer = new PlayCost();
    Map<SoundSetting, PlayCost> arcade =
        Map.of(SoundSetting.MUTED, new PlayCost(), SoundSetting.ON, new PlayCost());
    for (int run = 0; run < runs; run++) {
      peer.watchPeer(rig);
      for (SoundSetting sound : SoundSetting.values()) {
        try (Program program = rig.startArcade(sound, "--demo", "--game", "breakout")) {
          rig.desktop().awaitTitle("Playing");
          arcade.get(sound).watch(program);
        }
      }
    }
    Table.note("CPU in Breakout, FXGL", peer.cpu, "%");
    Table.note("Resident memory in Breakout, FXGL", peer.memory, "MiB");
    for (SoundSetting sound : SoundSetting.values()) {
      PlayCost ours = arcade.get(sound);
      Table.againstPeer("CPU in Breakout, " + sound.label, ours.cpu, peer.cpu, "%", CPU_GOAL);
      Table.everyRunAgainstPeer(
          "CPU in Breakout in every run, " + sound.label, ours.cpu, peer.cpu, CPU_GOAL);
      Table.againstPeer(
          "Resident memory in Breakout, " + sound.label,
          ours.memory,
          peer.memory,
          "MiB",
          MEMORY_GOAL);
    }
  }

  /** Takes one more reading of the peer. */
  void watchPeer(Rig rig) {
    try (Program program = rig.startPeer()) {
      startPeersGame(rig.desktop(), program);
      watch(program);
    }
  }

  Samples memory() {
    return memory;
  }

  /** Clicks New Game as soon as it works, so that the menu's smoke adds little to the memory. */
  private static void startPeersGame(Desktop desktop, Program peer) {
    desktop.awaitTitle(PEER_TITLE);
    Waiting.until(
        "the peer's game",
        0,
        () -> {
          desktop.click(130, 347);
          return Waiting.within(1, 0.1, () -> peer.output().contains("FPS"));
        });
  }

  private void watch(Program program) {
    Waiting.sleep(WARM_UP_SECONDS);
    cpu.add(program.cpuPercentOver(MEASURED_SECONDS));
    memory.add(program.residentMib());
  }
}
