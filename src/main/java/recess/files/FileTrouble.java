package recess.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;
import java.util.Objects;

/** Says why a file could not be used. Java's own message is often just the path. */
public final class FileTrouble {
  private FileTrouble() {}

  public static String describe(IOException trouble) {
    if (trouble instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (trouble instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (trouble instanceof FileAlreadyExistsException || trouble instanceof NotDirectoryException) {
      return "a file stands where a folder should be";
    }
    String reason =
        trouble instanceof FileSystemException named ? named.getReason() : trouble.getMessage();
    return Objects.requireNonNullElse(reason, "input or output failed").toLowerCase(Locale.ROOT);
  }
}
