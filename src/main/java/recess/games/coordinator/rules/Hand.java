package recess.games.coordinator.rules;

/** Each hand steers one car. */
public enum Hand {
  LEFT(Move.LEFT_CAR_LEFT, Move.LEFT_CAR_RIGHT),
  RIGHT(Move.RIGHT_CAR_LEFT, Move.RIGHT_CAR_RIGHT);

  private final Move toLeft;
  private final Move toRight;

  Hand(Move toLeft, Move toRight) {
    this.toLeft = toLeft;
    this.toRight = toRight;
  }

  public Move toLeft() {
    return toLeft;
  }

  public Move toRight() {
    return toRight;
  }
}
