package recess.games.ninelives.view.raster;

import java.util.Optional;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.graphics.art.Quality;

/** Draws frames for one size of screen. To save time it can draw them smaller, and enlarge them. */
public final class ScaledPainter {
  /** In pixels to a field unit. With fewer, the things to be found would be hard to make out. */
  private static final double LEAST_SCALE = 0.625;

  /** On a larger screen the picture is always enlarged. */
  private static final double LARGEST_SCALE = 2;

  private final FramePainter painter;
  private final boolean isCoarse;
  private final Optional<Enlarger> enlarger;

  /** The scale is the screen's, and the quality says what share of it is worked out. */
  public ScaledPainter(double scale, Quality quality) {
    isCoarse = quality == Quality.LOWEST;
    double drawn =
        Math.min(
            scale, Math.max(LEAST_SCALE, Math.min(LARGEST_SCALE, scale) * quality.resolution()));
    painter = new FramePainter(drawn);
    enlarger =
        drawn == scale
            ? Optional.empty()
            : Optional.of(
                new Enlarger(
                    painter.raster(), FramePainter.widthAt(scale), FramePainter.heightAt(scale)));
  }

  /** Fills pixels of the screen's size. */
  public void paint(ForestFrame frame, int[] pixels) {
    if (enlarger.isEmpty()) {
      painter.raster().turnTo(pixels);
    }
    painter.paint(frame);
    enlarger.ifPresent(isCoarse ? its -> its.repeatInto(pixels) : its -> its.enlargeInto(pixels));
  }
}
