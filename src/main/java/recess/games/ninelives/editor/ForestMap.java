package recess.games.ninelives.editor;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import recess.courses.Square;
import recess.games.ninelives.rules.course.CourseGrid;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;

/** A forest's squares while they are changed, each as its usual character. */
final class ForestMap {
  /** Putting one of these moves it. */
  static final Set<Piece> ONLY_ONE = Set.of(Piece.START, Piece.GOAL, Piece.SECRET);

  private static final String TUNNELS = "123456789";

  private final int columns;
  private final StringBuilder squares;

  /** All grass. */
  ForestMap(int columns, int rows) {
    this.columns = columns;
    squares = new StringBuilder(String.valueOf(Piece.GRASS.symbol()).repeat(columns * rows));
  }

  /** A grid that has been written and read back, in the middle of a map of any size. */
  ForestMap(CourseGrid grid, int columns, int rows) {
    this(columns, rows);
    for (GroundCell cell : grid.cells()) {
      int column = cell.column() + (columns - grid.columns()) / 2;
      int row = cell.row() + (rows - grid.rows()) / 2;
      if (column >= 0 && column < columns && row >= 0 && row < rows) {
        squares.setCharAt(row * columns + column, grid.characterAt(cell));
      }
    }
  }

  /** The start and the goal are never painted over, only moved. */
  void put(Square square, Piece piece) {
    int index = square.row() * columns + square.column();
    char old = squares.charAt(index);
    if (old == Piece.START.symbol() || old == Piece.GOAL.symbol()) {
      return;
    }
    int elsewhere = squares.indexOf(String.valueOf(piece.symbol()));
    if (ONLY_ONE.contains(piece) && elsewhere >= 0) {
      squares.setCharAt(elsewhere, Piece.GRASS.symbol());
    }
    if (piece != Piece.BURROW) {
      squares.setCharAt(index, piece.symbol());
    } else if (TUNNELS.indexOf(old) < 0) {
      tunnelWith(1).or(() -> tunnelWith(0)).ifPresent(tunnel -> squares.setCharAt(index, tunnel));
    }
  }

  CourseGrid grid() {
    return CourseGrid.of(
        IntStream.range(0, squares.length() / columns)
            .mapToObj(row -> squares.substring(row * columns, (row + 1) * columns))
            .toList());
  }

  /** A new burrow joins the one that has no other end, or else begins a tunnel. */
  private Optional<Character> tunnelWith(int ends) {
    return TUNNELS
        .chars()
        .filter(tunnel -> squares.chars().filter(symbol -> symbol == tunnel).count() == ends)
        .mapToObj(tunnel -> (char) tunnel)
        .findFirst();
  }
}
