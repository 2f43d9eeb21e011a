package recess.engine;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one game in fixed ticks, whatever the frame rate. */
public final class Round<G extends Game> {
  /** After a stall the game resumes where it stood: a frozen machine must not cost a life. */
  static final long LONGEST_FRAME_NANOS = 100_000_000L;

  /**
   * Even a mode without a clock ends at last, so that a forgotten machine is freed. In practice,
   * each press starts this time anew.
   */
  public static final int LONGEST_ROUND_SECONDS = 30 * 60;

  private static final long NANOS_PER_SECOND = 1_000_000_000L;

  private final Rulebook<G> rules;
  private final RoundSpec spec;
  private final G game;
  private final OptionalInt secondsAllowed;
  private @Nullable Result result;
  private boolean cheated;
  private boolean touched;
  private long ticks;
  private long ticksTowardLimit;

  /** Time not yet played, in billionths of a tick, so that no rounding error builds up. */
  private long unplayed;

  /** Refuses a spec of another game, rules version or stage, which these rules cannot play. */
  public Round(Rulebook<G> rules, RoundSpec spec) {
    if (!spec.game().equals(rules.id()) || !rules.canPlay(spec.mode())) {
      throw new IllegalArgumentException("these rules of " + rules.id() + " cannot play " + spec);
    }
    this.rules = rules;
    this.spec = spec;
    this.game =
        rules
            .newGame()
            .apply(
                new RoundSpec(
                    spec.game(),
                    rules.basisOf(spec.mode()),
                    spec.seed(),
                    spec.assists(),
                    spec.partnerHasSwitch()));
    secondsAllowed = FriendModes.secondsOf(spec.mode());
  }

  /** Plays as many ticks as fit into the time that one frame took, asking for input at each. */
  public void advance(long frameNanos, Supplier<Input> keys, Consumer<Cue> cues) {
    long frame = Math.min(frameNanos, LONGEST_FRAME_NANOS);
    unplayed += frame * Tick.PER_SECOND * spec.assists().speed() / Assists.FULL_SPEED;
    while (unplayed >= NANOS_PER_SECOND && !isOver()) {
      unplayed -= NANOS_PER_SECOND;
      tick(keys.get(), cues);
    }
  }

  /** Plays one tick, unless the round is over. */
  public void tick(Input keys, Consumer<Cue> cues) {
    if (isOver()) {
      return;
    }
    Input input = heard(keys);
    for (Action action : input.pressed()) {
      cheated |= action.isCheat();
    }
    touched |= !input.held().isEmpty();
    game.tick(input, cues);
    ticks++;
    ticksTowardLimit =
        spec.assists().practice() && !input.pressed().isEmpty() ? 0 : ticksTowardLimit + 1;
    result = game.result().map(this::withStars).orElse(null);
    if (result == null && secondsLeft().equals(OptionalDouble.of(0))) {
      Result soFar = game.resultIfAbandoned();
      result = new Result(Outcome.WON, soFar.score(), soFar.seconds(), soFar.details());
    }
    if (Tick.toSeconds(ticksTowardLimit) >= LONGEST_ROUND_SECONDS) {
      abandon();
    }
  }

  /** Ends the round early. A round that is over already keeps its result. */
  public void abandon() {
    if (result == null) {
      result = withStars(game.resultIfAbandoned());
    }
  }

  /** How far time has gone from the previous tick to the latest, 0 to 1, for smooth drawing. */
  public double blend() {
    return isOver() ? 1 : (double) unplayed / NANOS_PER_SECOND;
  }

  /** The time played so far, as the rules count it. */
  public double seconds() {
    return Tick.toSeconds(ticks);
  }

  /** Until a duel or a party round is cut off. To last that long wins it. */
  public OptionalDouble secondsLeft() {
    return secondsAllowed.isPresent()
        ? OptionalDouble.of(secondsAllowed.getAsInt() - seconds())
        : OptionalDouble.empty();
  }

  /** The points so far, or at the end. */
  public int score() {
    return result == null ? game.score() : result.score();
  }

  public long ticks() {
    return ticks;
  }

  public boolean isOver() {
    return result != null;
  }

  public Optional<Result> result() {
    return Optional.ofNullable(result);
  }

  public boolean cheated() {
    return cheated;
  }

  /** Whether the player has pressed anything at all. */
  public boolean touched() {
    return touched;
  }

  public Rulebook<G> rules() {
    return rules;
  }

  public RoundSpec spec() {
    return spec;
  }

  public G game() {
    return game;
  }

  private Input heard(Input keys) {
    boolean hasSwitch = spec.assists().oneSwitch();
    return spec.mode().isTogether()
        ? Partner.join(
            heard(Partner.firstOf(keys), hasSwitch),
            heard(Partner.secondOf(keys), spec.partnerHasSwitch()))
        : heard(keys, hasSwitch);
  }

  private static Input heard(Input keys, boolean hasSwitch) {
    return hasSwitch ? Switch.only(keys) : keys;
  }

  private Result withStars(Result plain) {
    return rules
        .stage(spec.mode())
        .map(
            stage ->
                stage.judge(
                    plain,
                    spec.mode().stage(),
                    touched ? TourStage.mostStars(cheated, spec.assists()) : 0))
        .orElse(plain);
  }
}
