package recess.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a short text file whole, however an editor saved it. */
public final class SmallText {
  public static final int LARGEST_FILE = 65_536;

  private SmallText() {}

  public static List<String> lines(Path file) throws BadDataException {
    try {
      if (Files.isDirectory(file)) {
        throw new BadDataException("it is a folder, not a file");
      }
      if (Files.size(file) > LARGEST_FILE) {
        throw new BadDataException("the file is larger than " + LARGEST_FILE / 1024 + " KiB");
      }
      if (!Files.isRegularFile(file)) {
        throw new BadDataException("it is not an ordinary file");
      }
      List<String> lines = new ArrayList<>();
      try (TextLines text = TextLines.of(Files.newInputStream(file), LARGEST_FILE)) {
        for (String line = text.next(); line != null; line = text.next()) {
          lines.add(line);
        }
      }
      return lines;
    } catch (IOException trouble) {
      throw new BadDataException(FileTrouble.describe(trouble));
    }
  }

  public static JsonObject json(Path file) throws BadDataException {
    return JsonObject.parse(String.join("\n", lines(file)));
  }
}
