package recess.graphics.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import recess.engine.Field;
import recess.graphics.art.Art;
import recess.graphics.art.Quality;
import recess.graphics.art.Sprites;

/** Takes down one frame, back to front, in field units. */
public final class Painter {
  /** As large as art can be. Asking art for its size may mean measuring a text. */
  private static final Rectangle2D ALL_OF_IT = new Rectangle2D(0, 0, Field.WIDTH, Field.WIDTH);

  private final Sprites sprites;
  private final double scale;
  private final Consumer<Mark> marks;
  private boolean coversAll;
  private @Nullable Image ground;
  private double shiftX;
  private double shiftY;

  Painter(Sprites sprites, double scale, Consumer<Mark> marks) {
    this.sprites = sprites;
    this.scale = scale;
    this.marks = marks;
  }

  /** Screen pixels to one field unit. */
  public double scale() {
    return scale;
  }

  /**
   * What the machine can afford. A view may leave decoration out by it, but nothing that matters.
   */
  public Quality quality() {
    return sprites.quality();
  }

  /** Promises that this frame hides all of the last, which saves clearing that away. */
  public void coverAll() {
    coversAll = true;
  }

  boolean coversAll() {
    return coversAll;
  }

  /**
   * Stretches a finished picture over the whole field, under all else. It goes straight to the
   * window, where drawing it onto a tile would copy each of its pixels twice.
   */
  public void underlay(Image picture) {
    ground = picture;
  }

  @Nullable Image underlaid() {
    return ground;
  }

  /** Takes some drawing down for later, instead of putting it into this frame. */
  Mark.Layer layerOf(Consumer<Painter> steps) {
    List<Mark> taken = new ArrayList<>();
    steps.accept(new Painter(sprites, scale, taken::add));
    return new Mark.Layer(taken);
  }

  void add(Mark mark) {
    marks.accept(mark);
  }

  /** Moves all that is drawn from here on, for a shake. */
  public void shift(double x, double y) {
    shiftX = x;
    shiftY = y;
  }

  /** Places art by its top left corner. */
  public void place(Art art, double left, double top) {
    placePart(art, left, top, ALL_OF_IT);
  }

  /** Like {@link #place}, but only a part of the art shows: a meter's filling, for example. */
  public void placePart(Art art, double left, double top, Rectangle2D part) {
    Image image = sprites.of(art, scale);
    int size = Sprites.pixelSize(art, scale);
    double own = scale / size;
    double fromX = Math.max(0, Math.rint(part.getMinX() * own));
    double fromY = Math.max(0, Math.rint(part.getMinY() * own));
    double width = Math.min(image.getWidth(), Math.ceil(part.getMaxX() * own)) - fromX;
    double height = Math.min(image.getHeight(), Math.ceil(part.getMaxY() * own)) - fromY;
    if (width > 0 && height > 0) {
      double x = Math.rint((left + shiftX) * scale) + fromX * size;
      double y = Math.rint((top + shiftY) * scale) + fromY * size;
      Rectangle2D source = new Rectangle2D(fromX, fromY, width, height);
      Rectangle2D box = new Rectangle2D(x, y, width * size, height * size);
      Mark.Stamp stamp = new Mark.Stamp(image, source, box, 1, 0);
      marks.accept(size == 1 ? stamp : new Mark.Unsmoothed(stamp));
    }
  }

  /** Places art by its centre. */
  public void centre(Art art, double x, double y) {
    centre(art, x, y, Pose.PLAIN);
  }

  public void centre(Art art, double x, double y, Pose pose) {
    if (pose.opacity() <= 0 || pose.scaleX() <= 0 || pose.scaleY() <= 0) {
      return;
    }
    Image image = sprites.of(art, scale);
    int size = Sprites.pixelSize(art, scale);
    double width = image.getWidth() * size * pose.scaleX();
    double height = image.getHeight() * size * pose.scaleY();
    // On whole pixels an image stays sharp, and is copied instead of resampled.
    double left = Math.rint((x + shiftX) * scale - width / 2);
    double top = Math.rint((y + shiftY) * scale - height / 2);
    Rectangle2D source = new Rectangle2D(0, 0, image.getWidth(), image.getHeight());
    Rectangle2D box = new Rectangle2D(left, top, width, height);
    marks.accept(new Mark.Stamp(image, source, box, pose.opacity(), pose.degrees()));
  }

  /**
   * Draws freely, in field units, for shapes that differ in every frame. The steps must stay inside
   * the area, and run once for each tile that it touches.
   */
  public void sketch(Rectangle2D area, Consumer<GraphicsContext> steps) {
    double left = (area.getMinX() + shiftX) * scale;
    double top = (area.getMinY() + shiftY) * scale;
    Rectangle2D bounds =
        new Rectangle2D(left, top, area.getWidth() * scale, area.getHeight() * scale);
    marks.accept(new Mark.Sketch(bounds, shiftX * scale, shiftY * scale, scale, steps));
  }
}
