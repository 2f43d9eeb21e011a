package recess.engine;

/** How a round ended. */
public enum Outcome {
  WON,
  LOST
}
