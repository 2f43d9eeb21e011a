package recess.replays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.engine.Maths;
import recess.engine.Mode;
import recess.engine.Ranking;
import recess.engine.Rulebook;
import recess.engine.TourStage;
import recess.engine.replay.Replay;
import recess.scores.Board;
import recess.scores.BoardKey;
import recess.scores.Entry;
import recess.scores.SortedRounds;
import recess.storage.DataFolder;
import recess.storage.FileStamp;
import recess.storage.Folders;

/**
 * Deletes the replays that are no longer worth their room. A round that this station does not know
 * yet can only push others down, so a late view keeps too much and never too little.
 */
final class ReplayPruning {
  static final long FOLDER_LIMIT = 100L << 20;

  /** Twice a board, for those that move up when a round fails its check or is hidden. */
  static final int PLACES_KEPT = 2 * Board.PLACES;

  static final int LAST_OF_EACH_PLAYER = 3;

  /** Of each player, in a challenge or a round of a tournament. */
  static final int BEST_IN_A_CONTEST = 2;

  /** All guests without a name count as one player, and this keeps the last rounds of each. */
  static final int LAST_OF_ALL = 50;

  /** Longer than it takes for a round to reach every station. */
  static final Duration ORPHANS_KEPT = Duration.ofHours(1);

  /** In bytes: more than the longest stage of any tour takes. */
  private static final int PACKED_LEVEL = 2000;

  private record Place(BoardKey board, int stage) {}

  private final List<Rulebook<?>> games;
  private final long limit;

  /**
   * Files that had no round at the last pruning. One may have come since the rounds were listed.
   */
  private Set<Path> orphans = Set.of();

  ReplayPruning(List<Rulebook<?>> games, long limit) {
    this.games = games;
    this.limit = limit;
  }

  /** The rounds must be all that there are. Returns whether some file wants a second look. */
  boolean prune(DataFolder data, List<Entry> rounds) throws IOException {
    Map<Path, UUID> files = ReplayFolder.in(data.root()).list();
    if (files.isEmpty()) {
      return false;
    }
    Instant now = Folders.tryWriting(data.scores());
    Set<UUID> known = rounds.stream().map(Entry::id).collect(Collectors.toSet());
    Set<UUID> kept = choose(rounds, Set.copyOf(files.values()), now);
    Set<Path> newOrphans = new HashSet<>();
    for (Map.Entry<Path, UUID> file : files.entrySet()) {
      UUID round = file.getValue();
      if (known.contains(round) ? !kept.contains(round) : orphans.contains(file.getKey())) {
        Files.deleteIfExists(file.getKey());
      } else if (!known.contains(round) && isOld(file.getKey(), now)) {
        newOrphans.add(file.getKey());
      }
    }
    orphans = newOrphans;
    return !orphans.isEmpty();
  }

  /** Of the stored replays the most wanted, as many as fit. */
  Set<UUID> choose(List<Entry> rounds, Set<UUID> stored, Instant now) {
    List<Entry> newestFirst = rounds.stream().sorted(SortedRounds.OLDEST_FIRST.reversed()).toList();
    List<Entry> onBoards = new ArrayList<>();
    List<Entry> ownBests = new ArrayList<>();
    rounds.stream()
        .collect(
            Collectors.groupingBy(
                round -> new Place(round.board(), TourStage.numberIn(round.result()))))
        .forEach(
            (place, its) -> {
              Optional<Ranking> ranking = rankingOf(place.board());
              Board board =
                  ranking.map(known -> Board.of(place.board(), known, its)).orElse(new Board(its));
              // A game that this station does not offer is left to those that do.
              onBoards.addAll(ranking.isPresent() ? onShow(board, now) : its);
              ownBests.addAll(board.bestOfEach().entries());
              if (Mode.namesCourse(place.board().mode())) {
                // The first is its maker's, whose ghost everybody races.
                onBoards.add(Collections.min(its, SortedRounds.OLDEST_FIRST));
              }
            });
    onBoards.sort(SortedRounds.OLDEST_FIRST.reversed());
    ownBests.sort(SortedRounds.OLDEST_FIRST.reversed());
    Map<String, Integer> counts = new HashMap<>();
    List<Entry> lastOfEach =
        newestFirst.stream()
            .filter(
                round -> counts.merge(round.playerKey(), 1, Integer::sum) <= LAST_OF_EACH_PLAYER)
            .toList();
    List<Entry> last = newestFirst.stream().limit(LAST_OF_ALL).toList();
    Set<UUID> kept = new HashSet<>();
    double size = 0;
    for (Entry round :
        Stream.of(last, onBoards, ownBests, lastOfEach).flatMap(List::stream).toList()) {
      if (stored.contains(round.id())
          && !kept.contains(round.id())
          && size + mostBytes(round) <= limit) {
        kept.add(round.id());
        size += mostBytes(round);
      }
    }
    return kept;
  }

  private static List<Entry> onShow(Board all, Instant now) {
    Board visible = all.only(round -> !round.tags().hidden());
    Board ever = visible.only(round -> !round.tags().hasKnownSeed());
    Board today = ever.today(Clock.fixed(now, ZoneId.systemDefault()));
    Stream<Board> challenges =
        visible.entries().stream()
            .filter(round -> round.tags().isChallenge())
            .collect(Collectors.groupingBy(round -> round.tags().challenge()))
            .values()
            .stream()
            .map(ReplayPruning::bestInContest);
    return Stream.of(
            ever.entries().stream().limit(PLACES_KEPT),
            today.entries().stream().limit(PLACES_KEPT),
            challenges.flatMap(board -> board.entries().stream()))
        .flatMap(Function.identity())
        .toList();
  }

  /**
   * A player's best round may have come after the end, and then their next best is on the board.
   */
  private static Board bestInContest(List<Entry> bestFirst) {
    Map<String, Integer> counts = new HashMap<>();
    return new Board(bestFirst)
        .only(round -> counts.merge(round.playerKey(), 1, Integer::sum) <= BEST_IN_A_CONTEST);
  }

  /** By the format's bound, since asking a file server for thousands of sizes is slow. */
  private static double mostBytes(Entry round) {
    int players = round.board().mode().equals(Mode.TOGETHER) ? 2 : 1;
    double minutes = Maths.clamp(round.result().seconds() / 60, 0, Replay.MOST_MINUTES);
    return players * (1000 + 4000 * minutes)
        + (Mode.namesCourse(round.board().mode()) ? PACKED_LEVEL : 0);
  }

  private Optional<Ranking> rankingOf(BoardKey board) {
    return games.stream()
        .filter(rules -> rules.id().equals(board.game()))
        .flatMap(
            rules ->
                rules.anyMode(Mode.namesCourse(board.mode()) ? Mode.TOUR : board.mode()).stream())
        .map(Mode::ranking)
        .findFirst();
  }

  private static boolean isOld(Path file, Instant now) throws IOException {
    return FileStamp.of(file)
        .filter(stamp -> stamp.written().isBefore(now.minus(ORPHANS_KEPT)))
        .isPresent();
  }
}
