package recess.ui.parts;

import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import recess.game.Cartridge;
import recess.graphics.art.Art;
import recess.graphics.art.Pixels;
import recess.storage.Resources;
import recess.ui.controls.ScaledPane;

/**
 * The games' posters from media/posters. Drawing all five afresh would take a fifth of the time
 * that the arcade needs to start.
 */
public final class Posters {
  /** Pixels to a unit of the poster: twice what a card shows in a window of the usual size. */
  public static final double SCALE = 1.4;

  private static final double WIDEST_SCREEN = 2 * ScaledPane.DESIGN_WIDTH;

  private record Stored(Posters posters, String address) implements Art {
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
      g.drawImage(posters.take(address), 0, 0, width(), height());
    }
  }

  private final Map<String, CompletableFuture<Image>> readAhead = new HashMap<>();

  public static String pathOf(Cartridge<?> game, String look) {
    return "media/posters/" + game.id() + "-" + look + ".jpg";
  }

  /** The stored picture where there is one and it is sharp enough, or else the drawing. */
  public Art of(Cartridge<?> game, String look) {
    return addressOf(game, look)
        .<Art>map(address -> new Stored(this, address))
        .orElseGet(() -> game.poster(look));
  }

  /** Decodes a poster on another core, for the next time that it is drawn. */
  public void readAhead(Cartridge<?> game, String look) {
    addressOf(game, look)
        .ifPresent(
            address ->
                readAhead.computeIfAbsent(
                    address, file -> CompletableFuture.supplyAsync(() -> new Image(file))));
  }

  private Image take(String address) {
    CompletableFuture<Image> read = readAhead.remove(address);
    return read == null ? new Image(address) : read.join();
  }

  private static Optional<String> addressOf(Cartridge<?> game, String look) {

    return Resources.find(pathOf(game, look))
        .filter(file -> Pixels.screenWidth() <= WIDEST_SCREEN)
        .map(URL::toExternalForm);
  }
}
