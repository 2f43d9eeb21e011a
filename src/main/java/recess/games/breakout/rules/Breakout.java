package recess.games.breakout.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Cue;
import recess.engine.Details;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Input;
import recess.engine.Mode;
import recess.engine.Outcome;
import recess.engine.Ranking;
import recess.engine.Result;
import recess.engine.Rng;
import recess.engine.Tick;
import recess.games.breakout.rules.wall.Court;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Reward;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallLayout;
import recess.games.breakout.rules.wall.WallSeries;

/** One round, in any mode: walls to break through, and three lives to do it with. */
public final class Breakout implements Game {
  public static final Mode CLASSIC = new Mode("classic", Ranking.MOST_POINTS, 2);
  public static final Mode TOUR = Mode.tour(1);
  public static final Mode ENDLESS = Mode.endless(1);
  public static final Mode SPRINT = Mode.sprint(1);
  public static final Mode TOGETHER = Mode.together(1);

  /** Those for one player. */
  public static final List<Mode> MODES = List.of(CLASSIC, TOUR, ENDLESS);

  private final Mode mode;
  private final WallSeries walls;
  private final Rng serves;
  private final PlayerState player;

  private final Set<Integer> passed = new HashSet<>();
  private WallLevel level;
  private Rally rally;
  private Reward lastReward = Reward.NONE;
  private Reward rewards = Reward.NONE;
  private int cleanWalls;
  private boolean lostBallHere;
  private int celebrationTicks;
  private int ticks;
  private boolean cheated;
  private boolean escaped;

  private Breakout(Mode mode, WallSeries walls, long seed, Assists assists) {
    this(
        mode,
        walls,
        seed,
        List.of(new Paddle(Lane.WHOLE, assists.oneSwitch())),
        assists.practice());
  }

  private Breakout(Mode mode, WallSeries walls, long seed, List<Paddle> paddles, boolean practice) {
    this.mode = mode;
    this.walls = walls;
    player = new PlayerState(paddles, practice, mode);
    serves = new Rng(seed);
    level = build(1);
    paddles.forEach(paddle -> paddle.move(0, widthOf(paddle)));
    rally = new Rally(level, player, serves);
  }

  public static Breakout classic(List<WallLayout> designs, long seed, Assists assists) {
    return new Breakout(CLASSIC, new ClassicWalls(designs, seed), seed, assists);
  }

  public static Breakout stage(Mode mode, WallCourse course, long seed, Assists assists) {
    return new Breakout(mode, new StageWall(course, assists.oneSwitch()), seed, assists);
  }

  public static Breakout endless(long seed, Assists assists) {
    return new Breakout(ENDLESS, new EndlessWalls(seed, assists.practice(), 1), seed, assists);
  }

  /** The endless mode's walls, with no lives to lose. */
  public static Breakout sprint(long seed, Assists assists) {
    return new Breakout(SPRINT, new EndlessWalls(seed, assists.practice(), 1), seed, assists);
  }

  public static Breakout together(long seed, Assists assists, boolean partnerHasSwitch) {
    return new Breakout(
        TOGETHER,
        new EndlessWalls(seed, assists.practice(), BreakoutTuning.TOGETHER_PADDLE_SHARE),
        seed,
        List.of(
            new Paddle(Lane.FIRST, assists.oneSwitch()), new Paddle(Lane.SECOND, partnerHasSwitch)),
        assists.practice());
  }

  /** Whether a mode's walls come one after another without end. */
  public static boolean hasWaves(Mode mode) {
    return mode.isEndless() || mode.isSprint() || mode.isTogether();
  }

  @Override
  public void tick(Input input, Consumer<Cue> cues) {
    ticks++;
    obeyCheats(input, cues);
    for (Paddle paddle : player.paddles()) {
      paddle.obey(input, rally, widthOf(paddle));
    }
    if (!rally.isThrough()) {
      play(input, cues);
    } else if (--celebrationTicks == 0) {
      enterNext(cues);
    }
  }

  @Override
  public Optional<Outcome> outcome() {
    boolean over = escaped || player.lives() == 0 || isOutOfTime();
    return over ? Optional.of(escaped ? Outcome.WON : Outcome.LOST) : Optional.empty();
  }

  @Override
  public Result resultAs(Outcome outcome) {
    Details details =
        Details.NONE
            .with("levelsPassed", passed.size())
            .with(hasWaves(mode) ? Mode.WAVE : "level", level.number())
            .with("livesLeft", player.lives())
            .with("rubblePoints", rewards.rubble())
            .with("levelBonus", rewards.levelBonus())
            .with("timeBonus", rewards.timeBonus())
            .with("careBonus", rewards.careBonus());
    for (BreakoutCount count : BreakoutCount.values()) {
      if (count != BreakoutCount.PASSES || mode.isTogether()) {
        details = details.with(count.detail(), player.tally().of(count));
      }
    }
    return new Result(outcome, score(), Tick.toSeconds(ticks), details);
  }

  public Mode mode() {
    return mode;
  }

  public boolean isClassic() {
    return mode.equals(CLASSIC);
  }

  public PlayerState player() {
    return player;
  }

  public WallLevel level() {
    return level;
  }

  public Rally rally() {
    return rally;
  }

  /** The level that follows a breakthrough, as it will begin. */
  public Optional<WallLevel> nextLevel() {
    return walls.isLast(level.number()) ? Optional.empty() : Optional.of(build(level.number() + 1));
  }

  /** What the latest breakthrough paid. */
  public Reward lastReward() {
    return lastReward;
  }

  public boolean hasPassed(int levelNumber) {
    return passed.contains(levelNumber);
  }

  /** Whether any time has passed. */
  public boolean hasBegun() {
    return ticks > 0;
  }

  public boolean cheated() {
    return cheated;
  }

  @Override
  public int score() {
    return player.tally().of(BreakoutCount.BLOCK_POINTS)
        + player.tally().of(BreakoutCount.TRICK_POINTS)
        + rewards.total();
  }

  private boolean isOutOfTime() {
    return level.isOutOfTime() && !rally.isThrough();
  }

  private double widthOf(Paddle paddle) {
    return paddle.plainWidth(level.course()) * player.boosts().widthFactor();
  }

  private static Cue cueFor(PowerUp powerUp, double x) {
    return Cue.at(BreakoutCue.of(powerUp), x, BreakoutTuning.PADDLE_TOP);
  }

  private void play(Input input, Consumer<Cue> cues) {
    boolean wasInSpurt = level.isInSpurt();
    for (Drop drop : level.tick(player.paddles())) {
      player.collect(drop.powerUp());
      player.tally().add(BreakoutCount.POWER_UPS, 1);
      cues.accept(cueFor(drop.powerUp(), drop.x()));
    }
    if (level.isInSpurt() && !wasInSpurt) {
      cues.accept(Cue.of(BreakoutCue.SPURT));
    }
    if (!rally.isWaiting() && player.boosts().runDown()) {
      cues.accept(Cue.at(BreakoutCue.BOOST_OVER, player.paddle().x(), BreakoutTuning.PADDLE_TOP));
    }
    boolean eventful = rally.tick(input, cues);
    player.tally().tick(cues);
    for (Paddle paddle : player.paddles()) {
      paddle.switchScheme().ifPresent(scheme -> scheme.foresee(this, eventful));
    }
    switch (rally.state()) {
      case WAITING, FLYING -> {}
      case STUCK -> rally = new Rally(level, player, serves);
      case LOST -> loseBall();
      case THROUGH -> breakThrough(cues);
    }
    if (isOutOfTime()) {
      cues.accept(Cue.of(BreakoutCue.TIME_UP));
    }
  }

  private void loseBall() {
    player.loseBall();
    lostBallHere = true;
    if (player.lives() > 0) {
      rally = new Rally(level, player, serves);
    }
  }

  private void breakThrough(Consumer<Cue> cues) {
    passed.add(level.number());
    player.tally().endChain(cues);
    cleanWalls = lostBallHere ? 0 : cleanWalls + 1;
    lastReward = level.reward(walls.careBonus(player.lives(), cleanWalls));
    rewards = rewards.plus(lastReward);
    celebrationTicks = Tick.fromSeconds(BreakoutTuning.CELEBRATION_SECONDS);
    // A stage waits for its celebration, in which the stars in the bar fill.
    escaped = !mode.hasTourRules() && walls.isLast(level.number());
    cues.accept(Cue.at(BreakoutCue.BREAKTHROUGH, rally.ball().x(), Court.FAR_WALL));
  }

  private void enterNext(Consumer<Cue> cues) {
    if (walls.isLast(level.number())) {
      escaped = true;
    } else {
      enter(level.number() + 1, cues);
    }
  }

  private void enter(int number, Consumer<Cue> cues) {
    level = build(number);
    lostBallHere = false;
    rally = new Rally(level, player, serves);
    cues.accept(new Cue(BreakoutCue.NEW_LEVEL, Field.WIDTH / 2, Field.HEIGHT / 2, number));
  }

  private WallLevel build(int number) {
    return new WallLevel(number, walls.course(number), walls.terms(number));
  }

  private void obeyCheats(Input input, Consumer<Cue> cues) {
    if (input.pressed().isEmpty() || input.pressed().stream().noneMatch(Action::isCheat)) {
      return;
    }
    cheated = true;
    if (input.wasPressed(BreakoutMove.ADD_LIFE)) {
      player.collect(PowerUp.LIFE);
      cues.accept(cueFor(PowerUp.LIFE, player.paddle().x()));
    }
    if (input.wasPressed(BreakoutMove.SLOW_BALL)) {
      player.boosts().cheat(PowerUp.SLOW);
      cues.accept(cueFor(PowerUp.SLOW, player.paddle().x()));
    }
    if (input.wasPressed(BreakoutMove.LENGTHEN_PADDLE)) {
      player.boosts().cheat(PowerUp.WIDE);
      cues.accept(cueFor(PowerUp.WIDE, player.paddle().x()));
    }
    Optional<BreakoutMove> jump =
        BreakoutMove.JUMPS.stream()
            .filter(move -> input.wasPressed(move) && move.belongsTo(mode))
            .findFirst();
    if (jump.isPresent()) {
      enter(BreakoutMove.JUMPS.indexOf(jump.get()) + 1, cues);
    } else if (input.wasPressed(BreakoutMove.SKIP_LEVEL)) {
      enterNext(cues);
    }
  }
}
