package recess.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Checks on folders. */
public final class Folders {
  private Folders() {}

  /** Makes a folder if need be, and fails if files could not be written in it. */
  public static void prepare(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
  }

  /** Why a file cannot be written in a folder, found by writing one, or empty if it can. */
  public static Optional<String> whyUnwritable(Path folder) {
    try {
      prepare(folder);
      Files.delete(Files.createTempFile(folder, "probe", ".tmp"));
      return Optional.empty();
    } catch (IOException trouble) {
      return Optional.of(FileTrouble.describe(trouble));
    }
  }
}
