package recess.screens;

import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** Shows a picture with round corners. Where text needs the room, it shows only a middle band. */
public final class Cropped extends StackPane {
  private static final double CORNER = 32;

  private final Rectangle outline = new Rectangle();

  public Cropped() {
    getStyleClass().add("cropped");
    setMinHeight(0);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    outline.setArcWidth(CORNER);
    outline.setArcHeight(CORNER);
    outline.widthProperty().bind(widthProperty());
    outline.heightProperty().bind(heightProperty());
    setClip(outline);
  }
}
