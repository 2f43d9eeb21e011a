package recess.screens;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/**
 * Holds a new window to its size. On Linux it is 200 by 200 for a moment, and under window managers
 * such as Openbox, JavaFX takes the late news of that for the size to keep.
 *
 * <p>Asking for the right size again can set off an endless exchange of the two. A minimum size
 * cannot, since the window manager then refuses the small one.
 */
final class OpeningSize {
  private static final double PLACEHOLDER = 200;

  /** More than any title bar and border. */
  private static final double MOST_DECORATION = 150;

  private static final Duration SETTLING = Duration.seconds(2);

  private final Stage stage;
  private final Dimension2D wanted;
  private final PauseTransition settling = new PauseTransition(SETTLING);

  private OpeningSize(Stage stage, Dimension2D wanted) {
    this.stage = stage;
    this.wanted = wanted;
    settling.setOnFinished(done -> setMinimum(2 * PLACEHOLDER, 1.5 * PLACEHOLDER));
  }

  static void keep(Stage stage, Dimension2D wanted) {
    OpeningSize size = new OpeningSize(stage, wanted);
    stage
        .getScene()
        .widthProperty()
        .addListener((width, before, now) -> Platform.runLater(size::restore));
  }

  static boolean isPlaceholder(double width, double height) {
    return width <= PLACEHOLDER && height <= PLACEHOLDER;
  }

  private void restore() {
    Scene scene = stage.getScene();
    double across = stage.getWidth() - scene.getWidth();
    double down = stage.getHeight() - scene.getHeight();
    if (isPlaceholder(scene.getWidth(), scene.getHeight())
        && Math.max(across, down) < MOST_DECORATION
        && !stage.isFullScreen()) {
      setMinimum(wanted.getWidth() + across, wanted.getHeight() + down);
      // Not centerOnScreen, which would still go by the small size.
      Rectangle2D screen = Screen.getPrimary().getVisualBounds();
      stage.setX(screen.getMinX() + (screen.getWidth() - stage.getMinWidth()) / 2);
      stage.setY(screen.getMinY() + (screen.getHeight() - stage.getMinHeight()) / 3);
      settling.playFromStart();
    }
  }

  private void setMinimum(double width, double height) {
    stage.setMinWidth(width);
    stage.setMinHeight(height);
  }
}
