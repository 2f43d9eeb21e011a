package recess.games.blockcatcher.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import recess.engine.Cue;
import recess.engine.Details;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Input;
import recess.engine.Outcome;
import recess.engine.Result;
import recess.engine.Tick;

/** One round: a minute of catching falling blocks. */
public final class BlockCatcher implements Game {
  private static final int ROUND_TICKS = Tick.fromSeconds(Tuning.ROUND_SECONDS);

  private final Grip grip;
  private final Deque<Block> toCome;
  private final List<Block> inView = new ArrayList<>();
  private final Map<Kind, Integer> caught = new EnumMap<>(Kind.class);
  private final Bar bar = new Bar();
  private int missed;
  private int score;
  private int ticks;

  /** The blocks come in the order in which they appear. */
  BlockCatcher(Grip grip, List<Block> blocks) {
    this.grip = grip;
    this.toCome = new ArrayDeque<>(blocks);
  }

  @Override
  public void tick(Input input, Consumer<Cue> cues) {
    while (!toCome.isEmpty() && toCome.getFirst().dropTick() <= ticks) {
      inView.add(toCome.removeFirst());
    }
    ticks++;
    bar.steer(input.axis(Move.LEFT, Move.RIGHT));
    for (Block block : List.copyOf(inView)) {
      if (block.landingTick() == ticks) {
        land(block, cues);
      }
    }
    inView.removeIf(block -> block.bottomAt(ticks) - block.kind().size() > Field.HEIGHT);
    warnOfTheEnd(cues);
  }

  @Override
  public Optional<Result> result() {
    if (ticks < ROUND_TICKS) {
      return Optional.empty();
    }
    return Optional.of(resultAs(score >= Tuning.WINNING_SCORE ? Outcome.WON : Outcome.LOST));
  }

  @Override
  public Result resultIfAbandoned() {
    return resultAs(Outcome.LOST);
  }

  /** The blocks on the field, including missed ones on their way out. */
  public List<Block> blocks() {
    return Collections.unmodifiableList(inView);
  }

  public boolean isMissed(Block block) {
    return block.landingTick() <= ticks;
  }

  public Bar bar() {
    return bar;
  }

  public int score() {
    return score;
  }

  public int caught(Kind kind) {
    return caught.getOrDefault(kind, 0);
  }

  public int ticks() {
    return ticks;
  }

  public double secondsLeft() {
    return Tick.toSeconds(ROUND_TICKS - ticks);
  }

  Grip grip() {
    return grip;
  }

  private void land(Block block, Consumer<Cue> cues) {
    Kind kind = block.kind();
    if (!grip.catches(block, bar.x())) {
      missed++;
      cues.accept(Cue.at(Happening.MISS, block.x(), Tuning.BAR_TOP));
      return;
    }
    int before = score;
    inView.remove(block);
    caught.merge(kind, 1, Integer::sum);
    score += kind.points();
    cues.accept(new Cue(Happening.catchOf(kind), block.x(), Tuning.BAR_TOP, kind.points()));
    if (before < Tuning.WINNING_SCORE && score >= Tuning.WINNING_SCORE) {
      cues.accept(Cue.of(Happening.GOAL));
    } else if (!Medal.earnedBy(before).equals(Medal.earnedBy(score))) {
      cues.accept(Cue.of(Happening.MEDAL));
    }
  }

  private void warnOfTheEnd(Consumer<Cue> cues) {
    if (ticks % Tick.PER_SECOND == 0
        && secondsLeft() > 0
        && secondsLeft() <= Tuning.WARNING_SECONDS) {
      cues.accept(Cue.of(Happening.LAST_SECONDS));
    }
  }

  private Result resultAs(Outcome outcome) {
    Details details = Details.NONE;
    for (Kind kind : Kind.values()) {
      details = details.with(kind.detail(), caught(kind));
    }
    return new Result(outcome, score, Tick.toSeconds(ticks), details.with("missed", missed));
  }
}
