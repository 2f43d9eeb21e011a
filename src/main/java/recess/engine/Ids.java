package recess.engine;

import java.util.Locale;

/** The spelling that enum constants have in files, commands and message keys. */
public final class Ids {
  private Ids() {}

  /** Turns {@code POWER_HIT} into {@code power-hit}. */
  public static String of(String constantName) {
    return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
