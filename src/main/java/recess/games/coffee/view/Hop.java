package recess.games.coffee.view;

/** The little jump with which things react. */
final class Hop {
  private static final double SECONDS = 0.28;
  private static final double HEIGHT = 16;

  private Hop() {}

  /** How far off the ground something is, this long after it was startled. */
  static double height(double age) {
    return age < SECONDS ? HEIGHT * Math.sin(Math.PI * age / SECONDS) : 0;
  }
}
