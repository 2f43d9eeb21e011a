package recess.engine;

import java.util.Comparator;

/** What makes one result better than another on a board. */
public enum Ranking {
  MOST_POINTS,
  LONGEST_TIME,
  /** For modes without a time limit, where only a finished round has a time worth comparing. */
  SHORTEST_TIME;

  /** The figure that is compared: points or seconds. */
  public double measure(Result result) {
    return this == MOST_POINTS ? result.score() : result.seconds();
  }

  public Comparator<Result> bestFirst() {
    Comparator<Result> rising = Comparator.comparingDouble(this::measure);
    return this == SHORTEST_TIME ? rising : rising.reversed();
  }

  /** Whether a result can stand on a board at all. */
  public boolean admits(Result result) {
    return this == SHORTEST_TIME ? result.isWon() : measure(result) > 0;
  }
}
