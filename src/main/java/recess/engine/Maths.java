package recess.engine;

/** Arithmetic that Java 17 lacks. */
public final class Maths {
  private Maths() {}

  public static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }

  public static int clamp(int value, int low, int high) {
    return Math.max(low, Math.min(high, value));
  }

  /** Returns {@code from} at share 0, {@code to} at share 1, and the straight line between. */
  public static double lerp(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Moves a value toward a target by at most one step. */
  public static double approach(double value, double target, double step) {
    return value + clamp(target - value, -step, step);
  }
}
