package recess.games.coordinator.editor;

import recess.courses.Square;
import recess.engine.Maths;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Hand;

/** The editor's grid on two lands of some length. The start line is in the last row. */
public record RoadSquares(double length) {
  static final int COLUMNS_A_LAND = 11;
  static final double SIDE = CoordinatorTuning.LAND_WIDTH / COLUMNS_A_LAND;

  /** How much road a row holds. It is drawn shorter, so that more is in sight. */
  static final double ROW = 100;

  /** The x is from the middle of the land. */
  public Square at(Hand hand, double distance, double x) {
    int column =
        Maths.clamp((int) Math.round(x / SIDE) + COLUMNS_A_LAND / 2, 0, COLUMNS_A_LAND - 1);
    return new Square(
        column + (hand == Hand.LEFT ? 0 : COLUMNS_A_LAND),
        rows() - 1 - (int) Math.round(distance / ROW));
  }

  int rows() {
    return (int) Math.ceil(length / ROW) + 1;
  }

  Hand handOf(Square square) {
    return square.column() < COLUMNS_A_LAND ? Hand.LEFT : Hand.RIGHT;
  }

  double distanceOf(int row) {
    return (rows() - 1 - row) * ROW;
  }

  double xOf(Square square) {
    return (square.column() % COLUMNS_A_LAND + 0.5) * SIDE - CoordinatorTuning.LAND_WIDTH / 2;
  }
}
