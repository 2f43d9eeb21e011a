package recess.ui.controls;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.javafx.FontIcon;

/** Keeps screen readers away from icons, whose meaning stands in words beside them. */
public final class Decorations {
  private Decorations() {}

  /** Whatever is new on a screen came with a move of the focus, or with a key. */
  public static void silenceIn(Scene scene) {
    scene.focusOwnerProperty().addListener((focus, before, now) -> silence(scene.getRoot()));
    scene.addEventFilter(KeyEvent.KEY_RELEASED, key -> silence(scene.getRoot()));
  }

  /** An icon is a letter of a symbol font, and would be read out as one. */
  public static void silence(Node node) {
    if (node instanceof FontIcon) {
      node.setAccessibleRole(AccessibleRole.NODE);

    } else if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(Decorations::silence);
    }
  }
}
