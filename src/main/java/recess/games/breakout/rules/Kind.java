package recess.games.breakout.rules;

import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of block. */
public enum Kind {
  PLAIN('1', Tuning.PLAIN),
  GOLD('3', Tuning.GOLD),
  STONE('5', Tuning.STONE),
  STEEL('X', Tuning.STEEL);

  private final char symbol;
  private final int hits;
  private final int points;

  Kind(char symbol, Tuning.Build build) {
    this.symbol = symbol;
    hits = build.hits();
    points = build.points();
  }

  /** The kind that a character in a level file stands for, in either letter case. */
  public static Optional<Kind> written(int character) {
    return Stream.of(values())
        .filter(kind -> kind.symbol == Character.toUpperCase(character))
        .findFirst();
  }

  /** No two kinds are worth the same. */
  public static Kind worth(int points) {
    return Stream.of(values()).filter(kind -> kind.points == points).findFirst().orElseThrow();
  }

  public int hits() {
    return hits;
  }

  public int points() {
    return points;
  }

  /** Steel does give way at last, but nobody should have to wait for that. */
  boolean isBreakable() {
    return this != STEEL;
  }
}
