package recess.games.ninelives.view;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import recess.games.ninelives.view.raster.FramePainter;
import recess.games.ninelives.view.raster.ScaledPainter;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.graphics.art.Quality;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** For machines without 3D: works out every pixel itself, and lays that under the Canvas. */
public final class CanvasRenderer implements Renderer {
  /** Pixels, and an image that shares them. */
  private record FrameBuffer(PixelBuffer<IntBuffer> buffer, Image image) {}

  /** Two take turns, because JavaFX still reads one frame while the next is worked out. */
  private final Deque<FrameBuffer> frameBuffers = new ArrayDeque<>();

  private @Nullable ScaledPainter forest;
  private Quality quality = Quality.FULL;
  private double bufferScale;

  @Override
  public Node beneath(Surface surface) {
    return surface;
  }

  @Override
  public void draw(ForestFrame frame, Painter painter) {
    double scale = painter.scale();
    if (scale != bufferScale) {
      makeBuffers(scale);
    }
    if (forest == null || painter.quality() != quality) {
      quality = painter.quality();
      forest = new ScaledPainter(scale, quality);
    }
    FrameBuffer frameBuffer = frameBuffers.removeFirst();
    frameBuffers.addLast(frameBuffer);
    forest.paint(frame, frameBuffer.buffer().getBuffer().array());
    frameBuffer.buffer().updateBuffer(whole -> null);
    painter.underlay(frameBuffer.image());
  }

  private void makeBuffers(double scale) {
    bufferScale = scale;
    forest = null;
    frameBuffers.clear();
    int width = FramePainter.widthAt(scale);
    int height = FramePainter.heightAt(scale);
    while (frameBuffers.size() < 2) {
      PixelBuffer<IntBuffer> buffer = ModelArt.bufferOf(width, height, new int[width * height]);
      frameBuffers.add(new FrameBuffer(buffer, new WritableImage(buffer)));
    }
  }
}
