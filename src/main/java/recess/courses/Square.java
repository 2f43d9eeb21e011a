package recess.courses;

/** A place in an editor's grid, counted from 0 at the top left. */
public record Square(int column, int row) {
  public Square plus(int columns, int rows) {
    return new Square(column + columns, row + rows);
  }
}
