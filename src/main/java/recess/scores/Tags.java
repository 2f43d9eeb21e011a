package recess.scores;

/**
 * What a class adds to a round.
 *
 * @param pupil the id of a pupil on the class list, or empty for a guest
 * @param challenge the word of a challenge, or empty for an ordinary round
 * @param hidden whether a teacher took it off the boards
 */
public record Tags(String pupil, String challenge, boolean hidden) {
  public static final Tags NONE = new Tags("", "", false);

  public boolean isPupil() {
    return !pupil.isEmpty();
  }

  public boolean isChallenge() {
    return !challenge.isEmpty();
  }
}
