package recess.scores;

import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import recess.engine.Ranking;

/** Ranked rounds, best first. Of two equal results the earlier stays ahead. */
public record Board(List<Entry> entries) {
  public static final int PLACES = 10;

  static Board of(BoardKey key, Ranking ranking, List<Entry> rounds) {
    return new Board(
        rounds.stream()
            .filter(entry -> entry.board().equals(key))
            .filter(entry -> !entry.cheated() && ranking.admits(entry.result()))
            .sorted(
                Comparator.comparing(Entry::result, ranking.bestFirst()).thenComparing(Entry::time))
            .toList());
  }

  /** Only the rounds of the day that the clock shows, in its time zone. */
  public Board today(Clock clock) {
    LocalDate today = LocalDate.now(clock);
    return new Board(
        entries.stream()
            .filter(entry -> LocalDate.ofInstant(entry.time(), clock.getZone()).equals(today))
            .toList());
  }

  public List<Entry> top() {
    return entries.subList(0, Math.min(PLACES, entries.size()));
  }

  public Optional<Entry> best() {
    return entries.stream().findFirst();
  }

  /** A round's place, counted from 1, or empty if it is not ranked here. */
  public OptionalInt rankOf(Entry round) {
    return IntStream.rangeClosed(1, entries.size())
        .filter(rank -> entries.get(rank - 1).id().equals(round.id()))
        .findFirst();
  }
}
