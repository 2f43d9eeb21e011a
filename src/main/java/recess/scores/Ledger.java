package recess.scores;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import recess.engine.Mode;
import recess.engine.Rulebook;

/** Every known round, once, in its latest revision. */
public final class Ledger {
  private final Map<UUID, Entry> entries = new HashMap<>();

  public void add(Entry entry) {
    entries.merge(
        entry.id(), entry, (kept, other) -> other.revision() > kept.revision() ? other : kept);
  }

  /** The rounds that pass a filter, oldest first. */
  public List<Entry> select(Predicate<Entry> filter) {
    return entries.values().stream()
        .filter(filter)
        .sorted(Comparator.comparing(Entry::time).thenComparing(Entry::id))
        .toList();
  }

  /** The rounds of one game and mode under any rules version, oldest first. */
  public List<Entry> rounds(Rulebook<?> rules, Mode mode) {
    return select(
        entry -> entry.board().game().equals(rules.id()) && entry.board().mode().equals(mode.id()));
  }

  public Board board(Rulebook<?> rules, Mode mode) {
    return Board.of(BoardKey.of(rules, mode), mode.ranking(), rounds(rules, mode));
  }
}
