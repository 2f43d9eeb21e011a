package recess.paint;

import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.text.Font;

/**
 * Loads the program's fonts. JavaFX copies a font to the temporary folder unless it is a plain
 * file, so the installed program has each of them in its runtime's {@code lib/fonts} too.
 */
final class FontFiles {
  private static final Path INSTALLED = Path.of(System.getProperty("java.home"), "lib", "fonts");

  private FontFiles() {}

  static Font load(URL resource, double size) {
    String address = resource.toExternalForm();
    Path file = INSTALLED.resolve(address.substring(address.lastIndexOf('/') + 1));
    // Not toUri(): JavaFX would look for "Program%20Files".
    Font font = Files.isRegularFile(file) ? Font.loadFont("file:" + file, size) : null;
    return font != null ? font : Font.loadFont(address, size);
  }
}
