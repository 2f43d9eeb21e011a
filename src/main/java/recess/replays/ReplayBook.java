package recess.replays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import recess.engine.Rulebook;
import recess.engine.replay.Replay;
import recess.scores.Entry;
import recess.scores.RoundChecks;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreBook;
import recess.storage.BadDataException;
import recess.storage.DataFolder;
import recess.storage.Threads;

/**
 * The replays as the screens see them. Call it on the screen thread.
 *
 * <p>A replay takes its round's way, a step behind: to the station's own disk, and from there to
 * the data folder. It has a thread of its own for the share, so no score ever waits for one.
 */
public final class ReplayBook {
  /** While the share is away. Beyond this the oldest are dropped. */
  private static final int MOST_WAITING = 200;

  private static final int SECONDS_BETWEEN_TRIES = 10;
  private static final int SECONDS_BETWEEN_PRUNINGS = 600;

  private final ScoreBook scores;
  private final DataFolder data;
  private final ReplayFolder shared;
  private final ReplayFolder local;
  private final List<Rulebook<?>> games;
  private final Threads threads;
  private final ReplayChecker checker;
  private final ReplayPruning pruning;

  /** Oldest first. The thread for the share reads it too. */
  private final Map<UUID, byte[]> waiting = Collections.synchronizedMap(new LinkedHashMap<>());

  private final Set<UUID> delivered = new HashSet<>();
  private boolean started;
  private boolean delivering;
  private boolean worthPruning = true;
  private long seconds;
  private long nextTry;
  private long nextPruning = SECONDS_BETWEEN_TRIES;

  /** The threads' one for the share must not be that of the scores. */
  public ReplayBook(
      ScoreBook scores, Path dataFolder, Outbox outbox, List<Rulebook<?>> games, Threads threads) {
    this.scores = scores;
    this.games = games;
    this.threads = threads;
    data = new DataFolder(dataFolder);
    shared = ReplayFolder.in(dataFolder);
    local = new ReplayFolder(outbox.replays());
    pruning = new ReplayPruning(games, ReplayPruning.FOLDER_LIMIT);
    checker = new ReplayChecker(scores.checks(), this::read, threads);
    scores.checks().checkWith(checker::add);
    scores.onChange(this::deliver);
    scores.onErasure(orders -> dropErased());
  }

  /** Call it after the score book has been given the round. */
  public void keep(Entry round, Replay replay) {
    ReplayFile file =
        new ReplayFile(
            games.stream()
                .filter(rules -> rules.id().equals(replay.spec().game()))
                .findFirst()
                .orElseThrow(),
            replay,
            Optional.of(round.id()));
    scores.checks().note(round, RoundChecks.Verdict.CHECKED);
    threads.disk().execute(() -> saveLocally(round.id(), file.toBytes()));
  }

  /** The listener hears of the round's replay, or that none can be read. */
  public void fetch(Entry round, Consumer<Optional<Replay>> listener) {
    // What waits is at hand even while the share hangs.
    (waiting.containsKey(round.id()) ? threads.disk() : threads.share())
        .execute(
            () -> {
              Optional<Replay> found = read(round).map(ReplayFile::replay);
              threads.screen().execute(() -> listener.accept(found));
            });
  }

  /** Nothing is checked or pruned during play. */
  public void setPlaying(boolean playing) {
    checker.setPlaying(playing);
  }

  /** Before the program ends. Any thread may call it. */
  public void stopChecking() {
    checker.setPlaying(true);
  }

  public void onSecond() {
    if (!scores.isStarted()) {
      return;
    }
    if (!started) {
      started = true;
      threads.disk().execute(this::takeLeftovers);
    }
    seconds++;
    checker.onSecond();
    deliver();
    if (worthPruning
        && seconds >= nextPruning
        && !checker.isPlaying()
        && scores.knowsEveryRound()) {
      prune();
    }
  }

  private Optional<ReplayFile> read(Entry round) {
    try {
      byte[] unsent = waiting.get(round.id());
      return Optional.of(ReplayFile.parse(unsent == null ? shared.read(round.id()) : unsent, games))
          // A copy of another round's file is no replay of this one.
          .filter(file -> file.round().equals(Optional.of(round.id())))
          .filter(file -> file.rules().id().equals(round.board().game()));
    } catch (BadDataException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** On the disk thread. */
  private void saveLocally(UUID round, byte[] replay) {
    waiting.put(round, replay);
    try {
      local.write(round, replay);
    } catch (IOException unwritable) {
      // It waits in memory.
    }
    threads.screen().execute(this::deliver);
  }

  /** On the disk thread. */
  private void takeLeftovers() {
    try {
      for (Map.Entry<Path, UUID> file : local.list().entrySet()) {
        if (file.getKey().equals(local.fileOf(file.getValue()))) {
          waiting.put(file.getValue(), local.read(file.getValue()));
        } else {
          Files.deleteIfExists(file.getKey());
        }
      }
    } catch (IOException | BadDataException unreadable) {
      // They are there for the next start.
    }
  }

  private List<UUID> waitingRounds() {
    return List.of(waiting.keySet().toArray(new UUID[0]));
  }

  private void deliver() {
    List<UUID> all = waitingRounds();
    all.subList(0, Math.max(0, all.size() - MOST_WAITING)).forEach(this::stopWaiting);
    if (all.isEmpty() || delivering || seconds < nextTry || scores.waitingRounds() > 0) {
      return;
    }
    dropErased();
    List<UUID> due = waitingRounds().stream().filter(scores.rounds()::has).toList();
    delivering = true;
    threads
        .share()
        .execute(
            () -> {
              List<UUID> sent = due.stream().takeWhile(this::send).toList();
              threads.screen().execute(() -> noteSent(sent));
            });
  }

  /** On the thread for the share. */
  private boolean send(UUID round) {
    byte[] replay = waiting.get(round);
    try {
      // Where the share is away, a folder made in its place would swallow the replay.
      if (replay == null || !data.isThere()) {
        return false;
      }
      shared.write(round, replay);
      return true;
    } catch (IOException away) {
      return false;
    }
  }

  private void noteSent(List<UUID> sent) {
    delivering = false;
    sent.forEach(this::stopWaiting);
    delivered.addAll(sent);
    worthPruning |= !sent.isEmpty();
    nextTry = sent.isEmpty() ? seconds + SECONDS_BETWEEN_TRIES : 0;
    dropErased();
    deliver();
  }

  private void stopWaiting(UUID round) {
    waiting.remove(round);
    threads.disk().execute(() -> local.tryDeleting(round));
  }

  /** The teacher's station cannot erase what waits here, or what arrives a moment too late. */
  private void dropErased() {
    Predicate<UUID> gone = round -> !scores.rounds().has(round);
    if (scores.knowsEveryRound()) {
      waitingRounds().stream().filter(gone).forEach(this::stopWaiting);
    }
    for (UUID round : delivered.stream().filter(gone).toList()) {
      delivered.remove(round);
      threads.share().execute(() -> shared.tryDeleting(round));
    }
  }

  private void prune() {
    worthPruning = false;
    nextPruning = seconds + SECONDS_BETWEEN_PRUNINGS;
    List<Entry> rounds = scores.rounds().all().toList();
    threads
        .share()
        .execute(
            () -> {
              try {
                if (pruning.prune(data, rounds)) {
                  threads.screen().execute(() -> worthPruning = true);
                }
              } catch (IOException away) {
                // The next round that is played asks again.
              }
            });
  }
}
