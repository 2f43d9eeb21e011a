package recess.paint;

import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Shows art on a screen, as large as fits the size that CSS or FXML gives, and sharp. */
public final class ArtView extends Region {
  private final ImageView view = new ImageView();
  private @Nullable Art art;
  private double cornerRadius;
  private double renderedScale;

  public ArtView() {
    getStyleClass().add("art-view");
    setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    view.setManaged(false);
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
    if (art == null || getWidth() <= 0 || getHeight() <= 0) {
      return;
    }
    double fit = Math.min(getWidth() / art.width(), getHeight() / art.height());
    double scale = fit * Pixels.perUnit(this);
    if (scale != renderedScale) {
      renderedScale = scale;
      view.setImage(Sprites.render(art, scale));
    }
    double width = view.getImage().getWidth() * fit / scale;
    double height = view.getImage().getHeight() * fit / scale;
    view.setFitWidth(width);
    view.setFitHeight(height);
    view.relocate(Math.rint((getWidth() - width) / 2), Math.rint((getHeight() - height) / 2));
    if (cornerRadius > 0) {
      Rectangle outline = new Rectangle(width, height);
      outline.setArcWidth(2 * cornerRadius);
      outline.setArcHeight(2 * cornerRadius);
      view.setClip(outline);
    }
  }
}
