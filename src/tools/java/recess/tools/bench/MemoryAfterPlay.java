package recess.tools.bench;

import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** Resident memory on the launcher, after every game has been played twice with sound. */
final class MemoryAfterPlay {
  /** Longer than the sound library keeps its idle threads. */
  static final double REST_SECONDS = 16;

  private static final double GOAL = 0.6;
  private static final int LAPS = 2;
  private static final double LOOK_SECONDS = 1;
  private static final double PLAYED_SECONDS = 6;

  private MemoryAfterPlay() {}

  static void measure(Rig rig, int runs) {
    int games = rig.image().games().size();
    PlayCost peer = new PlayCost();
    Samples resident = new Samples();
    for (int run = 0; run < runs; run++) {
      peer.watchPeer(rig);
      try (Program arcade = rig.startArcade(SoundSetting.ON)) {
        ArcadeKeys keys = new ArcadeKeys(rig.desktop(), arcade);
        keys.awaitScreen(ArcadeImage.TITLE);
        for (int lap = 0; lap < LAPS; lap++) {
          playEveryGame(keys, games);
        }
        Waiting.sleep(REST_SECONDS);
        resident.add(arcade.residentMib());
      }
    }
    Table.note("Resident memory in Breakout, FXGL", peer.memory(), "MiB");
    Table.againstPeer(
        "Resident memory after every game twice", resident, peer.memory(), "MiB", GOAL);
  }

  private static void playEveryGame(ArcadeKeys keys, int games) {
    for (int card = 0; card < games; card++) {
      if (card > 0) {
        keys.tap("Right");
      }
      keys.press("Return", "Start");
      Waiting.sleep(LOOK_SECONDS);
      keys.press("space", "Playing");
      keys.mash(PLAYED_SECONDS);
      keys.repeatUntil("F9", "Game over");
      keys.backToLauncher();
    }
    for (int card = 1; card < games; card++) {
      keys.tap("Left");
    }
  }
}
