package recess.tools.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** How long a gallery of 2,000 levels takes to show, the first time after a launch. */
final class GalleryOpening {
  /** {@code bench/run} fills it. */
  private static final Path DATA = Path.of("target/full-gallery").toAbsolutePath();

  private static final int GOAL_MILLIS = 1000;
  private static final double LOOK_SECONDS = 1.5;
  private static final int STILL_MILLIS = 3000;

  private GalleryOpening() {}

  static void measure(Rig rig, int runs) {
    Samples waits = new Samples();
    for (int run = 0; run < runs; run++) {
      rig.awaitBareDesktop();
      try (Program unused = rig.image().startWith(DATA, List.of())) {
        Framebuffer window = rig.awaitWindow(ArcadeImage.TITLE);
        Waiting.sleep(LOOK_SECONDS);
        waits.add(millisToLastChange(rig, window));
        // An empty gallery would open an editor instead.
        rig.desktop().tap("Return");
        rig.desktop().awaitTitle("Level");
      }
    }
    Table.atMost("G to a gallery of 2,000 with its pictures", waits, "ms", GOAL_MILLIS);
  }

  private static double millisToLastChange(Rig rig, Framebuffer window) {
    int[] cards = rig.band(100, 600, 10);
    int[] shown = window.coloursAt(cards);
    long start = System.nanoTime();
    rig.desktop().tap("g");
    double lastChange = 0;
    while (Waiting.millisSince(start) < lastChange + STILL_MILLIS) {
      Waiting.sleep(0.005);
      int[] now = window.coloursAt(cards);
      if (!Arrays.equals(now, shown)) {
        shown = now;
        lastChange = Waiting.millisSince(start);
      }
    }
    return lastChange;
  }
}
