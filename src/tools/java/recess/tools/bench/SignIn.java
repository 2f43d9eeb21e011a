package recess.tools.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** How long a pupil waits for their stars and medals, first after a launch with 200,000 rounds. */
final class SignIn {
  /** {@code bench/run} fills it. */
  private static final Path SCHOOL_YEAR = Path.of("target", "school-year").toAbsolutePath();

  private static final int GOAL_MILLIS = 150;
  private static final double RESTING_PERCENT = 10;
  private static final double LOOK_SECONDS = 1.5;
  private static final double LOOK_EVERY_SECONDS = 0.002;

  private SignIn() {}

  static void measure(Rig rig, int runs) {
    Samples stars = new Samples();
    Samples collection = new Samples();
    for (int run = 0; run < runs; run++) {
      rig.awaitBareDesktop();
      try (Program arcade = rig.image().startWith(SCHOOL_YEAR, List.of())) {
        Framebuffer window = rig.awaitWindow(ArcadeImage.TITLE);
        Waiting.until("the rounds to load", 0, () -> arcade.cpuPercentOver(1) < RESTING_PERCENT);
        ArcadeKeys keys = new ArcadeKeys(rig.desktop(), arcade);
        keys.tap("Down", "Right", "Right");
        keys.press("Return", "Who is playing?");
        Waiting.sleep(LOOK_SECONDS);
        stars.add(millisToFinish(rig, "Return", window));
        keys.awaitScreen(ArcadeImage.TITLE);
        collection.add(millisToFinish(rig, "m", window));
        keys.awaitScreen("Collection");
      }
    }
    Table.atMost("Sign-in to the launcher with the pupil's stars", stars, "ms", GOAL_MILLIS);
    Table.note("From there, the first opening of the collection", collection, "ms");
  }

  /** Taps a key, watches for a time, and returns when the picture last changed. */
  private static double millisToFinish(Rig rig, String key, Framebuffer window) {
    int[] places = rig.band(0, 720, 4);
    int[] shown = window.coloursAt(places);
    double lastChange = Double.POSITIVE_INFINITY;
    long start = System.nanoTime();
    rig.desktop().tap(key);
    while (Waiting.millisSince(start) < 1000 * LOOK_SECONDS) {
      Waiting.sleep(LOOK_EVERY_SECONDS);
      int[] now = window.coloursAt(places);
      if (!Arrays.equals(now, shown)) {
        shown = now;
        lastChange = Waiting.millisSince(start);
      }
    }
    return lastChange;
  }
}
