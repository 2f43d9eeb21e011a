package recess.games.breakout.editor;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import recess.games.breakout.art.BlockArt;
import recess.games.breakout.art.PowerUpArt;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.Motion;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Setting;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;

/** A brick with what it holds, and an arrow for the way that it sets off. */
record BrickPicture(BlockArt block, Optional<PowerUp> held, Motion motion) implements Art {
  static BrickPicture of(Brick brick, Setting setting, int row) {
    return new BrickPicture(
        new BlockArt(brick.kind(), RoomColours.of(brick, setting, row), 0),
        brick.powerUp(),
        brick.motion());
  }

  @Override
  public double width() {
    return block.width();
  }

  @Override
  public double height() {
    return block.height();
  }

  @Override
  public void paint(GraphicsContext g) {
    block.paint(g);
    held.ifPresent(powerUp -> PowerUpArt.held(powerUp).paintAt(g, width() / 2, height() / 2, 1));
    if (motion != Motion.NONE) {
      String arrow =
          motion == Motion.LEFT ? "M13 6L6 12L13 18M7 12H16" : "M43 6L50 12L43 18M49 12H40";
      Brush.line(g, Palette.INK, 6.5, arrow);
      Brush.line(g, Palette.PAPER, 3, arrow);
    }
  }
}
