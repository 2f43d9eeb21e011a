package recess.games.breakout.editor;

import recess.graphics.art.Brush;
import javafx.scene.paint.Color;
import recess.game.editor.CoursePicture;
import recess.games.breakout.rules.wall.Court;
import javafx.scene.canvas.GraphicsContext;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.rules.wall.WallCourse;
/** A whole wall, for the gallery. */
record WallPicture(WallCourse wall) implements CoursePicture {
  @Override
  public void paint(GraphicsContext g) {
    Color rock = RoomColours.rock(wall.setting());
    Brush.rect(g, 0, 0, width(), height(), Brush.downward(RoomColours.shaded(rock, 0.7), RoomColours.shaded(rock, 0.35)));
    double scale = width() / Court.WIDTH;
    g.scale(scale, scale);
    new EmptyCourt(wall.setting(), wall.paddle()).paintEnds(g, height() / scale);
    wall.layout().bricks().forEach((cell, brick) -> {
      BrickPicture picture = BrickPicture.of(brick, wall.setting(), cell.row());
      double x = cell.x() - Court.LEFT;
      if (brick.kind().takesPaint() && brick.powerUp().isEmpty()) {
        // Bevels would not show at this size, and a page of the gallery has a thousand bricks.
        Brush.rect(g, x - picture.width() / 2 + 1, cell.y() - picture.height() / 2 + 1, picture.width() - 2, picture.height() - 2, picture.block().colour());
      } else {
        picture.paintAt(g, x, cell.y(), 1);
      }
    });
  }
}
