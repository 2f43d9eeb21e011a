package recess.engine;

import java.util.Optional;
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
  private final Mode mode;
  private final long seed;
  private final Assists assists;
  private final G game;
  private @Nullable Result result;
  private boolean cheated;
  private long ticksTowardLimit;

  /** Time not yet played, in billionths of a tick, so that no rounding error builds up. */
  private long unplayed;

  public Round(Rulebook<G> rules, Mode mode, long seed) {
    this(rules, mode, seed, Assists.NONE);
  }

  public Round(Rulebook<G> rules, Mode mode, long seed, Assists assists) {
    this.rules = rules;
    this.mode = mode;
    this.seed = seed;
    this.assists = assists;
    this.game = rules.newGame(mode, seed, assists);
  }

  /** Lets a bot play a whole round as fast as the machine can. */
  public static <G extends Game> Result simulate(
      Rulebook<G> rules, Mode mode, long seed, Skill skill) {
    Round<G> round = new Round<>(rules, mode, seed, skill.assists());
    Supplier<Input> keys = skill.play(round);
    while (!round.isOver()) {
      round.tick(keys.get(), cue -> {});
    }
    return round.result().orElseThrow();
  }

  /** Plays as many ticks as fit into the time that one frame took, asking for input at each. */
  public void advance(long frameNanos, Supplier<Input> keys, Consumer<Cue> cues) {
    long frame = Math.min(frameNanos, LONGEST_FRAME_NANOS);
    unplayed += frame * Tick.PER_SECOND * assists.speed() / Assists.FULL_SPEED;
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
    Input input = assists.oneSwitch() ? Switch.only(keys) : keys;
    for (Action action : input.pressed()) {
      cheated |= action.isCheat();
    }
    game.tick(input, cues);
    ticksTowardLimit = assists.practice() && !input.pressed().isEmpty() ? 0 : ticksTowardLimit + 1;
    result = game.result().orElse(null);
    if (Tick.toSeconds(ticksTowardLimit) >= LONGEST_ROUND_SECONDS) {
      abandon();
    }
  }

  /** Ends the round early. A round that is over already keeps its result. */
  public void abandon() {
    if (result == null) {
      result = game.resultIfAbandoned();
    }
  }

  /** How far time has gone from the previous tick to the latest, 0 to 1, for smooth drawing. */
  public double blend() {
    return isOver() ? 1 : (double) unplayed / NANOS_PER_SECOND;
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

  public Rulebook<G> rules() {
    return rules;
  }

  public Mode mode() {
    return mode;
  }

  public long seed() {
    return seed;
  }

  public Assists assists() {
    return assists;
  }

  public G game() {
    return game;
  }
}
