package recess.engine;

/** All that a player with one key can do. How long it is held does not matter to a game. */
public enum Switch implements Action {
  PRESS;

  /** What is left of an input for a game that is played with one switch. */
  static Input only(Input input) {
    return input.wasPressed(PRESS) ? Input.pressing(PRESS) : Input.NONE;
  }
}
