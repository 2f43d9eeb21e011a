package recess.screens;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.javafx.FontIcon;

/** Corrects what the libraries' nodes tell a screen reader about themselves. */
final class Decorations {
  private Decorations() {}

  /** Whatever is new on a screen came with a move of the focus, or with a key. */
  static void silenceIn(Scene scene) {
    scene.focusOwnerProperty().addListener((focus, before, now) -> silence(scene.getRoot()));
    scene.addEventFilter(KeyEvent.KEY_RELEASED, key -> silence(scene.getRoot()));
  }

  /** Pictures are skipped, since their meaning stands in words beside them. */
  static void silence(Node node) {
    if (node instanceof FontIcon || node instanceof ImageView) {
      node.setAccessibleRole(AccessibleRole.NODE);
    } else if (node instanceof ToggleSwitch toggle) {
      toggle.setAccessibleRole(AccessibleRole.TOGGLE_BUTTON);
    } else if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(Decorations::silence);
    }
  }
}
