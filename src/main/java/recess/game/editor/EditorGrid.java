package recess.game.editor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import recess.courses.Square;
import recess.engine.Maths;

/**
 * The squares of a level, in the units of its pictures.
 *
 * @param above room for pictures over the first row
 * @param below the same under the last
 * @param start where the cursor begins
 */
public record EditorGrid(
    int columns,
    int rows,
    double squareWidth,
    double squareHeight,
    double above,
    double below,
    Square start) {
  public Square nearest(Square square) {
    return new Square(
        Maths.clamp(square.column(), 0, columns - 1), Maths.clamp(square.row(), 0, rows - 1));
  }

  public Square mirrorOf(Square square) {
    return new Square(columns - 1 - square.column(), square.row());
  }

  /** The squares that hang together with one and hold the same, beginning with it. */
  public List<Square> alike(Square first, Function<Square, ?> content) {
    List<Square> area = new ArrayList<>(List.of(first));
    Set<Square> seen = new HashSet<>(area);
    for (int next = 0; next < area.size(); next++) {
      Square at = area.get(next);
      Stream.of(at.plus(1, 0), at.plus(-1, 0), at.plus(0, 1), at.plus(0, -1))
          .map(this::nearest)
          .filter(beside -> seen.add(beside) && content.apply(beside).equals(content.apply(first)))
          .forEach(area::add);
    }
    return area;
  }
}
