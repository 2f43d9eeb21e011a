package recess.session;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import recess.classroom.roster.Pupil;
import recess.courses.CourseFile;
import recess.courses.CourseFormat;
import recess.courses.Draft;
import recess.courses.Drafts;
import recess.courses.Gallery;
import recess.courses.LevelState;
import recess.courses.LevelStores;
import recess.courses.Listing;
import recess.courses.SharedLevel;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.engine.course.Course;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.replays.ReplayBook;
import recess.scores.Entry;
import recess.scores.KnownRounds;
import recess.scores.SortedRounds;
import recess.text.Phrase;

/** The gallery and the drafts, for whoever is playing. */
public record ClassLevels(PlayerProgress player, LevelStores stores, ReplayBook replays) {
  public Gallery gallery() {
    return stores.gallery();
  }

  /** Those on offer that have an editor. */
  public List<Cartridge<?>> games() {
    return player.games().all().stream().filter(game -> game.editor().isPresent()).toList();
  }

  /** Those in which a level can be made just now. */
  public List<Cartridge<?>> editable() {
    return games().stream()
        .filter(
            game -> player.controls().policy().levels().editors() && player.games().isOpen(game))
        .toList();
  }

  /** Newest first. It looks at every round, so keep the answer until something changes. */
  public List<GalleryItem> items() {
    KnownRounds rounds = player.scores().rounds();
    Map<String, Long> plays =
        rounds
            .all()
            .filter(round -> Mode.namesCourse(round.board().mode()))
            .collect(Collectors.groupingBy(round -> round.board().mode(), Collectors.counting()));
    Map<String, Cartridge<?>> offered =
        games().stream().collect(Collectors.toMap(Cartridge::id, game -> game));
    List<GalleryItem> items = new ArrayList<>();
    for (Listing listing : gallery().listings()) {
      Cartridge<?> game = offered.get(listing.game());
      if (game != null) {
        // A round that is not known yet has only just been played.
        Optional<Instant> shared = rounds.withId(listing.round()).map(Entry::time);
        long others = plays.getOrDefault(listing.modeId(), 0L) - shared.stream().count();
        items.add(
            new GalleryItem(
                listing,
                game,
                player.games().stateOf(listing),
                shared.orElse(Instant.MAX),
                others));
      }
    }
    items.sort(GalleryItem.NEWEST_FIRST);
    return items;
  }

  /** The maker's round, under the name that it has now. Empty if a teacher has hidden that. */
  public Optional<Entry> makerOf(SharedLevel level) {
    return Optional.of(player.scores().rounds().withId(level.round().id()).orElse(level.round()))
        .filter(round -> !round.tags().hidden());
  }

  /** Of a copy of somebody else's level. Empty once they have been erased. */
  public Optional<Entry> firstMakerOf(SharedLevel copy) {
    return gallery().listings().stream()
        .filter(listing -> listing.level().equals(copy.level().original()))
        .flatMap(listing -> player.scores().rounds().withId(listing.round()).stream())
        .min(SortedRounds.OLDEST_FIRST)
        .filter(
            first ->
                !first.tags().hidden()
                    && makerOf(copy)
                        .filter(maker -> maker.playerKey().equals(first.playerKey()))
                        .isEmpty());
  }

  /** The title of the level that a stored round was on. Empty once that has been erased. */
  public Optional<String> titleIn(String modeId) {
    return gallery().listings().stream()
        .filter(listing -> listing.modeId().equals(modeId))
        .findFirst()
        .flatMap(gallery()::open)
        .map(shared -> shared.level().title());
  }

  public boolean isOwn(Listing listing) {
    return player.scores().rounds().withId(listing.round()).filter(player::owns).isPresent();
  }

  /** Where a level stands in the gallery, if it is there and its maker has not taken it out. */
  public Optional<LevelState> stateOf(Course course) {
    return gallery().listings().stream()
        .filter(listing -> listing.level().equals(course.id()))
        .map(player.games()::stateOf)
        .filter(state -> state != LevelState.WITHDRAWN)
        .max(Comparator.naturalOrder());
  }

  public List<Draft> drafts() {
    return stores.drafts().of(owners());
  }

  public void fetchDrafts() {
    stores.drafts().fetch(owners());
  }

  public boolean hasRoomForADraft() {
    return drafts().size() < Drafts.MOST;
  }

  public Workbench<?> begin(Cartridge<?> game, CourseFile level) {
    PlayerSession session = player.session();
    Optional<String> pupil = session.pupil().map(Pupil::id);
    return workbench(
        game,
        Draft.of(
            level, pupil.orElse(stores.guests()), pupil.isPresent() ? "" : session.guestName()));
  }

  public Workbench<?> goOnWith(Cartridge<?> game, Draft draft) {
    return workbench(game, stores.drafts().open(draft));
  }

  /** The listener hears where the level now stands, or why it was not shared. */
  public void share(
      Cartridge<?> game, Draft draft, Consumer<LevelState> done, Consumer<Phrase> refused) {
    Course course = draft.level().course();
    Optional<Replay> proof = draft.proof().flatMap(won -> won.replayOn(course, game.rules()));
    CourseFormat<?> format = game.editor().orElseThrow().format();
    if (course.title().isEmpty() || !player.session().allowsName(course.title())) {
      refused.accept(Phrase.of(course.title().isEmpty() ? "share.no-title" : "share.other-title"));
    } else if (proof.isEmpty()) {
      refused.accept(Phrase.of("share.not-beaten"));
    } else if (game.rules().stages().stream().map(format::copyOf).anyMatch(course::equals)) {
      refused.accept(Phrase.of("share.is-stage"));
    } else {
      // Whose it is is settled now: by the time that the share answers, they may have gone.
      Entry round =
          player.session().finishRound(proof.get().playOut(game.rules()), Optional.empty());
      gallery()
          .refresh(
              trouble ->
                  trouble
                      .map(cause -> Phrase.of("share.away"))
                      .or(
                          () ->
                              stateOf(course)
                                  .map(state -> Phrase.of("share.is-" + Ids.of(state.name()))))
                      .ifPresentOrElse(
                          refused, () -> add(draft.level(), round, proof.get(), done, refused)));
    }
  }

  /** The maker's round is the first on the level's board, and its replay the first ghost. */
  private void add(
      CourseFile level,
      Entry round,
      Replay proof,
      Consumer<LevelState> done,
      Consumer<Phrase> refused) {
    SharedLevel shared = new SharedLevel(level, player.scores().keep(round));
    replays.keep(shared.round(), proof);
    gallery()
        .add(
            shared,
            trouble ->
                trouble.ifPresentOrElse(
                    cause -> refused.accept(Phrase.of("share.away")),
                    () -> done.accept(player.games().stateOf(shared.listing()))));
  }

  private Workbench<?> workbench(Cartridge<?> game, Draft draft) {
    return new Workbench<>(game.editor().orElseThrow(), draft, stores.drafts()::save);
  }

  private Set<String> owners() {
    return player.session().pupilsIds().orElse(Set.of(stores.guests()));
  }
}
