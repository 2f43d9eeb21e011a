package recess.courses;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.logging.Logger;
import recess.scores.store.ScoreFolder;
import recess.storage.BadDataException;
import recess.storage.Damage;
import recess.storage.FileTrouble;
import recess.storage.Threads;
import recess.text.Phrase;

/**
 * The class gallery as the screens see it. Call it on the screen thread: it answers from memory at
 * once, and tells its listeners when more is known.
 */
public final class Gallery {
  private static final Logger LOG = Logger.getLogger(Gallery.class.getName());

  /** Of the levels that were read, those that were looked at last are kept. */
  private static final int MOST_KEPT = 100;

  private static final int EXCHANGES_BETWEEN_TRIES = 15;

  private final ScoreFolder data;
  private final GalleryFolder folder;
  private final List<CourseFormat<?>> formats;
  private final Threads threads;
  private final List<Runnable> listeners = new ArrayList<>();
  private final Map<UUID, Ruling> rulings = new HashMap<>();
  private final Set<Ruling> unsent = ConcurrentHashMap.newKeySet();
  private final Map<Listing, SharedLevel> read = new LinkedHashMap<>(MOST_KEPT, 1, true);
  private final Set<Listing> wanted = new LinkedHashSet<>();
  private final Set<Listing> unreadable = new HashSet<>();
  private final Set<String> logged = ConcurrentHashMap.newKeySet();
  private List<Listing> listings = List.of();
  private Optional<Phrase> trouble = Optional.empty();
  private int exchanges;
  private boolean listed;
  private boolean refreshing;
  private boolean reading;

  public Gallery(ScoreFolder data, List<CourseFormat<?>> formats, Threads threads) {
    this.data = data;
    this.formats = formats;
    this.threads = threads;
    folder = new GalleryFolder(data.data());
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Every level, whatever its state, but for those that could not be read. */
  public List<Listing> listings() {
    return listings.stream().filter(listing -> !unreadable.contains(listing)).toList();
  }

  public boolean hasBeenListed() {
    return listed;
  }

  /** Why the folder could not be read or written, the last time. */
  public Optional<Phrase> trouble() {
    return trouble;
  }

  public int unreadable() {
    return unreadable.size();
  }

  /** Whether the other stations have yet to hear of a decision. */
  public boolean hasUnsent() {
    return !unsent.isEmpty();
  }

  /** A level about which nothing has been decided counts as waiting. */
  public LevelState stateOf(Listing listing) {
    return Optional.ofNullable(rulings.get(listing.round()))
        .map(Ruling::state)
        .orElse(LevelState.WAITING);
  }

  /** Empty until it has been read, which this sets going. */
  public Optional<SharedLevel> open(Listing listing) {
    SharedLevel level = read.get(listing);
    if (level == null && !unreadable.contains(listing) && wanted.add(listing) && !reading) {
      // Later, so that all that a screen asks for at once is read at once.
      reading = true;
      threads.screen().execute(this::readWanted);
    }
    return Optional.ofNullable(level);
  }

  /** Holds here at once, and on the other stations as soon as the share can be reached. */
  public void decide(List<Listing> chosen, LevelState state) {
    for (Listing listing : chosen) {
      int last = Optional.ofNullable(rulings.get(listing.round())).map(Ruling::revision).orElse(0);
      Ruling ruling = new Ruling(listing.round(), last + 1, state);
      rulings.put(listing.round(), ruling);
      unsent.add(ruling);
    }
    refresh(cause -> {});
    changed();
  }

  /** The listener hears why it failed, or that it did not. */
  public void add(SharedLevel level, Consumer<Optional<Phrase>> listener) {
    exchange(() -> folder.add(level), listener);
  }

  public void refresh() {
    if (!refreshing) {
      refreshing = true;
      refresh(cause -> refreshing = false);
    }
  }

  /** The same, for one who has to know how things stand before going on. */
  public void refresh(Consumer<Optional<Phrase>> listener) {
    exchange(() -> {}, listener);
  }

  private interface FileWork {
    void run() throws IOException;
  }

  private void exchange(FileWork first, Consumer<Optional<Phrase>> listener) {
    threads
        .share()
        .execute(
            () -> {
              try {
                first.run();
                for (Ruling ruling : List.copyOf(unsent)) {
                  folder.add(ruling);
                  unsent.remove(ruling);
                }
                GalleryFolder.Contents found = folder.list();
                threads
                    .screen()
                    .execute(
                        () -> {
                          take(found);
                          listener.accept(Optional.empty());
                        });
              } catch (IOException away) {
                threads
                    .screen()
                    .execute(
                        () -> {
                          noteTrouble(FileTrouble.phrase(away));
                          listener.accept(trouble);
                        });
              }
            });
  }

  /** A ruling is never forgotten, so a listing that was cut short shows no hidden level. */
  private void take(GalleryFolder.Contents found) {
    Map<UUID, Ruling> before = Map.copyOf(rulings);
    found.rulings().forEach(ruling -> rulings.merge(ruling.round(), ruling, Ruling.LATER));
    if (!listed
        || trouble.isPresent()
        || !found.listings().equals(listings)
        || !rulings.equals(before)) {
      listed = true;
      trouble = Optional.empty();
      listings = found.listings();
      read.keySet().retainAll(Set.copyOf(listings));
      changed();
    }
    if (++exchanges % EXCHANGES_BETWEEN_TRIES == 0) {
      // It may have been mended, or the share may have been away for a moment.
      unreadable.clear();
    }
  }

  private void noteTrouble(Phrase cause) {
    if (!trouble.equals(Optional.of(cause))) {
      trouble = Optional.of(cause);
      changed();
    }
  }

  private void readWanted() {
    List<Listing> batch = List.copyOf(wanted);
    threads
        .share()
        .execute(
            () -> {
              List<SharedLevel> found =
                  batch.stream().flatMap(listing -> readOne(listing).stream()).toList();
              threads.screen().execute(() -> takeRead(batch, found));
            });
  }

  /** On the share thread. A release without a gallery erases the round and leaves the level. */
  private Optional<SharedLevel> readOne(Listing listing) {
    try {
      SharedLevel level = folder.read(listing, formats);
      if (!data.orders().lastRead().covers(level.round())) {
        return Optional.of(level);
      }
      folder.erase(listing::equals);
    } catch (BadDataException damaged) {
      warn(new Damage(folder.fileOf(listing), 0, damaged.phrase()).describe());
    } catch (IOException refused) {
      warn("Not erased: " + new Damage(folder.fileOf(listing), refused).describe());
    }
    return Optional.empty();
  }

  private void takeRead(List<Listing> batch, List<SharedLevel> found) {
    found.forEach(level -> read.put(level.listing(), level));
    batch.stream().filter(listing -> !read.containsKey(listing)).forEach(unreadable::add);
    while (read.size() > Math.max(MOST_KEPT, batch.size())) {
      read.remove(read.keySet().iterator().next());
    }
    batch.forEach(wanted::remove);
    reading = !wanted.isEmpty();
    if (reading) {
      readWanted();
    }
    changed();
  }

  private void warn(String warning) {
    if (logged.add(warning)) {
      LOG.warning(warning);
    }
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
