package recess.tools.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import recess.tools.desktop.Waiting;

/** Knows a screen again by a few hundred of its pixels. */
final class Likeness {
  private static final int MOST_PIXELS = 400;
  private static final int FEWEST_PIXELS = 30;
  private static final int MOST_ATTEMPTS = 5;
  private static final int LOOKS = 14;
  private static final int SAME_COLOUR = 12;
  private static final int OTHER_COLOUR = 48;
  private static final double ENOUGH = 0.6;
  private static final double NEW_SCREEN_SHARE = 0.2;
  private static final double SETTLE_SECONDS = 0.7;
  private static final double LOOK_EVERY_SECONDS = 0.002;

  private final int[] places;
  private final int[] colours;

  private Likeness(int[] places, int[] colours) {
    this.places = places;
    this.colours = colours;
  }

  /**
   * Learns the screen that is shown now, from pixels that keep still, are not dark like an empty
   * window, and differ from the screen that came before.
   */
  static Likeness of(Framebuffer screen, int[] grid, int[] before) {
    // The title changes before the picture does.
    Waiting.until("a new screen", 0.1, () -> isNew(before, screen.coloursAt(grid)));
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Waiting.sleep(SETTLE_SECONDS);
      int[] first = screen.coloursAt(grid);
      int[] telling = keepingStill(screen, grid, first, telling(before, first));
      if (telling.length >= FEWEST_PIXELS) {
        int count = Math.min(MOST_PIXELS, telling.length);
        int[] chosen =
            IntStream.range(0, count).map(n -> telling[n * telling.length / count]).toArray();
        return new Likeness(
            Arrays.stream(chosen).map(i -> grid[i]).toArray(),
            Arrays.stream(chosen).map(i -> first[i]).toArray());
      }
    }
    throw new IllegalStateException("a screen shows too little to be known again");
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

  /** Looks many times, since a scrolling pattern comes back to the same colours. */
  private static int[] keepingStill(Framebuffer screen, int[] grid, int[] first, int[] among) {
    int[] still = among;
    for (int look = 0; look < LOOKS; look++) {
      Waiting.sleep(SETTLE_SECONDS / LOOKS);
      int[] later = screen.coloursAt(grid);
      still =
          Arrays.stream(still).filter(i -> distance(first[i], later[i]) <= SAME_COLOUR).toArray();
    }
    return still;
  }

  private static boolean isNew(int[] before, int[] now) {
    long changed =
        IntStream.range(0, now.length)
            .filter(i -> distance(before[i], now[i]) > SAME_COLOUR)
            .count();
    return changed >= NEW_SCREEN_SHARE * now.length;
  }

  private static int[] telling(int[] before, int[] first) {
    return IntStream.range(0, first.length)
        .filter(i -> distance(first[i], before[i]) >= OTHER_COLOUR)
        .filter(i -> distance(first[i], 0) >= 2 * OTHER_COLOUR)
        .toArray();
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
