package recess.games.ninelives.view.raster;

import java.util.Arrays;
import recess.games.ninelives.view.scene.Rgb;
import recess.model.Point3;

/**
 * A picture in memory, which also knows how near the thing on each pixel is. JavaFX without a GPU
 * takes far too long to fill thousands of polygons, and cannot let them cut through each other.
 *
 * <p>Corners are pixels with their nearness as z, as {@link Lens#project} gives them, and run
 * anticlockwise. Pixels are premultiplied ARGB, and start clear.
 */
public final class Raster {
  /** An edge lies exactly on its neighbouring face, and must still show. */
  private static final double EDGE_ALLOWANCE = 1.002;

  private final int width;
  private final int height;
  private final int[] pixels;
  private final float[] nearness;

  /** For each row of the outline being filled, its first pixel and the one after its last. */
  private final int[] starts;

  private final int[] ends;
  private int top;
  private int bottom;

  public Raster(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
    nearness = new float[width * height];
    starts = new int[height];
    ends = new int[height];
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The picture itself, row by row, and not a copy. */
  public int[] pixels() {
    return pixels;
  }

  /** Covers a row with something flat, and forgets what stood on it. */
  void clearRow(int row, int argb) {
    Arrays.fill(pixels, row * width, (row + 1) * width, argb);
    Arrays.fill(nearness, row * width, (row + 1) * width, 0);
  }

  /** Fills an outline that each row crosses once, with that row's colour, whatever is nearer. */
  void fillFlat(Point3[] corners, int[] colourByRow, int weight) {
    scan(corners);
    for (int row = top; row < bottom; row++) {
      int colour = colourByRow[row];
      int from = row * width + starts[row];
      int to = row * width + ends[row];
      if (weight < Rgb.FULL_WEIGHT) {
        for (int at = from; at < to; at++) {
          pixels[at] = Rgb.blend(pixels[at], colour, weight);
        }
      } else if (from < to) {
        Arrays.fill(pixels, from, to, colour);
      }
    }
  }

  /** Fills a triangle wherever nothing nearer has been drawn. */
  void fillSolid(Point3[] corners, int argb) {
    scan(corners);
    // Nearness changes evenly across the screen, which depth does not.
    Point3 origin = corners[0];
    Point3 plane = corners[1].minus(origin).cross(corners[2].minus(origin));
    double perColumn = -plane.x() / plane.z();
    double perRow = -plane.y() / plane.z();
    double atCorner = origin.z() + (0.5 - origin.x()) * perColumn + (0.5 - origin.y()) * perRow;
    float step = (float) perColumn;
    for (int row = top; row < bottom; row++) {
      float near = (float) (atCorner + row * perRow + starts[row] * perColumn);
      int end = row * width + ends[row];
      for (int at = row * width + starts[row]; at < end; at++) {
        if (near > nearness[at]) {
          nearness[at] = near;
          pixels[at] = argb;
        }
        near += step;
      }
    }
  }

  /** Smooths an outline's steps, by tinting each pixel beside it as much as it is close. */
  void smooth(Point3[] corners, int argb, int weight) {
    Point3 from = corners[corners.length - 1];
    for (Point3 to : corners) {
      if (Math.abs(to.y() - from.y()) >= Math.abs(to.x() - from.x())) {
        smoothSteep(from, to, argb, weight);
      } else {
        smoothShallow(from, to, argb, weight);
      }
      from = to;
    }
  }

  private void smoothSteep(Point3 from, Point3 to, int argb, int weight) {
    boolean isLeft = to.y() > from.y();
    double slope = (to.x() - from.x()) / (to.y() - from.y());
    double approach = (to.z() - from.z()) / (to.y() - from.y());
    int end = firstPixel(Math.max(from.y(), to.y()), height);
    for (int row = firstPixel(Math.min(from.y(), to.y()), height); row < end; row++) {
      double along = row + 0.5 - from.y();
      double x = from.x() + along * slope;
      int column = firstPixel(x) - (isLeft ? 1 : 0);
      if (column >= 0 && column < width) {
        double share = 1 - Math.abs(column + 0.5 - x);
        tint(row * width + column, from.z() + along * approach, argb, (int) (share * weight));
      }
    }
  }

  private void smoothShallow(Point3 from, Point3 to, int argb, int weight) {
    boolean isTop = to.x() < from.x();
    double slope = (to.y() - from.y()) / (to.x() - from.x());
    double approach = (to.z() - from.z()) / (to.x() - from.x());
    int end = firstPixel(Math.max(from.x(), to.x()), width);
    for (int column = firstPixel(Math.min(from.x(), to.x()), width); column < end; column++) {
      double along = column + 0.5 - from.x();
      double y = from.y() + along * slope;
      int row = firstPixel(y) - (isTop ? 1 : 0);
      if (row >= 0 && row < height) {
        double share = 1 - Math.abs(row + 0.5 - y);
        tint(row * width + column, from.z() + along * approach, argb, (int) (share * weight));
      }
    }
  }

  private void tint(int at, double near, int argb, int weight) {
    if (near * EDGE_ALLOWANCE > nearness[at]) {
      pixels[at] = Rgb.blend(pixels[at], argb, weight);
    }
  }

  /** Finds the rows of an outline. Edges that run down are its left side. */
  private void scan(Point3[] corners) {
    top = height;
    bottom = 0;
    Point3 from = corners[corners.length - 1];
    for (Point3 to : corners) {
      if (to.y() > from.y()) {
        trace(from, to, starts);
      } else {
        trace(to, from, ends);
      }
      from = to;
    }
  }

  /** Always from the top, so that two faces agree on the edge they share and leave no gap. */
  private void trace(Point3 upper, Point3 lower, int[] columns) {
    int first = firstPixel(upper.y(), height);
    int end = firstPixel(lower.y(), height);
    double slope = (lower.x() - upper.x()) / (lower.y() - upper.y());
    double x = upper.x() + (first + 0.5 - upper.y()) * slope;
    for (int row = first; row < end; row++) {
      columns[row] = firstPixel(x, width);
      x += slope;
    }
    top = Math.min(top, first);
    bottom = Math.max(bottom, end);
  }

  /** The first pixel whose middle is past a place, kept between 0 and a limit. */
  static int firstPixel(double place, int limit) {
    return Math.min(limit, Math.max(0, (int) (place + 0.5)));
  }

  /** A cast is far quicker than Math.ceil. It errs only left of the picture, where none looks. */
  private static int firstPixel(double place) {
    return (int) (place + 1.5) - 1;
  }
}
