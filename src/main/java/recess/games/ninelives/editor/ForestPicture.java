package recess.games.ninelives.editor;

import javafx.scene.canvas.GraphicsContext;
import recess.game.editor.CoursePicture;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.course.CourseGrid;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.games.ninelives.view.ChapterPictures;
import recess.graphics.art.Brush;

/** A whole forest from above, for the gallery. */
record ForestPicture(ChapterCourse course, ChapterPictures pictures) implements CoursePicture {
  /** Small things are drawn larger than their squares, so that they can be made out. */
  private static final double GROWTH = 1.25;

  @Override
  public void paint(GraphicsContext g) {
    CourseGrid grid = course.grid();
    double side = Math.min(width() / grid.columns(), height() / grid.rows());
    Brush.rect(
        g, 0, 0, width(), height(), SquarePicture.of(Piece.THICKET, 0, course, pictures).ground());
    g.translate((width() - side * grid.columns()) / 2, (height() - side * grid.rows()) / 2);
    for (GroundCell cell : grid.cells()) {
      // They overlap a little, or seams would show.
      Brush.rect(
          g,
          cell.column() * side,
          cell.row() * side,
          side + 0.7,
          side + 0.7,
          SquarePicture.at(cell, course, pictures).ground());
    }
    double size = GROWTH * side;
    for (Piece piece : Piece.values()) {
      // Thicket is most of a forest, and would hide its shape.
      g.setGlobalAlpha(piece == Piece.THICKET || piece == Piece.GAP ? 0.35 : 1);
      if (course.has(piece)) {
        pictures
            .figure(piece, course.setting(), course.form(), course.errand())
            .map(figure -> figure.imageFor(g, size / figure.width()))
            .ifPresent(
                image ->
                    grid.all(piece)
                        .forEach(
                            cell ->
                                g.drawImage(
                                    image,
                                    (cell.column() + 0.5) * side - size / 2,
                                    (cell.row() + 1) * side - size,
                                    size,
                                    size)));
      }
    }
  }
}
