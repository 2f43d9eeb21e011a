package recess.games.coordinator.rules;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import recess.engine.Assists;
import recess.engine.Cue;
import recess.engine.Details;
import recess.engine.Field;
import recess.engine.Input;
import recess.engine.Maths;
import recess.engine.Mode;
import recess.engine.Outcome;
import recess.engine.Result;
import recess.engine.Rng;
import recess.engine.RoundSpec;
import recess.engine.Tick;
import recess.engine.TourStage;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RallyIdea;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.WavePlan;

/**
 * A stage of the tour, or wave after wave: points for the middle of the road and what lies on it.
 */
public final class RoadRally extends Drive {
  public static final Mode TOUR = Mode.tour(1);
  public static final Mode ENDLESS = Mode.endless(1);

  public static final Mode TOGETHER = Mode.together(1);

  public static final Mode SPRINT = Mode.sprint(1);

  private final RallyRoute route;

  /** Empty on a stage. */
  private final Optional<WavePlan> waves;

  /** The score at which a stage's finish line ends the round. */
  private final int enough;

  private final List<RallyDriver> drivers;
  private final RallyHearts hearts = new RallyHearts();
  private final Map<RallyTally, Integer> tally = new EnumMap<>(RallyTally.class);
  private int lap = 1;
  private double nextStep;
  private int ticksInMiddle;
  private double turboEnds;
  private double boost;
  private boolean steered;
  private boolean finished;
  private boolean isLevel;

  RoadRally(RallyRoute route, Optional<WavePlan> waves, int enough, Assists assists) {
    super(
        route.roads().stream().map(RouteRoad::steering).toList(),
        route.roads().stream().map(RouteRoad::road).toList(),
        assists);
    this.route = route;
    this.waves = waves;
    this.enough = enough;
    drivers =
        IntStream.range(0, cars().size())
            .mapToObj(i -> new RallyDriver(cars().get(i), route.roads().get(i).things()))
            .toList();
    nextStep = route.lines().get(0) + RallyTuning.PAID_STEP;
  }

  /**
   * No seed is used: a stage is the same for everybody. Practice repeats it up to the first star.
   */
  public static RoadRally onStage(TourStage<RallyCourse> stage, Assists assists) {
    int laps = assists.practice() ? Integer.MAX_VALUE : 1;
    RallyRoute route =
        new RallyRoute(
            lap -> stage.course(),
            laps,
            Steering.alone(2, assists),
            new Rng(stage.id().hashCode()));
    return new RoadRally(
        route, Optional.empty(), assists.practice() ? stage.starScores().get(0) : 0, assists);
  }

  /** Somebody's level has no stars. As the first modes are, it is won by staying on the road. */
  public static RoadRally onLevel(RallyCourse course, RoundSpec spec) {
    RallyRoute route =
        new RallyRoute(lap -> course, 1, Steering.alone(2, spec.assists()), new Rng(spec.seed()));
    RoadRally rally = new RoadRally(route, Optional.empty(), 0, spec.assists());
    rally.isLevel = true;
    return rally;
  }

  /** The endless mode, two together, or a sprint. */
  public static RoadRally inWaves(RoundSpec spec) {
    Assists assists = spec.assists();
    boolean isSprint = spec.mode().isSprint();
    WavePlan plan = isSprint ? RallyTuning.SPRINT_WAVES : RallyTuning.ENDLESS_WAVES;
    List<Steering> steerings =
        spec.mode().isTogether()
            ? Steering.together(spec)
            : Steering.alone(isSprint ? 1 : 2, assists);
    Rng rng = new Rng(spec.seed());
    RallyWaves courses = new RallyWaves(plan, assists.practice(), rng.fork());
    return new RoadRally(
        new RallyRoute(courses::course, Integer.MAX_VALUE, steerings, rng),
        Optional.of(plan),
        0,
        assists);
  }

  @Override
  public void tick(Input input, Consumer<Cue> cues) {
    steered |= !input.held().isEmpty();
    boost = Maths.approach(boost, isTurbo() ? 1 : 0, Tick.SECONDS / RallyTuning.SECONDS_TO_TURBO);
    driveTo(distanceIn(Tick.SECONDS), input, cues);
    route.layAheadOf(distance());
    if (ticksDriven() == 0) {
      return;
    }
    for (RallyDriver driver : drivers) {
      driver.arriveAt(distance());
      ticksInMiddle += driver.isInMiddle() ? 1 : 0;
      driver.meetAt(distance()).forEach(thing -> meet(driver, thing, cues));
      if (driver.isLongOffAt(distance())) {
        loseHeart(driver, cues);
      }
    }
    for (; nextStep <= distance(); nextStep += RallyTuning.PAID_STEP) {
      drivers.forEach(driver -> payStep(driver, cues));
    }
    if (hearts.left() == 0) {
      cues.accept(Cue.of(CoordinatorCue.KNOCKED_OUT));
    } else if (progress() == 1) {
      crossLine(cues);
    }
  }

  @Override
  public Optional<Outcome> outcome() {
    if (hearts.left() == 0) {
      return Optional.of(Outcome.LOST);
    }
    if (!finished) {
      return Optional.empty();
    }
    boolean strayed =
        shareOff().filter(off -> off >= CoordinatorTuning.WINNING_PERCENT).isPresent();
    return Optional.of(strayed ? Outcome.LOST : Outcome.WON);
  }

  @Override
  public Result resultAs(Outcome outcome) {
    Details details =
        Details.NONE
            .with("offLeft", percent(cars().get(0).ticksOff()))
            .with("offRight", percent(cars().get(cars().size() - 1).ticksOff()))
            .with(RallyTally.IN_MIDDLE, percent((double) ticksInMiddle / cars().size()))
            .with("slips", slipCount())
            .with("roads", cars().size());
    for (RallyTally counted : RallyTally.values()) {
      details = counted.addTo(details, count(counted));
    }
    return new Result(
        outcome, score(), seconds(), isEndless() ? details.with(Mode.WAVE, lap) : details);
  }

  @Override
  public int score() {
    return count(RallyTally.ROAD_POINTS)
        + count(RallyTally.MIDDLE_POINTS)
        + count(RallyTally.PRIZE_POINTS);
  }

  @Override
  public double distanceIn(double seconds) {
    return distance()
        + seconds * route.speedAt(lap, distance()) * Maths.lerp(1, RallyTuning.TURBO_PACE, boost);
  }

  @Override
  public List<Double> lines() {
    return route.lines();
  }

  @Override
  public double progress() {
    return route.shareOf(lap, distance());
  }

  public RallyRoute route() {
    return route;
  }

  /** From left to right. */
  public List<RallyDriver> drivers() {
    return drivers;
  }

  public boolean isEndless() {
    return waves.isPresent();
  }

  /** What a wave is about. Empty on a stage. */
  public Optional<RallyIdea> ideaOf(int wave) {
    return waves.map(plan -> plan.ideaOf(wave));
  }

  /** Counted from 1. In the endless mode, each lap is a wave. */
  public int lap() {
    return lap;
  }

  /** Empty where none can be lost: on a stage, in a sprint and in practice. */
  public Optional<RallyHearts> hearts() {
    return waves.filter(plan -> plan.hasHearts() && !assists().practice()).map(plan -> hearts);
  }

  /** In per cent of the time driven. Empty where it does not decide the round. */
  public Optional<Double> shareOff() {
    return isLevel && !assists().practice()
        ? Optional.of(percent(cars().stream().mapToInt(Car::ticksOff).average().orElse(0)))
        : Optional.empty();
  }

  public boolean isTurbo() {
    return distance() < turboEnds;
  }

  public boolean areAllInMiddle() {
    return drivers.stream().allMatch(RallyDriver::isInMiddle);
  }

  public int count(RallyTally counted) {
    return tally.getOrDefault(counted, 0);
  }

  private void payStep(RallyDriver driver, Consumer<Cue> cues) {
    if (driver.car().isOff()) {
      return;
    }
    pay(driver, RallyTally.ROAD_POINTS, RallyTuning.ROAD_POINTS);
    if (driver.isInMiddle()) {
      int both = areAllInMiddle() ? RallyTuning.BOTH_IN_MIDDLE_BONUS : 0;
      pay(driver, RallyTally.MIDDLE_POINTS, RallyTuning.MIDDLE_BONUS + both);
    }
    if (driver.streak().grow(driver.isInMiddle())) {
      cues.accept(cueAt(driver.car(), CoordinatorCue.MULTIPLIER, driver.streak().multiplier()));
    }
  }

  private void meet(RallyDriver driver, RoadThing thing, Consumer<Cue> cues) {
    int points = pay(driver, RallyTally.PRIZE_POINTS, RallyTuning.pointsFor(thing.kind()));
    cues.accept(cueAt(driver.car(), cueFor(thing.kind()), points));
    switch (thing.kind()) {
      case COIN -> add(RallyTally.COINS, 1);
      case GEM -> add(RallyTally.GEMS, 1);
      case RING -> passRing(driver, thing, cues);
      case TURBO -> turboEnds = thing.at() + RallyTuning.TURBO_LENGTH;
      case HEART -> hearts.gain();
      case RAMP -> {
        add(RallyTally.JUMPS, 1);
        driver.car().jumpAt(distance());
      }
      case CONE, SHEEP -> {
        add(RallyTally.BUMPS, 1);
        driver.streak().setBackAt(distance());
        loseHeart(driver, cues);
      }
    }
  }

  private static CoordinatorCue cueFor(RoadThing.Kind kind) {
    return switch (kind) {
      case COIN -> CoordinatorCue.COIN;
      case GEM -> CoordinatorCue.GEM;
      case RING -> CoordinatorCue.RING;
      case TURBO -> CoordinatorCue.TURBO;
      case RAMP -> CoordinatorCue.JUMP;
      case HEART -> CoordinatorCue.HEART_WON;
      case CONE -> CoordinatorCue.CONE;
      case SHEEP -> CoordinatorCue.SHEEP;
    };
  }

  private void passRing(RallyDriver driver, RoadThing ring, Consumer<Cue> cues) {
    driver.noteRing(ring);
    if (drivers.stream().allMatch(any -> any.tookRingBeside(ring))) {
      int points = 0;
      for (RallyDriver each : drivers) {
        points += pay(each, RallyTally.PRIZE_POINTS, RallyTuning.TWIN_BONUS);
      }
      add(RallyTally.TWIN_RINGS, 1);
      cues.accept(
          new Cue(CoordinatorCue.TWIN_RINGS, Field.WIDTH / 2, CoordinatorTuning.SIGHT, points));
    }
  }

  private void loseHeart(RallyDriver driver, Consumer<Cue> cues) {
    if (hearts().isPresent() && hearts.loseAt(seconds())) {
      cues.accept(cueAt(driver.car(), CoordinatorCue.HEART_LOST, 0));
    }
  }

  private void crossLine(Consumer<Cue> cues) {
    // A round without a key gets no star, and practice must not end without one.
    finished = isLevel || (!isEndless() && score() >= enough && (steered || !assists().practice()));
    if (finished) {
      cues.accept(Cue.of(CoordinatorCue.FINISH));
      return;
    }
    if (isEndless()) {
      add(RallyTally.PRIZE_POINTS, RallyTuning.WAVE_BONUS * lap);
    }
    lap++;
    cues.accept(Cue.of(CoordinatorCue.LAP));
  }

  /** A car that is alone earns for both hands, so that it can reach the same stars. */
  private int pay(RallyDriver driver, RallyTally account, int plainPoints) {
    int turbo = isTurbo() ? RallyTuning.TURBO_MULTIPLIER : 1;
    int points = plainPoints * driver.streak().multiplier() * turbo * (drivers.size() == 1 ? 2 : 1);
    add(account, points);
    return points;
  }

  private void add(RallyTally counted, int amount) {
    tally.merge(counted, amount, Integer::sum);
  }

  private double percent(double scoredTicks) {
    return hundredths(100 * scoredTicks / Math.max(1, ticksDriven()));
  }
}
