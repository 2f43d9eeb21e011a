package recess.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import recess.play.Layouts;
import recess.text.Texts;

/** The stack of what is on screen: one screen at the bottom, and any panels over it. */
final class Layers {
  private record Layer(ScreenController controller, Parent root) {}

  private final Pane pane;
  private final Texts texts;
  private final Deque<Layer> topFirst = new ArrayDeque<>();

  Layers(Pane pane, Texts texts) {
    this.pane = pane;
    this.texts = texts;
  }

  void push(ScreenController controller) {
    Parent root = Layouts.load(controller.layout(), controller, texts);
    topFirst.push(new Layer(controller, root));
    pane.getChildren().add(root);
    // Controls have no skins before this, and a screen's first look needs them.
    root.applyCss();
  }

  void remove(ScreenController controller) {
    for (Layer layer : List.copyOf(topFirst)) {
      if (layer.controller().equals(controller)) {
        // Taken away first, so that a screen that fails while closing is still gone.
        topFirst.remove(layer);
        pane.getChildren().remove(layer.root());
        controller.onHidden();
      }
    }
  }

  void clear() {
    controllers().forEach(this::remove);
  }

  void focusTop() {
    top().firstFocus().requestFocus();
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
