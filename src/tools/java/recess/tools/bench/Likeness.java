package recess.tools.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import recess.tools.desktop.Waiting;

/** Knows a screen again by a few hundred of its pixels. */
final class Likeness {
  private static final int MOST_PIXELS = 400;
  private static final int FEWEST_PIXELS = 30;
  private static final int SAME_COLOUR = 12;
  private static final int OTHER_COLOUR = 48;
  private static final double ENOUGH = 0.6;
  private static final double SETTLE_SECONDS = 0.7;
  private static final double LOOK_EVERY_SECONDS = 0.002;

  private final int[] places;
  private final int[] colours;

  /**
   * Learns the screen that is shown now, from pixels that keep still, are not dark like an empty
   * window, and differ from the screen that came before.
   */
  Likeness(Framebuffer screen, int[] grid, int[] before) {

    Waiting.until(
        "a new screen",
        0.1,
        () -> telling(screen.coloursAt(grid), before).count() >= FEWEST_PIXELS);
    Waiting.sleep(SETTLE_SECONDS);
    int[] first = screen.coloursAt(grid);
    Waiting.sleep(SETTLE_SECONDS);
    int[] second = screen.coloursAt(grid);
    int[] telling =
        telling(first, before).filter(i -> distance(first[i], second[i]) <= SAME_COLOUR).toArray();
    if (telling.length < FEWEST_PIXELS) {
      throw new IllegalStateException("a screen shows too little to be known again");
    }
    int count = Math.min(MOST_PIXELS, telling.length);
    int[] chosen =
        IntStream.range(0, count).map(n -> telling[n * telling.length / count]).toArray();
    places = Arrays.stream(chosen).map(i -> grid[i]).toArray();
    colours = Arrays.stream(chosen).map(i -> first[i]).toArray();
  }

  void await(Framebuffer screen) {
    Waiting.until("a screen to be drawn", LOOK_EVERY_SECONDS, () -> isShown(screen));
  }

  boolean isShown(Framebuffer screen) {
    int[] now = screen.coloursAt(places);
    int alike = 0;
    for (int i = 0; i < now.length; i++) {
      alike += distance(now[i], colours[i]) <= SAME_COLOUR ? 1 : 0;
    }
    return alike >= ENOUGH * now.length;
  }

  private static IntStream telling(int[] now, int[] before) {
    return IntStream.range(0, now.length)
        .filter(
            i ->
                distance(now[i], before[i]) >= OTHER_COLOUR
                    && distance(now[i], 0) >= 2 * OTHER_COLOUR);
  }

  /** The largest difference in red, green or blue. */
  static int distance(int one, int other) {
    int largest = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      largest = Math.max(largest, Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)));
    }
    return largest;
  }
}
