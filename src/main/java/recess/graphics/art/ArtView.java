package recess.graphics.art;

import java.nio.IntBuffer;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.AccessibleRole;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.image.WritablePixelFormat;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows art on a screen, as large as fits the size that CSS or FXML gives, and sharp. */
public final class ArtView extends Region {
  /** In screenfuls of pixels: how much a window keeps, so that going back to a screen is quick. */
  private static final double BUDGET = 1.5;

  private final ImageView view = new ImageView();
  private @Nullable Art art;
  private double cornerRadius;
  private double renderedScale;

  public ArtView() {
    getStyleClass().add("art-view");
    setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    view.setManaged(false);
    // Its meaning stands in words beside it.
    view.setAccessibleRole(AccessibleRole.NODE);
    getChildren().add(view);
    Pixels.follow(this);
  }

  public void show(Art newArt) {
    if (!newArt.equals(art)) {
      art = newArt;
      renderedScale = 0;
      requestLayout();
    }
  }

  public double getCornerRadius() {
    return cornerRadius;
  }

  public void setCornerRadius(double radius) {
    cornerRadius = radius;
  }

  @Override
  protected void layoutChildren() {
    if (art == null || getScene() == null || getWidth() <= 0 || getHeight() <= 0) {
      return;
    }
    double fit = Math.min(getWidth() / art.width(), getHeight() / art.height());
    double scale = fit * Pixels.perUnit(this);
    if (scale != renderedScale) {
      renderedScale = scale;
      Art shown = art;
      double radius = cornerRadius * scale / fit;
      Object key = List.of(shown, scale, radius);
      double most = BUDGET * getScene().getWidth() * getScene().getHeight();
      view.setImage(cache().get(key, most, () -> rounded(Sprites.render(shown, scale), radius)));
    }
    double width = view.getImage().getWidth() * fit / scale;
    double height = view.getImage().getHeight() * fit / scale;
    view.setFitWidth(width);
    view.setFitHeight(height);
    view.relocate(Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2));
  }

  /** The window's pictures, which go when its size changes. */
  private ImageCache cache() {
    record Kept(Dimension2D size, ImageCache images) {}
    Dimension2D size = new Dimension2D(getScene().getWidth(), getScene().getHeight());
    if (getScene().getProperties().get(Kept.class) instanceof Kept kept
        && kept.size().equals(size)) {
      return kept.images();
    }
    ImageCache images = new ImageCache();
    getScene().getProperties().put(Kept.class, new Kept(size, images));
    return images;
  }

  /** Cuts the corners off once. A clip would be worked out again at every repaint. */
  private static Image rounded(Image image, double radius) {
    if (radius <= 0) {
      return image;
    }
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    WritablePixelFormat<IntBuffer> format = PixelFormat.getIntArgbPreInstance();
    image.getPixelReader().getPixels(0, 0, width, height, format, pixels, 0, width);
    int reach = (int) Math.min(radius, Math.min(width, height) / 2.0);
    for (int down = 0; down < reach; down++) {
      for (int across = 0; across < reach; across++) {
        double inside = radius + 0.5 - Math.hypot(radius - across - 0.5, radius - down - 0.5);
        if (inside < 1) {
          for (int row : new int[] {down, height - 1 - down}) {
            fade(pixels, row * width + across, inside);
            fade(pixels, row * width + width - 1 - across, inside);
          }
        }
      }
    }
    return new WritableImage(new PixelBuffer<>(width, height, IntBuffer.wrap(pixels), format));
  }

  /** The colours are multiplied by the alpha, so all four bytes fade alike. */
  private static void fade(int[] pixels, int index, double share) {
    int faded = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      faded |= (int) (((pixels[index] >>> shift) & 0xff) * Math.max(0, share)) << shift;
    }
    pixels[index] = faded;
  }
}
