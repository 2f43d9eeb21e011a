package recess.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import recess.play.Layouts;
import recess.text.Texts;

/** The stack of what is on screen: one screen at the bottom, and any panels over it. */
final class Layers {
  private record Layer(ScreenController controller, Parent root) {}

  private final Pane pane;

  /** It is never shown, so that what comes and goes in it has nothing repainted. */
  private final Group backstage = new Group();

  private final Deque<Layer> topFirst = new ArrayDeque<>();

  /** Where the focus was on each screen when another was laid over it. */
  private final Map<ScreenController, Node> leftAt = new HashMap<>();

  Layers(Pane pane) {
    this.pane = pane;
    backstage.setVisible(false);
    backstage.setManaged(false);
    pane.getChildren().add(backstage);
  }

  void push(ScreenController controller, Texts texts) {
    if (!isEmpty()) {
      Optional.ofNullable(pane.getScene().getFocusOwner())
          .ifPresent(focused -> leftAt.put(top(), focused));
    }
    Parent root = Layouts.load(controller.layout(), controller, texts);
    topFirst.push(new Layer(controller, root));
    pane.getChildren().add(root);
    // Controls have no skins before this, and a screen's first look needs them.
    root.applyCss();
  }

  /** Lays a screen out where it would stand, and takes it away before it is seen. */
  void rehearse(ScreenController controller, Texts texts) {
    Parent root = Layouts.load(controller.layout(), controller, texts);
    root.setManaged(false);
    backstage.getChildren().add(root);
    try {
      root.applyCss();
      root.resize(pane.getWidth(), pane.getHeight());
      root.layout();
    } finally {
      backstage.getChildren().clear();
      controller.onHidden();
    }
  }

  void remove(ScreenController controller) {
    for (Layer layer : List.copyOf(topFirst)) {
      if (layer.controller().equals(controller)) {
        // Taken away first, so that a screen that fails while closing is still gone.
        topFirst.remove(layer);
        leftAt.remove(controller);
        pane.getChildren().remove(layer.root());
        controller.onHidden();
      }
    }
  }

  void clear() {
    controllers().forEach(this::remove);
  }

  void focusTop() {
    Optional.ofNullable(leftAt.remove(top()))
        .filter(node -> top().resumesFocus() && !node.isDisabled())
        .orElseGet(top()::firstFocus)
        .requestFocus();
  }

  boolean isEmpty() {
    return topFirst.isEmpty();
  }

  ScreenController top() {
    return topFirst.element().controller();
  }

  Parent topRoot() {
    return topFirst.element().root();
  }

  List<ScreenController> controllers() {
    return topFirst.stream().map(Layer::controller).toList();
  }
}
