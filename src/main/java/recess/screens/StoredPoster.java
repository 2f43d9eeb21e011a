package recess.screens;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import recess.files.Resources;
import recess.paint.Art;
import recess.play.Cartridge;

/**
 * A game's poster from media/posters. Drawing all five afresh would take a fifth of the time that
 * the arcade needs to start.
 */
public record StoredPoster(String address) implements Art {
  /** Pixels to a unit of the poster: twice what a card shows in a window of the usual size. */
  public static final double SCALE = 1.4;

  private static final double WIDEST_SCREEN = 2 * ScaledPane.DESIGN_WIDTH;

  public static String pathOf(Cartridge<?> game, String look) {
    return "media/posters/" + game.id() + "-" + look + ".jpg";
  }

  /** The stored picture where there is one and it is sharp enough, or else the drawing. */
  static Art orDrawn(Cartridge<?> game, String look) {
    Screen screen = Screen.getPrimary();
    return Resources.find(pathOf(game, look))
        .filter(file -> screen.getBounds().getWidth() * screen.getOutputScaleX() <= WIDEST_SCREEN)
        .<Art>map(file -> new StoredPoster(file.toExternalForm()))
        .orElseGet(() -> game.poster(look));
  }

  @Override
  public double width() {
    return Cartridge.POSTER_WIDTH;
  }

  @Override
  public double height() {
    return Cartridge.POSTER_HEIGHT;
  }

  @Override
  public void paint(GraphicsContext g) {
    g.drawImage(new Image(address), 0, 0, width(), height());
  }
}
