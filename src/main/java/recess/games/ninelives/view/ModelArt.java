package recess.games.ninelives.view;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.view.raster.ActorPainter;
import recess.games.ninelives.view.raster.Lighting;
import recess.games.ninelives.view.raster.Projection;
import recess.games.ninelives.view.raster.Raster;
import recess.games.ninelives.view.scene.Actor;
import recess.games.ninelives.view.scene.Daytime;
import recess.graphics.art.Art;
import recess.graphics.art.Pixels;
import recess.graphics.mesh.Point3;

/**
 * Models as flat art, on a clear background.
 *
 * @param framing which part of their little world is shown
 * @param actors from far to near; asked for only when the art is drawn, as that loads the models
 */
public record ModelArt(
    double width, double height, Framing framing, Level light, Supplier<List<Actor>> actors)
    implements Art {

  /** Near enough to be in front of the haze. */
  private static final double DISTANCE = 12;

  /**
   * A look at the point above the origin that has the height {@code middle}.
   *
   * @param span how many units fit in the picture's height there
   */
  record Framing(double middle, double span, double pitchDegrees) {}

  /** JavaFX's handle on a raster's pixels. */
  static PixelBuffer<IntBuffer> bufferOf(int width, int height, int[] pixels) {
    return new PixelBuffer<>(
        width, height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
  }

  @Override
  public void paint(GraphicsContext g) {
    double scale = Pixels.canvasDensity() * g.getTransform().getMxx();
    Image image = imageFor(g, 1);
    g.drawImage(image, 0, 0, image.getWidth() / scale, image.getHeight() / scale);
  }

  /** As sharp as a canvas can show it at some enlargement, for a picture that has it many times. */
  public Image imageFor(GraphicsContext g, double enlargement) {
    double scale = enlargement * Pixels.canvasDensity() * g.getTransform().getMxx();
    Raster raster = new Raster((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
    Projection projection =
        new Projection(
            Projection.lookingAt(
                new Point3(0, framing.middle(), 0), framing.pitchDegrees(), DISTANCE),
            raster.height() * DISTANCE / framing.span(),
            raster.width() / 2.0,
            raster.height() / 2.0);
    Lighting lighting = new Lighting(Daytime.of(light), projection);
    ActorPainter painter = new ActorPainter(raster);
    actors.get().forEach(actor -> painter.paint(actor, projection, lighting));
    return new WritableImage(bufferOf(raster.width(), raster.height(), raster.pixels()));
  }
}
