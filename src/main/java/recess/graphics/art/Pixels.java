package recess.graphics.art;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Screen;

/** How a node's units relate to the screen's real pixels. */
public final class Pixels {
  private Pixels() {}

  /** Screen pixels to one unit of the node, through every zoom and the system's own scaling. */
  public static double perUnit(Node node) {
    return node.getLocalToSceneTransform().getMxx() * perSceneUnit(node);
  }

  /** The system's scaling of the node's window: 1.5 at 150%. */
  public static double perSceneUnit(Node node) {
    Scene scene = node.getScene();
    return scene == null || scene.getWindow() == null ? 1 : scene.getWindow().getRenderScaleX();
  }

  /** The main screen's width in real pixels. */
  public static double screenWidth() {
    return Screen.getPrimary().getBounds().getWidth() * Screen.getPrimary().getOutputScaleX();
  }

  /** Lays a node out again whenever its size in screen pixels may have changed. */
  public static void follow(Region node) {
    // A request made in the middle of a layout pass would be lost.
    node.localToSceneTransformProperty()
        .addListener((transform, before, now) -> Platform.runLater(node::requestLayout));
  }

  /** A Canvas keeps this many pixels for each of its units: the highest scaling, rounded up. */
  public static double canvasDensity() {
    return Math.ceil(
        Screen.getScreens().stream().mapToDouble(Screen::getOutputScaleX).max().orElse(1));
  }
}
