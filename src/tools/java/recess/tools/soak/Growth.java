package recess.tools.soak;

import java.util.List;
import recess.tools.desktop.Samples;

/** How much a quantity grew between the end of the warm-up and the end of the run. */
record Growth(double early, double late) {
  /** One reading in so many belongs to the warm-up. As many are compared at either end. */
  private static final int PARTS = 5;

  /** Takes at least three readings, oldest first. */
  static Growth of(List<Double> readings) {
    int count = readings.size();
    int part = Math.max(1, count / PARTS);
    return new Growth(
        Samples.of(readings.subList(part, 2 * part)).median(),
        Samples.of(readings.subList(count - part, count)).median());
  }

  double percent() {
    return 100 * (late - early) / early;
  }
}
