package recess.games.ninelives.view.raster;

import recess.engine.Maths;
import recess.games.ninelives.art.Rgb;

/**
 * Enlarges a raster. JavaFX without a GPU takes several times as long, since it mixes four pixels
 * for each new one. Here each row is widened once, and the new rows are mixed from those.
 */
public final class Enlarger {
  /**
   * For each new pixel along one side, the old one before it, the next one's weight, and the
   * nearer.
   */
  private static final class Axis {
    final int[] before;
    final int[] weights;
    final int[] nearest;

    Axis(int oldLength, int newLength) {
      before = new int[newLength];
      weights = new int[newLength];
      nearest = new int[newLength];
      for (int pixel = 0; pixel < newLength; pixel++) {
        double place = Maths.clamp((pixel + 0.5) * oldLength / newLength - 0.5, 0, oldLength - 1);
        before[pixel] = Math.min((int) place, oldLength - 2);
        weights[pixel] = (int) ((place - before[pixel]) * Rgb.FULL_WEIGHT);
        nearest[pixel] = (int) Math.round(place);
      }
    }
  }

  private final Raster source;
  private final Axis across;
  private final Axis down;
  private final int[] mixed;
  private int[] upper;
  private int[] lower;

  /** The source has at least two pixels each way, and at most the new width and height. */
  public Enlarger(Raster source, int width, int height) {
    this.source = source;
    across = new Axis(source.width(), width);
    down = new Axis(source.height(), height);
    upper = new int[width];
    lower = new int[width];
    mixed = new int[width];
  }

  /** Fills pixels of the new size with what the source shows now. */
  public void enlargeInto(int[] pixels) {
    int lowerRow = 0;
    widen(lowerRow, lower);
    for (int row = 0; row < down.before.length; row++) {
      if (down.before[row] == lowerRow) {
        int[] spare = upper;
        upper = lower;
        lower = spare;
        widen(++lowerRow, lower);
      }
      mix(upper, lower, down.weights[row], mixed);
      System.arraycopy(mixed, 0, pixels, row * mixed.length, mixed.length);
    }
  }

  /** The same in a third of the time, with steps in the edges: no pixels are mixed. */
  public void repeatInto(int[] pixels) {
    int[] old = source.pixels();
    int[] columns = across.nearest;
    for (int row = 0; row < down.nearest.length; row++) {
      if (row == 0 || down.nearest[row] != down.nearest[row - 1]) {
        int start = down.nearest[row] * source.width();
        for (int column = 0; column < columns.length; column++) {
          mixed[column] = old[start + columns[column]];
        }
      }
      System.arraycopy(mixed, 0, pixels, row * mixed.length, mixed.length);
    }
  }

  private void widen(int row, int[] wide) {
    int[] old = source.pixels();
    int start = row * source.width();
    for (int column = 0; column < wide.length; column++) {
      int left = old[start + across.before[column]];
      int right = old[start + across.before[column] + 1];
      // Flat shading makes most neighbours alike.
      wide[column] = left == right ? left : Rgb.blend(left, right, across.weights[column]);
    }
  }

  /** With one index into all three rows, the compiler mixes many pixels in each step. */
  private static void mix(int[] from, int[] to, int weight, int[] result) {
    for (int column = 0; column < result.length; column++) {
      result[column] = Rgb.blend(from[column], to[column], weight);
    }
  }
}
