package recess.ui;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Region;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.graphics.art.ArtView;
import recess.graphics.art.Pixels;
import recess.ui.controls.Cropped;
import recess.ui.controls.Scroller;
import recess.ui.controls.Sideways;
import recess.ui.editor.BoardView;

/** Finds text that a player could not read in full. */
public final class Clipping {
  private static final double SLACK = 1.5;

  /** The share of a line's height, above and below, that letters hardly reach into. */
  private static final double LEADING = 0.2;

  private Clipping() {}

  public static Stream<Node> visibleIn(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    Stream<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
    return Stream.concat(Stream.of(node), children.flatMap(Clipping::visibleIn));
  }

  /** Every piece of drawn text under a node. */
  public static List<Text> textsIn(Node root) {
    return visibleIn(root)
        .filter(node -> node instanceof Text && !(node instanceof FontIcon))
        .map(Text.class::cast)
        .filter(text -> !text.getText().isBlank())
        .toList();
  }

  /** What under a node is shortened, broken, cut, covered, or outside an area of the scene. */
  public static List<String> faults(Node root, Bounds area) {
    List<String> faults = new ArrayList<>();
    List<Text> texts = textsIn(root);
    for (Text text : texts) {
      if (text.getParent() instanceof Labeled label && !text.getText().equals(label.getText())) {
        faults.add("shortened: " + label.getText());
      } else if (breaksAWord(text)) {
        faults.add("broken in a word: " + text.getText());
      } else if (isCut(text, inkOf(text), root, area)) {
        faults.add("cut: " + text.getText());
      }
    }
    List<Node> things =
        visibleIn(root).filter(node -> isSolid(node) && !isPartOfALevel(node)).toList();
    for (Node thing : things) {
      if (isCut(thing, boxOf(thing), root, area)) {
        faults.add("cut: " + nameOf(thing));
      }
    }
    visibleIn(root)
        .filter(node -> node.getStyleClass().contains("panel"))
        .filter(panel -> isCut(panel, boxOf(panel), root, area))
        .forEach(panel -> faults.add("cut: " + nameOf(panel)));
    faults.addAll(overlaps(Stream.concat(texts.stream(), things.stream()).toList()));
    return faults;
  }

  public static Bounds boxOf(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }

  /** How much a large window enlarges a node, and so each rounding in its layout. At least 1. */
  public static double zoomOf(Node node) {
    return Math.max(1, Pixels.perUnit(node));
  }

  /** Where a text's letters are in the scene. */
  public static Bounds inkOf(Text text) {
    Bounds box = text.getLayoutBounds();
    double spare = LEADING * text.getFont().getSize();
    Bounds lines = new Path(text.rangeShape(0, text.getText().length())).getLayoutBounds();
    double width = Math.min(lines.getWidth(), box.getWidth());
    return text.localToScene(
        new BoundingBox(
            text.getWrappingWidth() > 0 ? lines.getMinX() : box.getMinX(),
            box.getMinY() + spare,
            width,
            box.getHeight() - 2 * spare));
  }

  /** The part of a box in the scene that is not scrolled out of view. It may be empty. */
  public static Bounds inView(Node node, Bounds box) {
    double top = box.getMinY();
    double bottom = box.getMaxY();
    for (Parent holder = node.getParent(); holder != null; holder = holder.getParent()) {
      if (scrolls(holder)) {
        top = Math.max(top, boxOf(holder).getMinY());
        bottom = Math.min(bottom, boxOf(holder).getMaxY());
      }
    }
    return new BoundingBox(box.getMinX(), top, box.getWidth(), bottom - top);
  }

  public static String nameOf(Node node) {
    return node instanceof Text text
        ? text.getText()
        : node.getStyleClass() + " " + Objects.toString(node.getId(), "");
  }

  private static boolean isSolid(Node node) {
    return (node instanceof ArtView && !(node.getParent() instanceof Cropped))
        || node instanceof Cropped
        || node instanceof ButtonBase
        || node instanceof Slider
        || node instanceof TextField
        || node instanceof ToggleSwitch
        || node instanceof Sideways;
  }

  private static boolean scrolls(Node node) {
    return node instanceof VirtualFlow<?> || node instanceof Scroller;
  }

  private static boolean breaksAWord(Text text) {
    Text ruler = new Text();
    ruler.setFont(text.getFont());
    return text.getWrappingWidth() > 0
        && Stream.of(text.getText().split("[ \\n]", -1))
            // A file's path has to break somewhere.
            .filter(word -> !word.contains(File.separator))
            .anyMatch(
                word -> {
                  ruler.setText(word);
                  return ruler.getLayoutBounds().getWidth() > text.getWrappingWidth() + SLACK;
                });
  }

  /** A thing must lie within everything around it that is painted or that clips. */
  private static boolean isCut(Node node, Bounds box, Node root, Bounds area) {
    double slack = SLACK * zoomOf(node);
    boolean scrolled = false;
    for (Node inner = node; !inner.equals(root); inner = inner.getParent()) {
      Parent holder = inner.getParent();
      scrolled |= scrolls(holder) || scrolls(holder.getParent());
      boolean confines =
          holder.getClip() != null
              || (holder instanceof Region region && region.getBackground() != null);
      if (confines && !fits(box, boxOf(holder), slack, scrolled)) {
        return true;
      }
    }
    return !fits(box, area, slack, scrolled);
  }

  private static boolean fits(Bounds box, Bounds room, double slack, boolean anyHeight) {
    return box.getMinX() >= room.getMinX() - slack
        && box.getMaxX() <= room.getMaxX() + slack
        && (anyHeight
            || (box.getMinY() >= room.getMinY() - slack
                && box.getMaxY() <= room.getMaxY() + slack));
  }

  private static List<String> overlaps(List<Node> nodes) {
    List<Bounds> boxes =
        nodes.stream()
            .map(node -> inView(node, node instanceof Text text ? inkOf(text) : boxOf(node)))
            .toList();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      for (int j = i + 1; j < nodes.size(); j++) {
        Node one = nodes.get(i);
        Node other = nodes.get(j);
        if (overlap(boxes.get(i), boxes.get(j)) && !holds(one, other) && !holds(other, one)) {
          faults.add("overlapping: " + nameOf(one) + " and " + nameOf(other));
        }
      }
    }
    return faults;
  }

  private static boolean overlap(Bounds a, Bounds b) {
    return Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()) > SLACK
        && Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()) > SLACK;
  }

  private static boolean holds(Node outer, Node inner) {
    return Stream.iterate(inner, Objects::nonNull, Node::getParent).anyMatch(outer::equals);
  }

  /** An editor's pictures lie on each other, as those on a field do. */
  private static boolean isPartOfALevel(Node node) {
    return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
        .anyMatch(BoardView.class::isInstance);
  }
}
