package recess.tools.desktop;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits that look for a sign, so that a busy machine is only slower. */
public final class Waiting {
  private static final double PATIENCE_SECONDS = 120;

  private Waiting() {}

  public static void sleep(double seconds) {
    long end = System.nanoTime() + Math.round(seconds * 1e9);
    for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }

  /** Whether the sign, looked for every so many seconds, comes in time. */
  public static boolean within(double seconds, double every, BooleanSupplier sign) {
    long start = System.nanoTime();
    while (!sign.getAsBoolean()) {
      if (millisSince(start) > seconds * 1000) {
        return false;
      }
      sleep(every);
    }
    return true;
  }

  public static void until(String what, double every, BooleanSupplier sign) {
    if (!within(PATIENCE_SECONDS, every, sign)) {
      throw new IllegalStateException("waited in vain for " + what);
    }
  }

  public static double millisSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e6;
  }
}
