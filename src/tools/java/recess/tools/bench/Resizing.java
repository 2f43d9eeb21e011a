package recess.tools.bench;

import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/**
 * Resident memory after the window's corner has been dragged, against a run that was left alone.
 */
final class Resizing {
  private static final double GOAL = 1.1;
  private static final int CHANGES = 200;
  private static final double SECONDS_APART = 0.05;

  // The window swings about its usual size, and ends at it.
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final double SWING = 0.4;
  private static final int SWINGS = 3;

  private Resizing() {}

  static void measure(Rig rig, int runs) {
    compare(rig, runs, "launcher", ArcadeImage.TITLE);
    compare(rig, runs, "Breakout", "Playing", "--demo", "--game", "breakout");
  }

  private static void compare(Rig rig, int runs, String place, String title, String... options) {
    Samples fresh = new Samples();
    Samples dragged = new Samples();
    Samples peak = new Samples();
    for (int run = 0; run < runs; run++) {
      try (Program arcade = rig.startArcade(SoundSetting.ON, options)) {
        rig.awaitWindow(title);
        Waiting.sleep(CHANGES * SECONDS_APART + MemoryAfterPlay.REST_SECONDS);
        fresh.add(arcade.residentMib());
      }
      try (Program arcade = rig.startArcade(SoundSetting.ON, options)) {
        rig.awaitWindow(title);
        drag(rig);
        Waiting.sleep(MemoryAfterPlay.REST_SECONDS);
        dragged.add(arcade.residentMib());
        peak.add(arcade.peakMib());
      }
    }
    Table.note("Resident memory after a fresh start, " + place, fresh, "MiB");
    Table.against(
        "Resident memory after " + CHANGES + " sizes, " + place,
        dragged,
        "MiB",
        "fresh",
        fresh,
        GOAL);
    Table.note("Peak memory meanwhile, " + place, peak, "MiB");
  }

  private static void drag(Rig rig) {
    for (int change = 1; change <= CHANGES; change++) {
      double size = 1 + SWING * Math.sin(2 * Math.PI * SWINGS * change / CHANGES);
      rig.desktop().resize((int) Math.round(size * WIDTH), (int) Math.round(size * HEIGHT));
      Waiting.sleep(SECONDS_APART);
    }
  }
}
