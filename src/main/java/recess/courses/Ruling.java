package recess.courses;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import recess.engine.Ids;

/**
 * What was decided about a level in the gallery. It is all in the name of a file, written once.
 *
 * @param round that of the level's {@link Listing}
 */
record Ruling(UUID round, int revision, LevelState state) {
  /** Of two that were made at once, the stricter holds. */
  static final BinaryOperator<Ruling> LATER =
      BinaryOperator.maxBy(Comparator.comparingInt(Ruling::revision).thenComparing(Ruling::state));

  private static final Pattern NAME =
      Pattern.compile("(" + Listing.UUID_FORM + ")\\.(\\d{1,6})\\.(shown|withdrawn|hidden)");

  static Optional<Ruling> named(String fileName) {
    Matcher name = NAME.matcher(fileName);
    return name.matches()
        ? Optional.of(
            new Ruling(
                UUID.fromString(name.group(1)),
                Integer.parseInt(name.group(2)),
                LevelState.valueOf(name.group(3).toUpperCase(Locale.ROOT))))
        : Optional.empty();
  }

  String fileName() {
    return round + "." + revision + "." + Ids.of(state.name());
  }
}
