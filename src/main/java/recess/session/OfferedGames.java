package recess.session;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import recess.classroom.Classroom;
import recess.classroom.tournament.Contests;
import recess.classroom.tournament.Tournament;
import recess.classroom.tournament.TournamentRound;
import recess.courses.LevelState;
import recess.courses.LevelStores;
import recess.courses.Listing;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.policy.Policy;
import recess.policy.School;

/** The games that the policy offers: which are open now, and what the player last chose in each. */
public final class OfferedGames {
  private final List<Cartridge<?>> games;
  private final List<Cartridge<?>> withoutAlcohol;
  private final School school;
  private final Classroom classroom;
  private final Preferences preferences;
  private final LevelStores levels;

  public OfferedGames(
      List<Cartridge<?>> games,
      School school,
      Classroom classroom,
      Preferences preferences,
      LevelStores levels) {
    this.levels = levels;
    this.games = games;
    withoutAlcohol = games.stream().<Cartridge<?>>map(Cartridge::withoutAlcohol).toList();
    this.school = school;
    this.classroom = classroom;
    this.preferences = preferences;
  }

  public List<Cartridge<?>> all() {
    Policy policy = school.policy();
    return (policy.showsAlcohol() ? games : withoutAlcohol)
        .stream().filter(game -> policy.offers(game.id())).toList();
  }

  public Optional<Cartridge<?>> withId(String id) {
    return all().stream().filter(game -> game.id().equals(id)).findFirst();
  }

  /** False while a teacher has closed the game, or runs a session without it. */
  public boolean isOpen(Cartridge<?> game) {
    return !classroom.lesson().closed().contains(game.id())
        && classroom.session().map(plan -> plan.offers(game.id())).orElse(true);
  }

  /** Whether a teacher has opened every stage. */
  public boolean areToursOpen() {
    return classroom.lesson().toursOpen();
  }

  public List<Cartridge<?>> open() {
    return all().stream().filter(this::isOpen).toList();
  }

  /** When a teacher ended the challenge, by the share's clock. */
  public Optional<Instant> endOf(Contest contest) {
    return classroom.contests().endOf(contest.challenge());
  }

  /** The teacher's challenge, while its game is open. */
  public Optional<Contest> openContest() {
    return contest().filter(contest -> isOpen(contest.game()));
  }

  /** The tournament to offer. One that is over gives way to a challenge. */
  public Optional<Tournament> tournament() {
    return openContest().isPresent() ? contests().running() : contests().offered();
  }

  /** The game of a tournament's round, if it is offered here under the same rules. */
  public Optional<Cartridge<?>> gameOf(TournamentRound round) {
    return withId(round.game()).filter(game -> modeOf(round).isPresent());
  }

  /** The mode of such a round. A pupil's level is named by its id, and has to be looked up. */
  public Optional<Mode> modeOf(TournamentRound round) {
    String id = round.mode().id();
    return withId(round.game())
        .flatMap(game -> game.rules().anyMode(id).or(() -> shownLevel(game, id)))
        .filter(
            mode ->
                mode.rulesVersion() == round.mode().rulesVersion()
                    && mode.ranking() == round.mode().ranking());
  }

  /** Where no teacher has to approve it, a level is shown at once. */
  public LevelState stateOf(Listing listing) {
    LevelState state = levels.gallery().stateOf(listing);
    return state == LevelState.WAITING && !school.policy().levelsWait(levels.isShare())
        ? LevelState.SHOWN
        : state;
  }

  /** The level of the gallery that is played in a mode, if it is shown. */
  public Optional<Listing> shownListing(String modeId) {
    return levels.gallery().listings().stream()
        .filter(listing -> listing.modeId().equals(modeId) && stateOf(listing) == LevelState.SHOWN)
        .findFirst();
  }

  /** Whether the teacher's challenge or tournament needs the gallery to be read. */
  public boolean namesALevel() {
    return classroom.lesson().challenge().filter(set -> Mode.namesCourse(set.mode())).isPresent()
        || contests().offered().stream()
            .flatMap(tournament -> tournament.rounds().stream())
            .anyMatch(round -> round.mode().isCourse());
  }

  private Optional<Mode> shownLevel(Cartridge<?> game, String modeId) {
    return shownListing(modeId)
        .filter(listing -> listing.game().equals(game.id()))
        .flatMap(levels.gallery()::open)
        .map(shared -> game.rules().modeOf(shared.level().course()));
  }

  public Contests contests() {
    return classroom.contests();
  }

  /** The teacher's challenge, if there is one and its game is offered here. */
  public Optional<Contest> contest() {
    return classroom
        .lesson()
        .challenge()
        .flatMap(
            challenge ->
                withId(challenge.game())
                    .flatMap(
                        game ->
                            game.rules()
                                .mode(challenge.mode())
                                .or(() -> shownLevel(game, challenge.mode()))
                                .map(mode -> new Contest(challenge, game, mode))));
  }

  public Mode modeOf(Cartridge<?> game) {
    return choice(game, ".mode").flatMap(game.rules()::mode).orElse(game.rules().modes().get(0));
  }

  public void chooseMode(Cartridge<?> game, Mode mode) {
    preferences.change(settings -> settings.withChoice(game.id() + ".mode", mode.id()));
  }

  public String lookOf(Cartridge<?> game) {
    return choice(game, ".look").filter(game.looks()::contains).orElse(game.looks().get(0));
  }

  public void chooseLook(Cartridge<?> game, String look) {
    preferences.change(settings -> settings.withChoice(game.id() + ".look", look));
  }

  Optional<String> chosenSkin(Cartridge<?> game) {
    return choice(game, ".skin");
  }

  public void chooseSkin(Cartridge<?> game, String skin) {
    preferences.change(settings -> settings.withChoice(game.id() + ".skin", skin));
  }

  private Optional<String> choice(Cartridge<?> game, String question) {
    return Optional.ofNullable(preferences.settings().choices().get(game.id() + question));
  }
}
