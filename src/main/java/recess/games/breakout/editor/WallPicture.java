package recess.games.breakout.editor;

import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.game.editor.CoursePicture;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Court;
import recess.games.breakout.rules.wall.WallCourse;
import recess.graphics.art.Brush;

/** A whole wall, for the gallery. */
record WallPicture(WallCourse wall) implements CoursePicture {
  /** The rows of a low wall are drawn taller, so that it fills the picture. */
  private static final double MOST_STRETCH = 1.45;

  @Override
  public void paint(GraphicsContext g) {
    Color rock = RoomColours.rock(wall.setting());
    Brush.rect(
        g,
        0,
        0,
        width(),
        height(),
        Brush.downward(RoomColours.shaded(rock, 0.7), RoomColours.shaded(rock, 0.35)));
    double scale = width() / Court.WIDTH;
    g.scale(scale, scale);
    new EmptyCourt(wall.setting(), wall.paddle()).paintEnds(g, height() / scale);
    Map<Cell, Brick> bricks = wall.layout().bricks();
    int rows = 1 + bricks.keySet().stream().mapToInt(Cell::row).max().orElse(0);
    double rowHeight = Court.BLOCK_HEIGHT * Math.min(MOST_STRETCH, (Court.MOST_ROWS + 2.0) / rows);
    bricks.forEach(
        (cell, brick) -> {
          BrickPicture picture = BrickPicture.of(brick, wall.setting(), cell.row());
          double left = cell.column() * Court.BLOCK_WIDTH;
          double top = Court.FAR_WALL + cell.row() * rowHeight;
          Brush.rect(
              g, left + 1, top + 1, Court.BLOCK_WIDTH - 2, rowHeight - 2, picture.block().colour());
          // A plain brick's bevel would not show at this size, and a page has a thousand bricks.
          if (!brick.kind().takesPaint() || brick.powerUp().isPresent()) {
            picture.paintAt(g, left + Court.BLOCK_WIDTH / 2, top + rowHeight / 2, 1);
          }
        });
  }
}
