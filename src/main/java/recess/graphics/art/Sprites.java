package recess.graphics.art;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.stream.Stream;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import recess.engine.Field;
import recess.player.Sight;

/**
 * One game's art as images at the screen's real resolution. Each is rendered once, and those in
 * recent use are kept. All go when the size changes, or with this object when the game is left.
 */
public final class Sprites {
  /** How much art is kept, in square field units. */
  private static final double BUDGET = 6 * Field.WIDTH * Field.HEIGHT;

  /** Scenery with more pixels than this gets a quarter of them: a whole field on a 4K screen. */
  private static final double MOST_SCENERY_PIXELS = 4e6;

  private final Deque<Art> planned = new ArrayDeque<>();
  private final Sight sight;
  private double scale;
  private ImageCache images = new ImageCache();
  private QualityChooser chooser = new QualityChooser();

  public Sprites(Sight sight) {
    this.sight = sight;
  }

  public Sight sight() {
    return sight;
  }

  /** What this machine can afford for this game at this size. */
  public Quality quality() {
    return chooser.quality();
  }

  /** To be told the real time since the last frame, by whoever runs the game loop. */
  public void countFrame(long nanos) {
    chooser.countFrame(nanos);
  }

  /** How many screen pixels wide each pixel of the art's image is. Nearly always 1. */
  public static int pixelSize(Art art, double pixelsPerUnit) {
    boolean isHuge =
        art.role() == Art.Role.SCENERY
            && art.width() * art.height() * pixelsPerUnit * pixelsPerUnit > MOST_SCENERY_PIXELS;
    return isHuge ? 2 : 1;
  }

  /** The art as an image for a screen with {@code pixelsPerUnit} pixels to each field unit. */
  public Image of(Art art, double pixelsPerUnit) {
    if (pixelsPerUnit != scale) {
      scale = pixelsPerUnit;
      images = new ImageCache();
      chooser = new QualityChooser();
    }
    return images.get(art, BUDGET * scale * scale, () -> renderForSight(art));
  }

  /** Notes art that will be needed, so that it can be rendered before its first use stutters. */
  public void plan(Art... artwork) {
    Collections.addAll(planned, artwork);
  }

  /** Like {@link #plan}, for words that will be shown at the player's text size. */
  public void planWords(Art... words) {
    Stream.of(words).forEach(word -> plan(word.enlarged(sight.textScale())));
  }

  public void dropPlans() {
    planned.clear();
  }

  /**
   * Renders planned art at the scale last used: one piece, and more while time remains. Returns
   * whether any is left.
   */
  public boolean renderPlanned(double seconds) {
    long end = System.nanoTime() + (long) (seconds * 1e9);
    while (scale > 0 && !planned.isEmpty()) {
      of(planned.removeFirst(), scale);
      if (System.nanoTime() - end > 0) {
        break;
      }
    }
    return scale > 0 && !planned.isEmpty();
  }

  /** Frees a large picture that will not be needed again. */
  public void forget(Art art) {
    images.forget(art);
  }

  /** Draws art into a new image. Like all drawing, this belongs on the JavaFX thread. */
  public static Image render(Art art, double pixelsPerUnit) {
    int width = wholePixels(art.width() * pixelsPerUnit);
    int height = wholePixels(art.height() * pixelsPerUnit);
    double density = Pixels.canvasDensity();
    Canvas canvas = new Canvas(width / density, height / density);
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.scale(pixelsPerUnit / density, pixelsPerUnit / density);
    art.paint(g);

    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setFill(Color.TRANSPARENT);
    parameters.setTransform(Transform.scale(density, density));
    return canvas.snapshot(parameters, new WritableImage(width, height));
  }

  /**
   * JavaFX keeps a copy of every image that it has drawn. It lets go of those of collected images
   * only when it next draws one, which a resting screen never does.
   */
  public static void releaseCollected() {
    render(Art.of(1, 1, g -> g.drawImage(new WritableImage(1, 1), 0, 0)), 1);
  }

  private static int wholePixels(double pixels) {
    // The small allowance keeps a rounding error from adding an empty row.
    return Math.max(1, (int) Math.ceil(pixels - 0.01));
  }

  private Image renderForSight(Art art) {
    double own = scale / pixelSize(art, scale);
    Image image = render(art, own);
    return sight.highContrast() || art.role() == Art.Role.GHOST
        ? HighContrast.of(image, art.role(), own)
        : image;
  }
}
