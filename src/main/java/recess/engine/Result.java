package recess.engine;

/**
 * What a finished round came to.
 *
 * @param seconds playing time, without pauses
 * @param details the game's own figures, under names that stay the same in later releases
 */
public record Result(Outcome outcome, int score, double seconds, Details details) {
  public Result {
    // Stored and printed to the millisecond, so that a result equals itself read back.
    seconds = Math.round(seconds * 1000) / 1000.0;
  }

  public boolean isWon() {
    return outcome == Outcome.WON;
  }
}
