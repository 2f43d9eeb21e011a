package recess.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.engine.course.Course;

/**
 * Everything needed to play a game without a window.
 *
 * @param id the name on the command line and in stored scores, such as {@code block-catcher}
 * @param modes those for one player. The first is the default
 * @param stages those of the tour, if the game has one
 * @param cues every cue that the rules can give
 * @param newGame takes every mode with every assist. Speed is the {@link Round}'s business
 * @param courseReader makes a level of its {@link Course#text}, if the game can play it
 */
public record Rulebook<G extends Game>(
    String id,
    List<Mode> modes,
    FriendModes withFriends,
    List<? extends TourStage<?>> stages,
    List<Action> actions,
    List<Cue.Kind> cues,
    Function<RoundSpec, G> newGame,
    Bots<G> bots,
    Function<String, Optional<Course>> courseReader) {

  /** For a game without an editor. */
  public Rulebook(
      String id,
      List<Mode> modes,
      FriendModes withFriends,
      List<? extends TourStage<?>> stages,
      List<Action> actions,
      List<Cue.Kind> cues,
      Function<RoundSpec, G> newGame,
      Bots<G> bots) {
    this(id, modes, withFriends, stages, actions, cues, newGame, bots, text -> Optional.empty());
  }

  /** For a game that has nothing of its own to say about friends. */
  public Rulebook(
      String id,
      List<Mode> modes,
      List<? extends TourStage<?>> stages,
      List<Action> actions,
      List<Cue.Kind> cues,
      Function<RoundSpec, G> newGame,
      Bots<G> bots) {
    this(id, modes, FriendModes.usualFor(modes), stages, actions, cues, newGame, bots);
  }

  /**
   * Makes a game's own bots.
   *
   * @param casual reacts in about 400 ms and makes errors
   * @param expert plays as well as the keys allow
   * @param oneSwitch says when it wants to press the switch. A delayed press does so, a little late
   * @param partnersSwitch the same for the second of two who play together
   */
  public record Bots<G>(
      BiFunction<G, Rng, Bot> casual,
      BiFunction<G, Rng, Bot> expert,
      Function<G, BooleanSupplier> oneSwitch,
      Function<G, BooleanSupplier> partnersSwitch) {
    public Bots(
        BiFunction<G, Rng, Bot> casual,
        BiFunction<G, Rng, Bot> expert,
        Function<G, BooleanSupplier> oneSwitch) {
      this(casual, expert, oneSwitch, game -> () -> false);
    }
  }

  /** One of the modes for one player. */
  public Optional<Mode> mode(String modeId) {
    return anyMode(modeId).filter(modes::contains);
  }

  /** A mode for one player or for friends. */
  public Optional<Mode> anyMode(String modeId) {
    return Stream.concat(modes.stream(), withFriends.all().stream())
        .filter(mode -> mode.id().equalsIgnoreCase(modeId))
        .findFirst();
  }

  /** The mode that the game itself plays, and for which it has keys and words. */
  public Mode basisOf(Mode mode) {
    return FriendModes.secondsOf(mode).isPresent() ? withFriends.basis() : mode;
  }

  public Optional<Mode> tour() {
    return mode(Mode.TOUR);
  }

  /** The stage that a mode names, if it is the tour. */
  public Optional<TourStage<?>> stage(Mode mode) {
    return mode.isTour() ? Optional.of(stages.get(mode.stage() - 1)) : Optional.empty();
  }

  /** Every mode for one player, and the tour once for each of its stages. */
  public List<Mode> modesAndStages() {
    return modes.stream()
        .flatMap(
            mode ->
                mode.isTour()
                    ? IntStream.rangeClosed(1, stages.size()).mapToObj(mode::atStage)
                    : Stream.of(mode))
        .toList();
  }

  /** The mode in which somebody's level is played. */
  public Mode modeOf(Course course) {
    Mode tour = tour().orElseThrow();
    return new Mode(
        Mode.idFor(course.id()), tour.ranking(), tour.rulesVersion(), 0, Optional.of(course));
  }

  public boolean canPlay(Mode mode) {
    return mode.course()
        .map(this::modeOf)
        .map(mode::equals)
        .orElseGet(() -> everyMode().contains(mode));
  }

  /** All that these rules can play, but for the levels that people make. */
  public List<Mode> everyMode() {
    return Stream.concat(modesAndStages().stream(), withFriends.all().stream()).toList();
  }

  /** With the second player's, where two play together. */
  public List<Action> actionsIn(Mode mode) {
    List<Action> own = actions.stream().filter(action -> action.belongsTo(basisOf(mode))).toList();
    return mode.isTogether()
        ? Stream.concat(own.stream(), own.stream().<Action>map(Partner::new)).toList()
        : own;
  }
}
