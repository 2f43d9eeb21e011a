package recess.scores;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.Rulebook;
import recess.engine.TourStage;

/**
 * Every known round, once, in its latest revision. Use it from one thread at a time. Its boards and
 * lists of rounds follow later changes, so ask again instead of keeping one.
 */
public final class KnownRounds {
  /** Two teachers can write the same revision. Every station must then pick the same one. */
  private static final Comparator<Entry> LATEST_LAST =
      Comparator.comparingInt(Entry::revision)
          .thenComparing(entry -> entry.tags().hidden())
          .thenComparing(Entry::player);

  private record Place(String game, String mode, int stage) {
    boolean holds(Entry entry) {
      return entry.board().game().equals(game)
          && entry.board().mode().equals(mode)
          && !entry.tags().hidden()
          && TourStage.numberIn(entry.result()) == stage;
    }
  }

  private final Map<UUID, Entry> entries = new HashMap<>();
  private final Map<Place, SortedRounds> byMode = new HashMap<>();

  /** The rounds that are shown otherwise than they are stored, as they are stored. */
  private final Map<UUID, Entry> renamed = new HashMap<>();

  /** The last pupil's rounds, until any round changes. Signing in asks for them several times. */
  private final Map<String, List<Entry>> ofLastPupil = new HashMap<>();

  private UnaryOperator<Entry> naming = UnaryOperator.identity();

  /** Shows every round, and each later one, under the name that its pupil has now. */
  public void nameBy(UnaryOperator<Entry> newNaming) {
    naming = newNaming;
    ofLastPupil.clear();
    boolean anyBefore = !renamed.isEmpty();
    entries.replaceAll((id, shown) -> named(asStored(shown)));
    if (anyBefore || !renamed.isEmpty()) {
      byMode
          .values()
          .forEach(rounds -> rounds.replaceAll(old -> entries.getOrDefault(old.id(), old)));
    }
  }

  public void add(Entry stored) {
    Entry kept = entries.get(stored.id());
    if (kept == null || LATEST_LAST.compare(stored, asStored(kept)) > 0) {
      Entry entry = named(stored);
      ofLastPupil.clear();
      // Removed first, or the map would hold on to the old revision's id as well.
      entries.remove(entry.id());
      entries.put(entry.id(), entry);
      byMode.forEach(
          (place, rounds) -> {
            if (kept != null && place.holds(kept)) {
              rounds.remove(kept);
            }
            if (place.holds(entry)) {
              rounds.add(entry);
            }
          });
    }
  }

  public void erase(Erasures erasures) {
    Predicate<Entry> covered = shown -> erasures.covers(asStored(shown));
    if (!erasures.isEmpty() && entries.values().removeIf(covered)) {
      byMode.values().forEach(rounds -> rounds.removeIf(covered));
      renamed.keySet().retainAll(entries.keySet());
      ofLastPupil.clear();
    }
  }

  /** The other player's round, unless it has been erased or hidden. */
  public Optional<Entry> friendOf(Entry entry) {
    return entry.tags().friendsRound().map(entries::get).filter(other -> !other.tags().hidden());
  }

  public Optional<Entry> withId(UUID round) {
    return Optional.ofNullable(entries.get(round));
  }

  public boolean has(UUID round) {
    return entries.containsKey(round);
  }

  /** A round with the pupil's id and the name that its file has. */
  public Entry asStored(Entry shown) {
    return renamed.getOrDefault(shown.id(), shown);
  }

  private Entry named(Entry stored) {
    Entry shown = naming.apply(stored);
    if (shown.equals(stored)) {
      renamed.remove(stored.id());
    } else {
      renamed.put(stored.id(), stored);
    }
    return shown;
  }

  /** Every round, hidden ones too, in no order. */
  public Stream<Entry> all() {
    return entries.values().stream();
  }

  /** The rounds that pass a filter, hidden ones too, oldest first. */
  public List<Entry> select(Predicate<Entry> filter) {
    return all().filter(filter).sorted(SortedRounds.OLDEST_FIRST).toList();
  }

  /** One pupil's rounds, hidden ones too, oldest first. */
  public List<Entry> ofPupil(String id) {
    ofLastPupil.keySet().retainAll(Set.of(id));
    return ofLastPupil.computeIfAbsent(
        id, pupil -> select(round -> round.tags().pupil().equals(pupil)));
  }

  /** The newest few rounds that pass a filter, hidden ones too, newest first. */
  public List<Entry> newest(Predicate<Entry> filter, int most) {
    NavigableSet<Entry> newest = new TreeSet<>(SortedRounds.OLDEST_FIRST.reversed());
    for (Entry entry : entries.values()) {
      boolean fits = newest.size() < most || entry.time().isAfter(newest.last().time());
      if (fits && filter.test(entry) && newest.add(entry) && newest.size() > most) {
        newest.pollLast();
      }
    }
    return List.copyOf(newest);
  }

  /** The visible rounds of one game, mode and stage under any rules version, oldest first. */
  public List<Entry> rounds(Rulebook<?> rules, Mode mode) {
    return sorted(rules, mode).oldestFirst();
  }

  public Optional<Entry> latest(Rulebook<?> rules, Mode mode, Assists assists) {
    List<Entry> rounds = rounds(rules, mode);
    return IntStream.iterate(rounds.size() - 1, index -> index >= 0, index -> index - 1)
        .mapToObj(rounds::get)
        .filter(entry -> entry.assists().equals(assists))
        .findFirst();
  }

  public Board board(Rulebook<?> rules, Mode mode, Assists assists) {
    return new Board(
        sorted(rules, mode).bestFirst(BoardKey.of(rules, mode, assists), mode.ranking()));
  }

  /** Ranks only some rounds of a game and mode, such as one pupil's or one challenge's. */
  public Board board(Rulebook<?> rules, Mode mode, Assists assists, Predicate<Entry> filter) {
    List<Entry> chosen = rounds(rules, mode).stream().filter(filter).toList();
    return Board.of(BoardKey.of(rules, mode, assists), mode.ranking(), chosen);
  }

  /** Does all the sorting now, so that no screen has to wait for it. */
  public void arrange(List<Rulebook<?>> games) {
    for (Rulebook<?> rules : games) {
      for (Mode mode : rules.modes()) {
        rounds(rules, mode);
        board(rules, mode, Assists.NONE);
      }
    }
  }

  private SortedRounds sorted(Rulebook<?> rules, Mode mode) {
    return byMode.computeIfAbsent(
        new Place(rules.id(), mode.id(), mode.stage()),
        place -> new SortedRounds(() -> all().filter(place::holds)));
  }
}
