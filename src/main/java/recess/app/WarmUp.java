package recess.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import javafx.scene.Scene;

/**
 * Draws a tiny screen that nobody sees. JavaFX sets up FXML, styles, fonts and its renderer when
 * each is first used, and can do that while the command line is still being read.
 */
final class WarmUp {
  private static final String SCREEN =
      """
      <?import javafx.scene.control.Button?>
      <?import javafx.scene.layout.VBox?>
      <?import org.kordamp.ikonli.javafx.FontIcon?>
      <VBox><Button text="Play"><graphic><FontIcon iconLiteral="fth-play"/></graphic></Button></VBox>
      """;

  private WarmUp() {}

  static void run() {
    try {
      Parent screen = new FXMLLoader().load(new ByteArrayInputStream(SCREEN.getBytes(UTF_8)));
      new Scene(screen).snapshot(null);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
