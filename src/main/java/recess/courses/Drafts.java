package recess.courses;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreFolder;
import recess.storage.FileTrouble;
import recess.storage.Folders;
import recess.storage.Threads;
import recess.text.Phrase;

/**
 * The drafts as the screens see them. Call it on the screen thread: it answers from memory at once.
 *
 * <p>A change goes to the station's own disk at once, and to the data folder at the next refresh.
 * So neither a kill nor a share that is away loses it.
 */
public final class Drafts {
  /** For each owner. It limits new ones: none is ever dropped. */
  public static final int MOST = 60;

  private final ScoreFolder data;
  private final DraftFolder shared;
  private final DraftFolder local;
  private final List<CourseFormat<?>> formats;
  private final Threads threads;
  private final InstantSource clock;
  private final List<Runnable> listeners = new ArrayList<>();

  /** What the share has yet to get, or to lose. All three threads use these. */
  private final Map<UUID, Draft> waiting = new ConcurrentHashMap<>();

  private final Map<UUID, Draft> deleted = new ConcurrentHashMap<>();

  /** Keeps the deleting of a delivered draft from overtaking the writing of its next change. */
  private final Object localLock = new Object();

  private final Map<UUID, Draft> known = new HashMap<>();
  private final Set<UUID> writtenHere = new HashSet<>();
  private volatile boolean diskFails;
  private Optional<Phrase> shareTrouble = Optional.empty();
  private boolean started;
  private boolean delivering;

  public Drafts(
      ScoreFolder data,
      Outbox outbox,
      List<CourseFormat<?>> formats,
      Threads threads,
      InstantSource clock) {
    this.data = data;
    this.formats = formats;
    this.threads = threads;
    this.clock = clock;
    shared = DraftFolder.in(data.data().root());
    local = DraftFolder.in(outbox.folder());
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Newest first, as far as they have been fetched. */
  public List<Draft> of(Set<String> owners) {
    Set<Draft.Version> replaced =
        known.values().stream()
            .flatMap(draft -> draft.replaces().stream())
            .collect(Collectors.toSet());
    return known.values().stream()
        .filter(draft -> owners.contains(draft.owner()) && !replaced.contains(draft.version()))
        .sorted(Comparator.comparing(Draft::saved).reversed().thenComparing(Draft::id))
        .toList();
  }

  /** Reads one player's drafts and forgets the others'. A child may have had two records. */
  public void fetch(Set<String> owners) {
    threads
        .share()
        .execute(
            () -> {
              try {
                List<Draft> stored = new ArrayList<>();
                for (String owner : owners) {
                  stored.addAll(shared.read(owner, formats));
                }
                data.data().requireNotAway();
                stored.addAll(waiting.values());
                threads.screen().execute(() -> take(stored));
              } catch (IOException away) {
                threads.screen().execute(() -> note(Optional.of(FileTrouble.phrase(away))));
              }
            });
  }

  /** The draft as which this station may go on with one. */
  public Draft open(Draft draft) {
    return writtenHere.contains(draft.id()) ? draft : draft.takenOver();
  }

  public void save(Draft changed) {
    Draft draft = changed.savedAt(clock.instant());
    known.put(draft.id(), draft);
    writtenHere.add(draft.id());
    waiting.put(draft.id(), draft);
    threads.disk().execute(() -> saveLocally(draft));
  }

  public void delete(Draft draft) {
    known
        .values()
        .removeIf(
            other ->
                other.id().equals(draft.id())
                    || draft.replaces().equals(Optional.of(other.version())));
    waiting.remove(draft.id());
    deleted.put(draft.id(), draft);
    threads.disk().execute(() -> dropLocalCopy(draft));
    refresh();
  }

  /** Why the data folder cannot be used at the moment. */
  public Optional<Phrase> shareTrouble() {
    return shareTrouble;
  }

  /** Why a change would be lost if the arcade closed now: it can be written nowhere. */
  public Optional<Phrase> writeTrouble() {
    return shareTrouble.filter(cause -> diskFails && !waiting.isEmpty());
  }

  /** Delivers what waits, also from an earlier run. */
  public void refresh() {
    if (!started) {
      started = true;
      threads.disk().execute(this::findLeftovers);
    }
    if (!delivering && !(waiting.isEmpty() && deleted.isEmpty())) {
      delivering = true;
      threads
          .share()
          .execute(
              () -> {
                Optional<Phrase> trouble = deliver();
                threads
                    .screen()
                    .execute(
                        () -> {
                          delivering = false;
                          note(trouble);
                        });
              });
    }
  }

  /** One last try for what waits, before the program ends. Any thread may call it. */
  public void flush() {
    threads.share().execute(this::deliver);
  }

  private void take(List<Draft> stored) {
    Map<UUID, Draft> before = Map.copyOf(known);
    known.clear();
    Stream.concat(stored.stream(), waiting.values().stream())
        .filter(draft -> !deleted.containsKey(draft.id()))
        .flatMap(draft -> Stream.of(draft, before.getOrDefault(draft.id(), draft)))
        .forEach(
            draft ->
                known.merge(
                    draft.id(),
                    draft,
                    BinaryOperator.maxBy(
                        Comparator.comparingInt(one -> one.version().revision()))));
    shareTrouble = Optional.empty();
    listeners.forEach(Runnable::run);
  }

  private void note(Optional<Phrase> trouble) {
    if (!trouble.equals(shareTrouble)) {
      shareTrouble = trouble;
      listeners.forEach(Runnable::run);
    }
  }

  /** On the disk thread. A drawn line makes many changes, of which only the latest is written. */
  private void saveLocally(Draft draft) {
    synchronized (localLock) {
      try {
        if (draft.equals(waiting.get(draft.id()))) {
          local.write(draft);
          diskFails = false;
        }
      } catch (IOException unwritable) {
        diskFails = true;
      }
    }
  }

  private void dropLocalCopy(Draft draft) {
    synchronized (localLock) {
      try {
        if (!waiting.containsKey(draft.id())) {
          local.delete(draft);
        }
      } catch (IOException readOnly) {
        // It is delivered again after the next start, which does no harm.
      }
    }
  }

  /** On the disk thread. */
  private void findLeftovers() {
    try {
      for (Path owner : local.owners()) {
        for (Draft draft : local.read(Folders.nameOf(owner), formats)) {
          waiting.putIfAbsent(draft.id(), draft);
          threads
              .screen()
              .execute(
                  () -> {
                    known.putIfAbsent(draft.id(), draft);
                    writtenHere.add(draft.id());
                    listeners.forEach(Runnable::run);
                  });
        }
      }
    } catch (IOException unreadable) {
      // They are there for the next start.
    }
  }

  /** On the share thread. Returns why it failed. */
  private Optional<Phrase> deliver() {
    try {
      for (Draft draft : List.copyOf(waiting.values())) {
        data.prepare();
        if (!data.orders().read().coversPupil(draft.owner())) {
          shared.write(draft);
          shared.deleteReplaced(draft);
        }
        waiting.remove(draft.id(), draft);
        dropLocalCopy(draft);
      }
      for (Draft draft : List.copyOf(deleted.values())) {
        data.data().requireNotAway();
        shared.deleteReplaced(draft);
        shared.delete(draft);
        deleted.remove(draft.id());
      }
      return Optional.empty();
    } catch (IOException away) {
      return Optional.of(FileTrouble.phrase(away));
    }
  }
}
