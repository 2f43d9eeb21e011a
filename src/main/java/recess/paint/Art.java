package recess.paint;

import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;

/**
 * A picture given as drawing steps, so that it is sharp at any size.
 *
 * <p>Art that is equal is drawn only once. So keep art in a constant, or let a record implement
 * this with whatever varies as its components.
 */
public interface Art {
  /** In field units, and at most the field's width. */
  double width();

  /** In field units, and at most the field's width. */
  double height();

  /** Draws with the origin at the top left. */
  void paint(GraphicsContext g);

  static Art of(double width, double height, Consumer<GraphicsContext> steps) {
    record Drawn(double width, double height, Consumer<GraphicsContext> steps) implements Art {
      @Override
      public void paint(GraphicsContext g) {
        steps.accept(g);
      }
    }
    return new Drawn(width, height, steps);
  }

  /** Draws this as a part of larger art, centred on a point. */
  default void paintAt(GraphicsContext g, double x, double y, double scale) {
    g.save();
    g.translate(x, y);
    g.scale(scale, scale);
    g.translate(-width() / 2, -height() / 2);
    paint(g);
    g.restore();
  }
}
