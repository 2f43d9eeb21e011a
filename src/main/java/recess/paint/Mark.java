package recess.paint;

import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** One thing drawn in a frame, measured in screen pixels. Equal marks look the same. */
sealed interface Mark {
  /** The area that it can touch. */
  Rectangle2D bounds();

  void draw(GraphicsContext g);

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

  /** Free drawing. What it draws cannot be known, so it equals no other and is always redrawn. */
  final class Sketch implements Mark {
    private final Rectangle2D bounds;
    private final Consumer<GraphicsContext> steps;

    Sketch(Rectangle2D bounds, Consumer<GraphicsContext> steps) {
      this.bounds = bounds;
      this.steps = steps;
    }

    @Override
    public Rectangle2D bounds() {
      return bounds;
    }

    @Override
    public void draw(GraphicsContext g) {
      g.save();
      g.setGlobalAlpha(1);
      steps.accept(g);
      g.restore();
    }
  }
}
