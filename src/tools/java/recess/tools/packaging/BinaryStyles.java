package recess.tools.packaging;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/** JavaFX reads a .bss file, which needs no parsing, in place of the style sheet beside it. */
final class BinaryStyles {
  private BinaryStyles() {}

  /** Returns a copy of the arcade's jar with them. In the build folder, one could grow stale. */
  static Path addedTo(Path jar, Path work) throws IOException {
    Path copy = Files.copy(jar, work.resolve("recess.jar"), REPLACE_EXISTING);
    Path binary = work.resolve("sheet.bss");
    try (FileSystem files = FileSystems.newFileSystem(copy);
        Stream<Path> sheets = Files.list(files.getPath("css"))) {
      for (Path sheet : sheets.toList()) {
        Path text = Files.copy(sheet, work.resolve("sheet.css"), REPLACE_EXISTING);
        Stylesheet.convertToBinary(text.toFile(), binary.toFile());
        Files.move(binary, files.getPath(sheet.toString().replace(".css", ".bss")));
      }
    }
    return copy;
  }
}
