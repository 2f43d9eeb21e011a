package recess.scores;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.logging.Logger;
import recess.files.FileTrouble;

/**
 * The scores as the screens see them. Call it on the screen thread: it answers from memory at once,
 * and leaves the files to the disk thread.
 */
public final class ScoreBook {
  private static final Logger LOG = Logger.getLogger(ScoreBook.class.getName());

  private final ScoreFolder folder;
  private final Executor diskThread;
  private final Executor screenThread;

  // These belong to the screen thread.
  private final Ledger ledger = new Ledger();
  private final Set<Entry> unsaved = new HashSet<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Damage> damage = List.of();
  private Optional<String> writeTrouble = Optional.empty();

  // This belongs to the disk thread.
  private final Deque<Entry> waiting = new ArrayDeque<>();

  public ScoreBook(ScoreFolder folder, Executor diskThread, Executor screenThread) {
    this.folder = folder;
    this.diskThread = diskThread;
    this.screenThread = screenThread;
  }

  public Ledger ledger() {
    return ledger;
  }

  /** Runs on the screen thread after every change. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Puts a round, or a new revision of one, on the boards at once and on the disk soon. */
  public void keep(Entry entry) {
    ledger.add(entry);
    unsaved.add(entry);
    diskThread.execute(
        () -> {
          waiting.add(entry);
          writeWaiting();
        });
  }

  /** Picks up what other stations wrote, and tries again to save what could not be saved. */
  public void refresh() {
    diskThread.execute(
        () -> {
          Reading reading = folder.read();
          screenThread.execute(() -> take(reading));
          writeWaiting();
        });
  }

  /** One last try for scores that wait, before the program ends. */
  public void flush() {
    diskThread.execute(this::writeWaiting);
  }

  /** True only once an entry given to {@link #keep} is on the disk. */
  public boolean isSaved(Entry entry) {
    return !unsaved.contains(entry);
  }

  /** Why scores cannot be written at the moment. */
  public Optional<String> writeTrouble() {
    return writeTrouble;
  }

  public List<Damage> damage() {
    return damage;
  }

  private void writeWaiting() {
    List<Entry> written = new ArrayList<>();
    Optional<String> trouble = tryWriting(written);
    screenThread.execute(() -> confirm(written, trouble));
  }

  private Optional<String> tryWriting(List<Entry> written) {
    try {
      folder.prepare();
      while (!waiting.isEmpty()) {
        folder.append(waiting.getFirst());
        written.add(waiting.removeFirst());
      }
      return Optional.empty();
    } catch (IOException trouble) {
      return Optional.of(FileTrouble.describe(trouble));
    }
  }

  private void confirm(List<Entry> written, Optional<String> trouble) {
    if (written.isEmpty() && trouble.equals(writeTrouble)) {
      return;
    }
    if (trouble.isPresent() && writeTrouble.isEmpty()) {
      LOG.warning("Scores cannot be saved: " + trouble.get());
    }
    written.forEach(unsaved::remove);
    writeTrouble = trouble;
    listeners.forEach(Runnable::run);
  }

  private void take(Reading reading) {
    reading.entries().forEach(ledger::add);
    Set<Damage> reported = Set.copyOf(damage);
    damage = reading.damage();
    damage.stream()
        .filter(fault -> !reported.contains(fault))
        .forEach(fault -> LOG.warning(fault.describe()));
    listeners.forEach(Runnable::run);
  }
}
