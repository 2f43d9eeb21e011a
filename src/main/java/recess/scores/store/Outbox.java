package recess.scores.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.Erasures;
import recess.scores.SortedRounds;
import recess.storage.DurableFiles;
import recess.storage.FileStamp;
import recess.storage.Folders;
import recess.storage.JsonObject;
import recess.storage.StoredLines;

/**
 * What a station keeps on its own disk for one data folder: the rounds that have not reached it
 * yet, one to a file, and what it must know about that folder while it is away.
 */
public final class Outbox {
  private static final String SUFFIX = ".jsonl";
  private static final String GONE_MARK = "folder-gone";
  private static final String SHARED_MARK = "folder-shared";
  private static final String ORDERS = "known-orders";

  private final Path folder;

  public Outbox(Path folder) {
    this.folder = folder;
  }

  /** Each data folder has its own outbox, so that no round arrives in the wrong one. */
  public static Outbox of(Path localFolder, Path dataFolder) {
    byte[] path = dataFolder.toAbsolutePath().normalize().toString().getBytes(UTF_8);
    return new Outbox(
        localFolder.resolve("waiting").resolve(UUID.nameUUIDFromBytes(path).toString()));
  }

  public Path folder() {
    return folder;
  }

  /** Where replays wait. They follow their rounds. */
  public Path replays() {
    return folder.resolve("replays");
  }

  /** When this returns, the entry is on the disk. */
  void put(Entry entry) throws IOException {
    Folders.make(folder);
    new ScoreFile(fileOf(entry)).append(entry);
  }

  /** What waits, oldest first. A file that cannot be read now stays for a later try. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Path file : files()) {
      bestEffort(
          () ->
              new ScoreFile(file)
                  .readOn(FileStamp.of(file).orElseThrow(IOException::new), entries::add));
    }
    entries.sort(SortedRounds.OLDEST_FIRST.thenComparingInt(Entry::revision));
    return entries;
  }

  /** If this fails, the round is delivered again, which does no harm. */
  void remove(Entry entry) {
    bestEffort(() -> Files.deleteIfExists(fileOf(entry)));
  }

  /** Takes erased names out of lines that a power cut has torn, and that are never delivered. */
  void eraseDamaged(Erasures erasures) {
    for (Path file : files()) {
      bestEffort(
          () ->
              StoredLines.blank(
                  file, line -> !EntryJson.isWhole(line) && erasures.coversDamaged(line)));
    }
  }

  /** Whether a new, empty folder in the data folder's place would swallow rounds. */
  public boolean expectsFolder() {
    return Files.exists(folder.resolve(SHARED_MARK))
        || (Files.exists(folder.resolve(GONE_MARK)) && !files().isEmpty());
  }

  /** Notes, for the next start, whether a data folder that was in use has gone. */
  void noteFolderGone(boolean gone) {
    if (gone) {
      write(GONE_MARK, "");
    } else {
      bestEffort(() -> Files.deleteIfExists(folder.resolve(GONE_MARK)));
    }
  }

  void noteFolderShared() {
    if (!Files.exists(folder.resolve(SHARED_MARK))) {
      write(SHARED_MARK, "");
    }
  }

  /** The orders that go by time, as far as this station has ever known them. */
  Erasures knownOrders() {
    List<Erasure> orders = new ArrayList<>();
    bestEffort(
        () -> {
          try (StoredLines lines = new StoredLines(folder.resolve(ORDERS))) {
            for (StoredLines.Line line = lines.next(); line != null; line = lines.next()) {
              line.read(text -> orders.add(Erasure.fromJson(JsonObject.parse(text))));
            }
          }
        });
    return new Erasures(orders);
  }

  /** Adds to the known orders, and returns them all. */
  Erasures learn(Erasures current) {
    Erasures before = knownOrders();
    Erasures all = before.beyond(current).and(current.timed());
    if (!Set.copyOf(all.orders()).equals(Set.copyOf(before.orders()))) {
      write(
          ORDERS,
          all.orders().stream().map(order -> order.toJson() + "\n").collect(Collectors.joining()));
    }
    return all;
  }

  private List<Path> files() {
    List<Path> files = new ArrayList<>();
    bestEffort(() -> files.addAll(Folders.namesIn(folder, SUFFIX)));
    return files;
  }

  private void write(String name, String text) {
    bestEffort(() -> DurableFiles.replace(folder.resolve(name), text.getBytes(UTF_8)));
  }

  private Path fileOf(Entry entry) {
    return folder.resolve(entry.id() + "-" + entry.revision() + SUFFIX);
  }

  private interface FileWork {
    void run() throws IOException;
  }

  private static void bestEffort(FileWork work) {
    try {
      work.run();
    } catch (IOException unusable) {
      // The station's disk may be read-only, and another screen may have delivered the same file.
    }
  }
}
