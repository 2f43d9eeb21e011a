package recess.games.breakout.editor;

import javafx.scene.canvas.GraphicsContext;
import recess.games.breakout.art.FarWall;
import recess.games.breakout.art.PaddleArt;
import recess.games.breakout.art.PaddleSkin;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.art.Rooms;
import recess.games.breakout.rules.Lane;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Court;
import recess.games.breakout.rules.wall.Setting;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;

/** The room behind a wall that is being painted, with a faint place for each brick. */
record EmptyCourt(Setting setting, double paddle) implements Art {
  /** Under the last row. It is cut short, so that the bricks are shown large. */
  static final double FLOOR = 84;

  @Override
  public double width() {
    return Court.WIDTH;
  }

  @Override
  public double height() {
    return Court.FAR_WALL + Court.MOST_ROWS * Court.BLOCK_HEIGHT + FLOOR;
  }

  @Override
  public void paint(GraphicsContext g) {
    Brush.at(g, 0, 0, 1, () -> Rooms.paint(g, setting));
    Brush.rect(g, 0, 0, width(), height(), Brush.faded(RoomColours.SHADOW, 0.45));
    for (int index = 0; index < Court.COLUMNS * Court.MOST_ROWS; index++) {
      Cell cell = Cell.numbered(index);
      Brush.rounded(
          g,
          cell.column() * Court.BLOCK_WIDTH + 2,
          Court.FAR_WALL + cell.row() * Court.BLOCK_HEIGHT + 2,
          Court.BLOCK_WIDTH - 4,
          Court.BLOCK_HEIGHT - 4,
          3,
          Brush.faded(Palette.PAPER, 0.08));
    }
    paintEnds(g, height());
  }

  /** The far wall, and the paddle at the bottom of a picture of some height. */
  void paintEnds(GraphicsContext g, double bottom) {
    new FarWall(Court.WIDTH, "", 1).paint(g);
    new PaddleArt(PaddleSkin.STANDARD, Lane.WHOLE, paddle, false, false)
        .paintAt(g, Court.WIDTH / 2, bottom - 22, 1);
    Brush.disc(g, Court.WIDTH / 2, bottom - 42, 9, Palette.PAPER);
  }
}
