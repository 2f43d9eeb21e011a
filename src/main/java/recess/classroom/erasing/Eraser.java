package recess.classroom.erasing;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import recess.classroom.roster.Pupil;
import recess.classroom.roster.Roster;
import recess.classroom.roster.RosterFiles;
import recess.classroom.tournament.NoticeFiles;
import recess.scores.Entry;
import recess.scores.Erasures;
import recess.scores.KnownRounds;
import recess.scores.store.ScoreFolder;
import recess.storage.BadDataException;
import recess.storage.Damage;
import recess.storage.Folders;
import recess.text.Phrase;

/**
 * Plans an erasing from a complete reading, has every {@link NameStore} carry it out, and finishes
 * one that was cut short, done by an older release, or undone by a backup. It belongs to the share
 * thread.
 */
public final class Eraser {
  private static final Logger LOG = Logger.getLogger(Eraser.class.getName());

  /** The stores are asked again after so many refreshes, two minutes. */
  private static final int REFRESHES_BETWEEN_CHECKS = 60;

  /** How often a store of copies is asked again. After that, the names are forgotten. */
  private static final int MOST_RETRIES = 3;

  private record Retry(NameStore store, Erasing erasing, int left) {}

  private final ScoreFolder scores;
  private final RosterFiles roster;
  private final List<NameStore> stores;
  private final List<Retry> retries = new ArrayList<>();
  private final Set<Damage> logged = new HashSet<>();
  private Erasures finished = Erasures.NONE;
  private Set<Pupil> unerasable = Set.of();
  private int refreshes;

  public Eraser(ScoreFolder scores, RosterFiles roster, NoticeFiles notices) {
    this.scores = scores;
    this.roster = roster;
    stores = NameStores.of(scores, roster, notices);
    scores.onErasedFound(
        rounds ->
            stores.forEach(
                store ->
                    log(
                        run(
                            store,
                            new Erasing(scores.orders().lastRead(), List.of(), rounds, false),
                            MOST_RETRIES))));
  }

  /** Reads everything afresh. Fails if any file cannot be read. */
  public Survey survey() throws IOException {
    scores.prepare();
    Instant now = Folders.tryWriting(scores.data().scores()).truncatedTo(ChronoUnit.MILLIS);
    Roster pupils = roster.readWhole();
    KnownRounds rounds = new KnownRounds();
    rounds.nameBy(pupils::named);
    scores.readWhole().forEach(rounds::add);
    return new Survey(rounds, pupils, roster.damage(), now);
  }

  public ErasePlan plan(Survey survey, Selection selection) throws IOException {
    Erasures orders =
        new Erasures(RosterFiles.withAllIds(selection.orders(survey), survey.roster()));
    List<Entry> rounds = survey.rounds().all().filter(orders::covers).toList();
    Erasing erasing = new Erasing(orders, linesCoveredBy(orders), rounds, true);
    List<Path> files = new ArrayList<>();
    int levels = 0;
    for (NameStore store : stores) {
      levels += store.levelsToDelete(erasing);
      store
          .filesToDelete(erasing)
          .forEach(file -> files.add(scores.data().root().relativize(file)));
    }
    return new ErasePlan(
        erasing,
        survey.roster().pupils().stream().filter(pupil -> orders.coversPupil(pupil.id())).toList(),
        files,
        levels);
  }

  /** Reads everything once more, and refuses if that would take more than the teacher was shown. */
  public List<Damage> erase(Selection selection, ErasePlan shown)
      throws IOException, BadDataException {
    ErasePlan plan = plan(survey(), selection);
    if (plan.takesMoreThan(shown)) {
      throw new BadDataException(Phrase.of("erase.changed"));
    }
    return erase(plan);
  }

  /**
   * Once the orders are stored, any station can finish the work.
   *
   * @return the files that could not be changed
   */
  public List<Damage> erase(ErasePlan plan) throws IOException {
    Erasing erasing = plan.erasing();
    List<Damage> failures = new ArrayList<>();
    stores.stream()
        .filter(NameStore::holdsCopies)
        .forEach(store -> failures.addAll(run(store, erasing, 0)));
    scores.orders().add(erasing.orders().orders());
    // Only now, since nothing may be tried again for an erasing that never began.
    if (!failures.isEmpty()) {
      stores.stream()
          .filter(NameStore::holdsCopies)
          .forEach(store -> retries.add(new Retry(store, erasing.later(), MOST_RETRIES)));
    }
    stores.stream()
        .filter(store -> !store.holdsCopies())
        .forEach(store -> failures.addAll(run(store, erasing, 0)));
    return failures;
  }

  /** Call it after each reading of the roster. */
  public void finish() throws IOException {
    Erasures orders = scores.orders().lastRead();
    boolean due = ++refreshes % REFRESHES_BETWEEN_CHECKS == 0;
    if (due) {
      List<Retry> waiting = List.copyOf(retries);
      retries.clear();
      waiting.forEach(retry -> log(run(retry.store(), retry.erasing(), retry.left() - 1)));
    }
    if (!orders.isEmpty()
        && (due || !orders.equals(finished) || !unerasable.containsAll(linesCoveredBy(orders)))) {
      Erasing erasing = new Erasing(orders, linesStillStored(orders), List.of(), false);
      for (NameStore store : stores) {
        List<Damage> failures = run(store, erasing, MOST_RETRIES);
        if (!failures.isEmpty()) {
          scores.data().requireNotAway();
          log(failures);
        }
      }
      finished = orders;
      unerasable = Set.copyOf(linesCoveredBy(orders));
    }
  }

  /** Less those that were dealt with, and those whose name is on the list again. */
  private List<Pupil> linesStillStored(Erasures orders) throws IOException {
    if (!unerasable.containsAll(linesCoveredBy(orders))) {
      // The teacher's station has most likely overwritten them since they were read.
      roster.lists().readAgain();
    }
    Set<String> listed =
        roster.lastRead().pupils().stream().map(Pupil::nameKey).collect(Collectors.toSet());
    return linesCoveredBy(orders).stream()
        .filter(line -> !unerasable.contains(line) && !listed.contains(line.nameKey()))
        .toList();
  }

  private List<Pupil> linesCoveredBy(Erasures orders) {
    return roster.lists().lastRead().stream()
        .filter(line -> orders.coversPupil(line.id()))
        .toList();
  }

  private List<Damage> run(NameStore store, Erasing erasing, int retriesLeft) {
    List<Damage> failures = new ArrayList<>();
    NameStore.attempt(scores.data().root(), () -> failures.addAll(store.erase(erasing)), failures);
    if (!failures.isEmpty() && store.holdsCopies() && retriesLeft > 0) {
      retries.add(new Retry(store, erasing, retriesLeft));
    }
    return failures;
  }

  private void log(List<Damage> failures) {
    failures.stream()
        .filter(logged::add)
        .forEach(failure -> LOG.warning("Not erased: " + failure.describe()));
  }
}
