package recess.engine;

/** The fixed step in which all rules advance. */
public final class Tick {
  /** Two ticks to a 60 Hz frame, so that drawing between ticks adds under 9 ms of delay. */
  public static final int PER_SECOND = 120;

  public static final double SECONDS = 1.0 / PER_SECOND;

  private Tick() {}

  public static int fromSeconds(double seconds) {
    return (int) Math.round(seconds * PER_SECOND);
  }

  public static double toSeconds(long ticks) {
    return (double) ticks / PER_SECOND;
  }
}
