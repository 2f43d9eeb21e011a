package recess.ui.sight;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import recess.ui.Clipping;

/** Measures each text's colour against the pixels that are really drawn behind it (WCAG 2). */
final class Contrast {
  private Contrast() {}

  /** The texts under a node whose contrast is below a ratio, at their worst pixel. */
  static List<String> faults(Node part, double least) {
    Map<Text, Bounds> places = new LinkedHashMap<>();
    for (Text text : Clipping.textsIn(part)) {
      Bounds place = Clipping.inView(text, Clipping.inkOf(text));
      // WCAG asks nothing of a control that cannot be used.
      if (place.getHeight() > 2 && !text.isDisabled()) {
        places.put(text, place);
      }
    }
    if (places.isEmpty()) {
      return List.of();
    }
    Rectangle2D area = around(places.values());
    Image behind = photographWithout(places.keySet(), part.getScene().getRoot(), area);
    List<String> faults = new ArrayList<>();
    places.forEach(
        (text, place) -> {
          double worst = worstRatio(text, (Color) text.getFill(), place, behind, area);
          // Both colours count, since on a large screen JavaFX does not use the selection's.
          if (text.getSelectionStart() < text.getSelectionEnd()) {
            Color selected = (Color) text.getSelectionFill();
            worst = Math.min(worst, worstRatio(text, selected, place, behind, area));
          }
          if (worst < least) {
            faults.add(String.format(Locale.ROOT, "contrast %.1f: %s", worst, text.getText()));
          }
        });
    return faults;
  }

  static double ratio(Color one, Color other) {
    double a = luminance(one) + 0.05;
    double b = luminance(other) + 0.05;
    return Math.max(a / b, b / a);
  }

  private static double worstRatio(
      Text text, Color ink, Bounds place, Image behind, Rectangle2D area) {
    double opacity = ink.getOpacity();
    for (Node node = text; node != null; node = node.getParent()) {
      opacity *= node.getOpacity();
    }
    Set<Integer> grounds = new HashSet<>();
    PixelReader pixels = behind.getPixelReader();
    // A field's caret stands on this edge.
    int edge = (int) Clipping.zoomOf(text);
    for (int y = (int) place.getMinY() + edge; y < place.getMaxY() - edge; y += 2) {
      for (int x = (int) place.getMinX() + edge; x < place.getMaxX() - edge; x += 2) {
        grounds.add(pixels.getArgb(x - (int) area.getMinX(), y - (int) area.getMinY()));
      }
    }
    double worst = Double.POSITIVE_INFINITY;
    for (int argb : grounds) {
      Color ground = Color.rgb(argb >> 16 & 0xff, argb >> 8 & 0xff, argb & 0xff);
      worst = Math.min(worst, ratio(ground.interpolate(ink, opacity), ground));
    }
    return worst;
  }

  private static Image photographWithout(Set<Text> texts, Parent root, Rectangle2D area) {
    // Skins bind a text's visibility and fill, but not its scale.
    texts.forEach(text -> text.setScaleX(0));
    SnapshotParameters camera = new SnapshotParameters();
    camera.setViewport(area);
    Image picture = root.snapshot(camera, null);
    texts.forEach(text -> text.setScaleX(1));
    return picture;
  }

  private static Rectangle2D around(Collection<Bounds> boxes) {
    int left = (int) boxes.stream().mapToDouble(Bounds::getMinX).min().orElseThrow();
    int top = (int) boxes.stream().mapToDouble(Bounds::getMinY).min().orElseThrow();
    int right = (int) boxes.stream().mapToDouble(Bounds::getMaxX).max().orElseThrow();
    int bottom = (int) boxes.stream().mapToDouble(Bounds::getMaxY).max().orElseThrow();
    return new Rectangle2D(left, top, right - left + 1, bottom - top + 1);
  }

  private static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
