package recess.games.ninelives.view;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.WritableImage;
import recess.engine.Field;
import recess.games.ninelives.view.raster.ShotPainter;
import recess.games.ninelives.view.scene.Shot;
import recess.paint.Painter;
import recess.paint.Surface;

/** For machines without 3D: works out every pixel itself, and gives the Canvas one image. */
public final class CanvasRenderer implements Renderer {
  /** On a larger screen the picture is enlarged. */
  private static final double LARGEST_SCALE = 2;

  /** A painter, and an image that shares its pixels. */
  private record Page(ShotPainter painter, PixelBuffer<IntBuffer> buffer, Image image) {
    static Page at(double scale) {
      ShotPainter painter = new ShotPainter(scale);
      PixelBuffer<IntBuffer> buffer = Portrait.bufferOf(painter.raster());
      return new Page(painter, buffer, new WritableImage(buffer));
    }
  }

  /** Two take turns, because JavaFX still reads one frame while the next is worked out. */
  private final Deque<Page> pages = new ArrayDeque<>();

  private double pageScale;

  @Override
  public Surface.Grid grid() {
    return Surface.Grid.WHOLE;
  }

  @Override
  public Node beneath(Surface surface) {
    return surface;
  }

  @Override
  public void draw(Shot shot, Painter painter) {
    double scale = Math.min(LARGEST_SCALE, painter.scale());
    if (scale != pageScale) {
      pageScale = scale;
      pages.clear();
      pages.addAll(List.of(Page.at(scale), Page.at(scale)));
    }
    Page page = pages.removeFirst();
    pages.addLast(page);
    page.painter().paint(shot);
    page.buffer().updateBuffer(whole -> null);
    painter.coverAll();
    painter.sketch(
        new Rectangle2D(0, 0, Field.WIDTH, Field.HEIGHT),
        g -> {
          g.scale(1 / scale, 1 / scale);
          g.setImageSmoothing(false);
          g.drawImage(page.image(), 0, 0);
        });
  }
}
