package recess.tools.bench;

import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;

/** Each game's frame rate and peak memory over a minute, full screen at 3840x2160 with sound. */
final class LargeScreen {
  private static final int RATE_GOAL = 55;
  private static final int MEMORY_GOAL_MIB = 450;
  private static final double MEASURED_SECONDS = 60;

  private LargeScreen() {}

  static void measure(Rig rig, int runs) {
    for (String game : rig.image().games()) {
      Samples rate = new Samples();
      Samples peak = new Samples();
      for (int run = 0; run < runs; run++) {
        try (Program arcade = rig.startDemo("--game", game, "--fullscreen")) {
          rate.add(Trace.rateOf(FrameTimes.framesOver(MEASURED_SECONDS, arcade)));
          peak.add(arcade.peakMib());
        }
      }
      Table.atLeast("Frame rate at 3840x2160, " + game, rate, "fps", RATE_GOAL);
      Table.atMost("Peak memory at 3840x2160, " + game, peak, "MiB", MEMORY_GOAL_MIB);
    }
  }
}
