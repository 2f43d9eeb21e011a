package recess.ui.controls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.application.Application;
import javafx.collections.ObservableList;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import recess.graphics.art.Palette;
import recess.graphics.art.Typeface;
import recess.player.Sight;
import recess.storage.Resources;

/** Dresses a window in the style sheets that a player's sight asks for. */
public final class Theme {
  private static final List<String> USUAL_SHEETS =
      List.of(
          "theme",
          "controls",
          "screens",
          "progress",
          "friends",
          "tournament",
          "school",
          "classroom",
          "roster",
          "room",
          "levels",
          "access");

  private static final Pattern TEXT_LENGTH = Pattern.compile("([\\d.]+)px");

  private Theme() {}

  /** Loads the typeface and the base sheet. Call it on the JavaFX thread, before any control. */
  public static void install() {
    Typeface.install();
    Application.setUserAgentStylesheet(Resources.url("css/base.css").toExternalForm());
  }

  /** Dresses a scene for another sight. */
  public static void dress(Scene scene, Optional<Sight> before, Sight now) {
    before.ifPresent(old -> scene.getRoot().getStyleClass().removeAll(styleClasses(old)));
    dress(scene.getRoot(), scene.getStylesheets(), now);
    scene.setFill(now.highContrast() ? Color.BLACK : Palette.INK);
  }

  /** Gives a window's root its style classes, and fills its list of style sheets. */
  public static void dress(Parent root, ObservableList<String> sheets, Sight sight) {
    root.getStyleClass().addAll(styleClasses(sight));
    List<String> names = new ArrayList<>(USUAL_SHEETS);
    if (sight.hasLargeText()) {
      names.add("large-text");
    }
    if (sight.highContrast()) {
      names.add("high-contrast");
    }
    sheets.setAll(names.stream().map(name -> address(name, sight)).toList());
  }

  /**
   * Multiplies every length that is written in px, and leaves bare numbers alone. The unit em would
   * not do, since it compounds wherever one sized control holds another.
   */
  static String enlarged(String css, double factor) {
    return TEXT_LENGTH
        .matcher(css)
        .replaceAll(length -> Double.parseDouble(length.group(1)) * factor + "px");
  }

  private static List<String> styleClasses(Sight sight) {
    List<String> classes = new ArrayList<>();
    if (sight.hasLargeText()) {
      classes.add("text-" + sight.textSize());
    }
    if (sight.highContrast()) {
      classes.add("high-contrast");
    }
    if (sight.reducedMotion()) {
      classes.add("reduced-motion");
    }
    return classes;
  }

  private static String address(String name, Sight sight) {
    String path = "css/" + name + ".css";
    if (!sight.hasLargeText()) {
      return Resources.url(path).toExternalForm();
    }
    String css = enlarged(Resources.text(path), sight.textScale());
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(UTF_8));
  }
}
