package recess.paint;

import java.util.List;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import recess.files.Resources;

/** The typeface that the arcade brings along, so that text fits alike on every machine. */
public final class Typeface {
  private static final String FAMILY = "Inter";

  private Typeface() {}

  /** Makes the typeface known to JavaFX. Call it before any text is shown. */
  public static void install() {
    for (String weight : List.of("Regular", "Bold")) {
      Font.loadFont(Resources.url("fonts/Inter-" + weight + ".otf").toExternalForm(), 12);
    }
  }

  public static Font bold(double size) {
    return Font.font(FAMILY, FontWeight.BOLD, size);
  }

  /** How wide a line of bold text is. */
  public static double width(String text, double size) {
    Text measured = new Text(text);
    measured.setFont(bold(size));
    return measured.getLayoutBounds().getWidth();
  }
}
