package recess.games.breakout.rules;

import java.util.List;
import java.util.stream.Stream;

/** A place in the grid of blocks. Row 0 touches the far wall. */
public record Cell(int column, int row) {
  static int columnAt(double x) {
    return (int) Math.floor((x - Tuning.COURT_LEFT) / Tuning.BLOCK_WIDTH);
  }

  public static int rowAt(double y) {
    return (int) Math.floor((y - Tuning.FAR_WALL) / Tuning.BLOCK_HEIGHT);
  }

  /** Its centre. */
  public double x() {
    return Tuning.COURT_LEFT + (column + 0.5) * Tuning.BLOCK_WIDTH;
  }

  /** Its centre. */
  public double y() {
    return Tuning.FAR_WALL + (row + 0.5) * Tuning.BLOCK_HEIGHT;
  }

  Box box() {
    return Box.around(x(), y(), Tuning.BLOCK_WIDTH, Tuning.BLOCK_HEIGHT);
  }

  /** The cells that share a side with this one. The ball cannot slip between two corners. */
  List<Cell> neighbours() {
    return Stream.of(
            new Cell(column, row - 1),
            new Cell(column - 1, row),
            new Cell(column + 1, row),
            new Cell(column, row + 1))
        .filter(cell -> cell.column >= 0 && cell.column < Tuning.COLUMNS && cell.row >= 0)
        .toList();
  }
}
