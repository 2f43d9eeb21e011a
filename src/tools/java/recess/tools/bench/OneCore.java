package recess.tools.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;

/** Frame rates with the arcade on one core, full screen at 1920x1080 and with sound. */
final class OneCore {
  private static final int RATE_GOAL = 55;
  private static final double MEASURED_SECONDS = 12;

  /** A duel begins with a count-in, in which no frames are drawn. */
  private static final double COUNT_IN_SECONDS = 3;

  /** Stages with much to draw: fog, night, steam, water, snow, and each tour's finale. */
  private static final Map<String, List<Integer>> BUSIEST_STAGES =
      Map.of(
          "block-catcher", List.of(10, 12),
          "coordinator", List.of(11, 12),
          "coffee", List.of(10, 11),
          "nine-lives", List.of(2, 6),
          "breakout", List.of(19, 20));

  private OneCore() {}

  static void measure(Rig allCores, int runs) {
    Rig rig = allCores.onOneCore();
    for (String game : rig.image().games()) {
      report(game, runs, () -> demoRate(rig, game));
      for (int stage : BUSIEST_STAGES.getOrDefault(game, List.of())) {
        Path replay = expertsReplay(rig, game, stage);
        report(game + ", stage " + stage, runs, () -> replayRate(rig, replay));
      }
      if (!game.equals("nine-lives")) {
        report(game + ", duel", runs, () -> duelRate(rig, game));
      }
    }
  }

  private static void report(String what, int runs, DoubleSupplier run) {
    Samples rate = new Samples();
    while (rate.count() < runs) {
      rate.add(run.getAsDouble());
    }
    Table.atLeast("Frame rate on one core, " + what, rate, "fps", RATE_GOAL);
  }

  private static double demoRate(Rig rig, String game) {
    try (Program arcade = rig.startDemo("--game", game, "--fullscreen")) {
      return Trace.rateOf(FrameTimes.framesOver(MEASURED_SECONDS, arcade));
    }
  }

  /** No option opens a later stage, but a replay does. */
  private static double replayRate(Rig rig, Path replay) {
    try (Program arcade = rig.startTraced("replay", "watch", replay.toString())) {
      rig.awaitWindow("Replay");
      rig.desktop().tap("F11");
      return Trace.rateOf(FrameTimes.framesOver(MEASURED_SECONDS, arcade));
    }
  }

  private static double duelRate(Rig rig, String game) {
    try (Program arcade = rig.startTraced("--game", game, "--seed", "1", "--fullscreen")) {
      ArcadeKeys keys = new ArcadeKeys(rig.desktop(), arcade);
      keys.awaitScreen("Start");
      keys.press("f", "With friends");
      keys.press("Return", "Try your keys");
      keys.press("Return", "Playing");
      keys.mash(COUNT_IN_SECONDS + MEASURED_SECONDS);
      return Trace.rateOf(new Trace(arcade.output()).framesAfter(0));
    }
  }

  private static Path expertsReplay(Rig rig, String game, int stage) {
    Path folder = rig.image().scratch().resolve(game + "-" + stage);
    rig.image().answerTo("simulate", game, "--mode=tour", "--stage=" + stage, "--record=" + folder);
    try (Stream<Path> files = Files.list(folder)) {
      return files.findFirst().orElseThrow();
    } catch (IOException notRecorded) {
      throw new UncheckedIOException(notRecorded);
    }
  }
}
