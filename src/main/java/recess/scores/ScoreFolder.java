package recess.scores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import recess.files.FileTrouble;
import recess.files.Folders;

/**
 * The score files of all stations. Each station writes only its own, since locks are not safe on a
 * file server. Use it from one thread, and never the JavaFX thread.
 */
public final class ScoreFolder {
  private static final String SUFFIX = ".jsonl";

  /** A file as it was last read, so that an unchanged one is not read again. */
  private record Known(long size, FileTime modified, Reading reading) {}

  private final Path folder;
  private final Supplier<String> station;
  private final Map<Path, Known> known = new HashMap<>();
  private @Nullable ScoreFile ownFile;

  /** The station's name is asked for at the first write, since finding it can be slow. */
  public ScoreFolder(Path dataFolder, Supplier<String> station) {
    this.folder = dataFolder.resolve("scores");
    this.station = station;
  }

  /** When this returns, the entry is on the disk. */
  public void append(Entry entry) throws IOException {
    if (ownFile == null) {
      ownFile = new ScoreFile(folder.resolve(station.get() + SUFFIX));
    }
    ownFile.append(entry);
  }

  /** Makes the folder, and fails if scores could not be written to it. */
  void prepare() throws IOException {
    Folders.prepare(folder);
  }

  public Reading read() {
    if (!Files.exists(folder)) {
      return new Reading(List.of(), List.of());
    }
    try (Stream<Path> listed = Files.list(folder)) {
      List<Reading> files =
          listed.filter(ScoreFolder::isScoreFile).sorted().map(this::read).toList();
      return new Reading(
          files.stream().flatMap(file -> file.entries().stream()).toList(),
          files.stream().flatMap(file -> file.damage().stream()).toList());
    } catch (IOException trouble) {
      return Reading.failed(folder, FileTrouble.describe(trouble));
    } catch (UncheckedIOException trouble) {
      return Reading.failed(
          folder, FileTrouble.describe(Objects.requireNonNull(trouble.getCause())));
    }
  }

  private static boolean isScoreFile(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    // macOS leaves hidden twins such as ._station.jsonl on a share.
    return name.endsWith(SUFFIX) && !name.startsWith(".") && Files.isRegularFile(path);
  }

  private Reading read(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      Known last = known.get(file);
      if (last == null
          || last.size() != now.size()
          || !last.modified().equals(now.lastModifiedTime())) {
        last = new Known(now.size(), now.lastModifiedTime(), new ScoreFile(file).read());
        known.put(file, last);
      }
      return last.reading();
    } catch (IOException trouble) {
      return Reading.failed(file, FileTrouble.describe(trouble));
    }
  }
}
