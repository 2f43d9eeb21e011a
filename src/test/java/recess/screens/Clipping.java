package recess.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;

/** Finds text that a player could not read in full. */
final class Clipping {
  private static final double SLACK = 1.5;

  private Clipping() {}

  static Stream<Node> visibleIn(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    Stream<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
    return Stream.concat(Stream.of(node), children.flatMap(Clipping::visibleIn));
  }

  /** The texts under a node that are shortened, or that reach outside an area of the scene. */
  static List<String> faults(Node root, Bounds area) {
    List<String> faults = new ArrayList<>();
    for (Node node : visibleIn(root).toList()) {
      if (node instanceof Labeled label && label.getText() != null && !label.getText().isEmpty()) {
        if (isShortened(label)) {
          faults.add("shortened: " + label.getText());
        }
        if (!(label instanceof IndexedCell<?>) && !isInside(label, area)) {
          faults.add("outside: " + label.getText());
        }
      }
    }
    return faults;
  }

  private static boolean isShortened(Labeled label) {
    return label.getChildrenUnmodifiable().stream()
        .anyMatch(
            child ->
                child instanceof Text shown
                    && !shown.equals(label.getGraphic())
                    && !shown.getText().equals(label.getText()));
  }

  private static boolean isInside(Node node, Bounds area) {
    Bounds box = node.localToScene(node.getLayoutBounds());
    return box.getMinX() >= area.getMinX() - SLACK
        && box.getMinY() >= area.getMinY() - SLACK
        && box.getMaxX() <= area.getMaxX() + SLACK
        && box.getMaxY() <= area.getMaxY() + SLACK;
  }
}
