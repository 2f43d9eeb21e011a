package recess.replays;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import recess.storage.BadDataException;
import recess.storage.DurableFiles;
import recess.storage.Folders;
import recess.storage.SavedText;

/** Replay files, each named after the id of its round. */
public record ReplayFolder(Path folder) {
  public static final String NAME = "replays";

  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final Pattern MODE = Pattern.compile("\"mode\":\"([^\"]*)");
  private static final int MODE_WITHIN = 200;

  public static ReplayFolder in(Path dataFolder) {
    return new ReplayFolder(dataFolder.resolve(NAME));
  }

  public Path fileOf(UUID round) {
    return folder.resolve(round + ReplayFile.SUFFIX);
  }

  public void write(UUID round, byte[] replay) throws IOException {
    DurableFiles.replace(fileOf(round), replay);
  }

  /** Each file with its round, also a draft that a kill has left. Other files are not ours. */
  public Map<Path, UUID> list() throws IOException {
    Map<Path, UUID> files = new TreeMap<>();
    for (Path file : Folders.namesIn(folder, "")) {
      Matcher id = ID.matcher(Folders.nameOf(file));
      if (id.lookingAt()) {
        files.put(file, UUID.fromString(id.group()));
      }
    }
    return files;
  }

  /** The files of the rounds in some modes, by their first lines. It opens every file. */
  public List<Path> filesOfModes(Set<String> modes) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path file : list().keySet()) {
      try (InputStream in = Files.newInputStream(file)) {
        Matcher mode =
            MODE.matcher(new String(in.readNBytes(MODE_WITHIN), StandardCharsets.ISO_8859_1));
        if (mode.find() && modes.contains(mode.group(1))) {
          found.add(file);
        }
      } catch (NoSuchFileException pruned) {
        // Another station has deleted it since the listing.
      }
    }
    return found;
  }

  byte[] read(UUID round) throws BadDataException {
    return SavedText.bytesOf(fileOf(round), ReplayFile.LARGEST_FILE);
  }

  /** What is left by a failure is pruned later. */
  void tryDeleting(UUID round) {
    try {
      Files.deleteIfExists(fileOf(round));
    } catch (IOException refused) {
      // The disk may be read-only.
    }
  }
}
