package recess.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of JSON-lines files that are each written once, whole, under a new name. Any number of
 * machines can so add to it without a lock. A file that cannot be read keeps its last content, is
 * listed as damage, and holds up no other.
 */
public final class WriteOnceFiles<T> {
  private static final String SUFFIX = ".jsonl";
  private static final long LARGEST_FILE = 8L << 20;

  /** In files a reading. Only erasing, a repair or a restored backup changes a known file. */
  private static final double SWEEP_PACE = 0.1;

  /** A file has no stamp while it cannot be read. */
  private record Content<T>(Optional<FileStamp> stamp, List<T> values, List<Damage> damage) {}

  private final DataFolder data;
  private final Path folder;
  private final JsonObject.Format<T> format;
  private final Map<Path, Content<T>> known = new TreeMap<>();
  private final Sweep sweep = new Sweep(SWEEP_PACE);
  private List<Damage> listingDamage = List.of();

  public WriteOnceFiles(DataFolder data, String folder, JsonObject.Format<T> format) {
    this.data = data;
    this.folder = data.resolve(folder);
    this.format = format;
  }

  public void add(List<JsonObject> lines) throws IOException {
    add(UUID.randomUUID(), lines);
  }

  public void add(UUID name, List<JsonObject> lines) throws IOException {
    String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    DurableFiles.replace(fileOf(name), text.getBytes(UTF_8));
    look(fileOf(name));
  }

  /** What one file held at the last reading. */
  public List<T> linesOf(UUID name) {
    return valuesOf(fileOf(name));
  }

  public void remove(UUID name) throws IOException {
    Files.deleteIfExists(fileOf(name));
  }

  /** What all the files hold. Throws only if the whole data folder is away. */
  public List<T> read() throws IOException {
    Set<Path> listed = list();
    Set<Path> due = new TreeSet<>(sweep.next(known.keySet()));
    listed.stream().filter(file -> !known.containsKey(file)).forEach(due::add);
    known.forEach(
        (file, content) -> {
          if (!listed.contains(file) || !content.damage().isEmpty()) {
            due.add(file);
          }
        });
    for (Path file : due) {
      look(file);
    }
    return lastRead();
  }

  /** Reads every file afresh, also one that seems unchanged. */
  public List<T> readAgain() throws IOException {
    read();
    known.replaceAll(
        (file, content) -> new Content<>(Optional.empty(), content.values(), content.damage()));
    for (Path file : List.copyOf(known.keySet())) {
      look(file);
    }
    return read();
  }

  public List<T> lastRead() {
    return known.values().stream().flatMap(content -> content.values().stream()).toList();
  }

  /** What the last reading had to skip. */
  public List<Damage> damage() {
    return Stream.concat(
            listingDamage.stream(),
            known.values().stream().flatMap(content -> content.damage().stream()))
        .toList();
  }

  /** Overwrites the chosen lines in every file. Returns the files that could not be changed. */
  public List<Damage> blank(Predicate<String> chosen) throws IOException {
    read();
    List<Damage> failures = new ArrayList<>(listingDamage);
    for (Path file : List.copyOf(known.keySet())) {
      try {
        if (FileStamp.of(file).filter(FileStamp::ordinary).isPresent()
            && StoredLines.blank(file, chosen)) {
          known.remove(file);
          look(file);
        }
      } catch (IOException trouble) {
        failures.add(new Damage(file, trouble));
      }
    }
    return failures;
  }

  /**
   * Changes some lines. Their file gets a new name, since a station of the first release reads each
   * name only once.
   */
  public void replace(UnaryOperator<T> change, Function<T, JsonObject> toJson) throws IOException {
    readAgain();
    for (Map.Entry<Path, Content<T>> file : Map.copyOf(known).entrySet()) {
      List<T> changed = file.getValue().values().stream().map(change).toList();
      if (!changed.equals(file.getValue().values())) {
        Damage.refuseAny(file.getValue().damage().stream());
        add(changed.stream().map(toJson).toList());
        Files.deleteIfExists(file.getKey());
      }
    }
  }

  private Path fileOf(UUID name) {
    return folder.resolve(name + SUFFIX);
  }

  private List<T> valuesOf(Path file) {
    return Optional.ofNullable(known.get(file)).map(Content::values).orElse(List.of());
  }

  private Set<Path> list() throws IOException {
    try {
      listingDamage = List.of();
      return Set.copyOf(Folders.namesIn(folder, SUFFIX));
    } catch (IOException trouble) {
      data.requireNotAway();
      listingDamage = List.of(new Damage(folder, trouble));
      return Set.of();
    }
  }

  private void look(Path file) throws IOException {
    try {
      Optional<FileStamp> stamp = data.stampOfKnown(file);
      if (stamp.isEmpty()) {
        known.remove(file);
      } else if (!stamp.equals(Optional.ofNullable(known.get(file)).flatMap(Content::stamp))) {
        known.put(file, load(file, stamp.get()));
      }
    } catch (IOException trouble) {
      known.put(
          file,
          new Content<>(Optional.empty(), valuesOf(file), List.of(new Damage(file, trouble))));
      data.requireNotAway();
    }
  }

  private Content<T> load(Path file, FileStamp stamp) throws IOException {
    List<T> values = new ArrayList<>();
    List<Damage> damage = new ArrayList<>();
    if (stamp.size() > LARGEST_FILE) {
      damage.add(new Damage(file, 0, "it is larger than " + (LARGEST_FILE >> 20) + " MiB"));
    } else if (stamp.ordinary()) {
      try (StoredLines lines = new StoredLines(file)) {
        int number = 0;
        for (StoredLines.Line line = lines.next(); line != null; line = lines.next()) {
          number++;
          Optional<String> fault =
              line.read(text -> values.add(format.read(JsonObject.parse(text))));
          if (fault.isPresent() && damage.isEmpty()) {
            damage.add(new Damage(file, number, fault.get()));
          }
        }
      }
    }
    return new Content<>(Optional.of(stamp), values, damage);
  }
}
