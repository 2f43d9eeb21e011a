package recess.tools.bench;

import java.util.Collections;
import java.util.List;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** How evenly each game runs while the expert plays it, with sound. */
final class FrameTimes {
  /** JavaFX's timer ticks a little off 60 times a second. */
  private static final int FULL_RATE = 59;

  private static final int LARGE_RATE = 50;
  private static final int EVEN_MILLIS = 20;
  private static final int EVEN_PERCENT = 99;

  /** One frame may be missed. Two in a row are a stutter. */
  private static final int STUTTER_MILLIS = 40;

  /** The window opens straight into the round, so its first frames are part of the launch. */
  private static final double OPENING_SECONDS = 2;

  private static final double MEASURED_SECONDS = 12;
  private static final String POWER_HIT = "breakout/blast";
  private static final String BREAKTHROUGH = "breakout/breakthrough";

  private FrameTimes() {}

  static void measure(Rig rig, int runs) {
    for (String game : rig.image().games()) {
      Samples rate = new Samples();
      Samples even = new Samples();
      Samples largeRate = new Samples();
      for (int run = 0; run < runs; run++) {
        List<Double> frames = steadyFrames(rig, "--game", game);
        rate.add(Trace.rateOf(frames));
        even.add(Trace.percentWithin(EVEN_MILLIS, frames));
        largeRate.add(Trace.rateOf(steadyFrames(rig, "--game", game, "--fullscreen")));
      }
      Table.atLeast("Frame rate at 1280x720, " + game, rate, "fps", FULL_RATE);
      Table.atLeast("Frames within " + EVEN_MILLIS + " ms, " + game, even, "%", EVEN_PERCENT);
      Table.atLeast("Frame rate at 1920x1080, " + game, largeRate, "fps", LARGE_RATE);
    }
  }

  /** The moments at which something is done for the first time, or much is drawn at once. */
  static void measureFirsts(Rig rig, int runs) {
    Samples sound = new Samples();
    Samples powerHit = new Samples();
    Samples collapse = new Samples();
    for (int run = 0; run < runs; run++) {
      // Block Catcher makes no sound until the first block is caught.
      Trace catcher = playUntil(rig, "block-catcher/", "--game", "block-catcher");
      sound.add(Collections.max(catcher.framesFrom(catcher.firstSound(), 500)));
      Trace breakout = playUntil(rig, POWER_HIT, "--game", "breakout");
      powerHit.add(Collections.max(breakout.framesFrom(POWER_HIT, 1000)));
      Trace large = playUntil(rig, BREAKTHROUGH, "--game", "breakout", "--fullscreen");
      collapse.add(Trace.rateOf(large.framesFrom(BREAKTHROUGH, 1500)));
    }
    Table.atMost("Longest frame at the first sound effect", sound, "ms", STUTTER_MILLIS);
    Table.atMost("Longest frame at the first POWER HIT", powerHit, "ms", STUTTER_MILLIS);
    Table.atLeast("Frame rate as Breakout's wall falls, at 1920x1080", collapse, "fps", LARGE_RATE);
  }

  private static List<Double> steadyFrames(Rig rig, String... options) {
    try (Program arcade = rig.startDemo(options)) {
      return framesOver(MEASURED_SECONDS, arcade);
    }
  }

  /** Watches a round that has just opened. */
  static List<Double> framesOver(double seconds, Program arcade) {
    Waiting.sleep(OPENING_SECONDS + seconds);
    return new Trace(arcade.output()).framesAfter(1000 * OPENING_SECONDS);
  }

  private static Trace playUntil(Rig rig, String sound, String... options) {
    try (Program arcade = rig.startDemo(options)) {
      Waiting.until(sound, 0.5, () -> arcade.output().contains("sound " + sound));
      Waiting.sleep(2);
      return new Trace(arcade.output());
    }
  }
}
