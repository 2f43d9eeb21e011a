package recess.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * Opens a new file or folder to whoever may write in the folder that holds it. Otherwise the usual
 * umask would lock every other account out of what one account makes on an NFS share.
 */
public final class Permissions {
  private static final int STICKY = 0b1_000_000_000;
  private static final int GROUP = 0b111_000;
  private static final int OTHERS = 0b000_111;
  private static final int WRITE = 0b010_010;
  private static final int READ_AND_WRITE = 0b110_110;

  /** A folder with the sticky bit may be a public place such as /tmp, and passes on only these. */
  private static final Set<String> DATA_FOLDERS =
      Set.of(
          "scores",
          "news",
          "pupils",
          "changes",
          "erased",
          "stations",
          "import",
          "exports",
          "replays",
          "room",
          "status",
          "sessions",
          "gallery",
          "drafts");

  private Permissions() {}

  /** Does what it can. Windows passes permissions on by itself. */
  public static void inherit(Path made) {
    Path folder = made.toAbsolutePath().getParent();
    if (folder == null || !made.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return;
    }
    try {
      int open = modeOf(folder);
      int passed = (open & GROUP & WRITE) == 0 ? 0 : open & GROUP;
      passed |= (open & OTHERS & WRITE) == 0 ? 0 : open & OTHERS;
      if (passed == 0 || ((open & STICKY) != 0 && !DATA_FOLDERS.contains(Folders.nameOf(made)))) {
        return;
      }
      Files.setAttribute(
          made,
          "unix:mode",
          modeOf(made) | (Files.isDirectory(made) ? passed : passed & READ_AND_WRITE));
      Files.setAttribute(made, "unix:gid", Files.getAttribute(folder, "unix:gid"));
    } catch (IOException refused) {
      // A mounted Windows share has no such bits, and an account outside the group cannot give it.
    }
  }

  private static int modeOf(Path path) throws IOException {
    return (Integer) Files.getAttribute(path, "unix:mode");
  }
}
