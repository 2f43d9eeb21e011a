package recess.graphics.surface;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import recess.graphics.art.Brush;

/** One thing drawn in a frame, measured in screen pixels. Equal marks look the same. */
sealed interface Mark {
  /** The area that it can touch. */
  Rectangle2D bounds();

  void draw(GraphicsContext g);

  /** What is needed of it to draw an area. */
  default Mark within(Rectangle2D area) {
    return this;
  }

  /** Many marks as one. Each tile's share is picked out once, and then compares at a glance. */
  final class Layer implements Mark {
    private final List<Mark> marks;
    private final Map<Rectangle2D, Mark> shares = new HashMap<>();
    private final Rectangle2D bounds;

    Layer(List<Mark> marks) {
      this.marks = marks;
      bounds = marks.stream().map(Mark::bounds).reduce(Layer::around).orElse(Rectangle2D.EMPTY);
    }

    @Override
    public Rectangle2D bounds() {
      return bounds;
    }

    @Override
    public void draw(GraphicsContext g) {
      marks.forEach(mark -> mark.draw(g));
    }

    @Override
    public Mark within(Rectangle2D area) {
      return shares.computeIfAbsent(
          area,
          key -> new Layer(marks.stream().filter(mark -> key.intersects(mark.bounds())).toList()));
    }

    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Layer other && marks.equals(other.marks);
    }

    @Override
    public int hashCode() {
      return marks.hashCode();
    }

    private static Rectangle2D around(Rectangle2D one, Rectangle2D other) {
      double left = Math.min(one.getMinX(), other.getMinX());
      double top = Math.min(one.getMinY(), other.getMinY());
      double right = Math.max(one.getMaxX(), other.getMaxX());
      double bottom = Math.max(one.getMaxY(), other.getMaxY());
      return new Rectangle2D(left, top, right - left, bottom - top);
    }
  }

  /** A part of an image, placed in a box and turned about the box's centre. */
  record Stamp(Image image, Rectangle2D source, Rectangle2D box, double opacity, double degrees)
      implements Mark {
    @Override
    public Rectangle2D bounds() {
      if (degrees == 0) {
        return box;
      }
      double reach = Math.hypot(box.getWidth(), box.getHeight());
      return new Rectangle2D(centreX() - reach / 2, centreY() - reach / 2, reach, reach);
    }

    /** Written out, because the generated one is slow until it is optimised, and this runs most. */
    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Stamp other
          && image.equals(other.image)
          && box.equals(other.box)
          && source.equals(other.source)
          && opacity == other.opacity
          && degrees == other.degrees;
    }

    @Override
    public int hashCode() {
      return box.hashCode();
    }

    @Override
    public void draw(GraphicsContext g) {
      g.setGlobalAlpha(opacity);
      if (degrees == 0) {
        place(g);
        return;
      }
      g.save();
      g.translate(centreX(), centreY());
      g.rotate(degrees);
      g.translate(-centreX(), -centreY());
      place(g);
      g.restore();
    }

    private void place(GraphicsContext g) {
      g.drawImage(
          image,
          source.getMinX(),
          source.getMinY(),
          source.getWidth(),
          source.getHeight(),
          box.getMinX(),
          box.getMinY(),
          box.getWidth(),
          box.getHeight());
    }

    private double centreX() {
      return box.getMinX() + box.getWidth() / 2;
    }

    private double centreY() {
      return box.getMinY() + box.getHeight() / 2;
    }
  }

  /** A stamp whose pixels are repeated to enlarge it. Without a GPU, mixing them is far slower. */
  record Unsmoothed(Stamp stamp) implements Mark {
    @Override
    public Rectangle2D bounds() {
      return stamp.bounds();
    }

    @Override
    public void draw(GraphicsContext g) {
      g.setImageSmoothing(false);
      stamp.draw(g);
      g.setImageSmoothing(true);
    }
  }

  /** Free drawing. Its steps are new in each frame and equal no others, so it is always redrawn. */
  record Sketch(
      Rectangle2D bounds, double x, double y, double scale, Consumer<GraphicsContext> steps)
      implements Mark {
    @Override
    public void draw(GraphicsContext g) {
      g.setGlobalAlpha(1);
      Brush.at(g, x, y, scale, () -> steps.accept(g));
    }
  }
}
