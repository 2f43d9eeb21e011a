package recess.game;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import recess.engine.Cue;
import recess.engine.Game;
import recess.engine.Input;
import recess.engine.Round;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;

/** A round with its keys and its view. Its inputs are recorded. */
public final class RunningRound<G extends Game> {
  private static final double LONGEST_ANIMATION_STEP = 0.1;

  private final Round<G> round;
  private final Recorder keys;
  private final GameView view;

  public RunningRound(Round<G> round, Supplier<Input> keys, GameView view) {
    this.round = round;
    this.keys = new Recorder(round, keys);
    this.view = view;
  }

  /** Advances by one frame's time, has its cues sounded, and draws. */
  public void playFrame(long nanos, Consumer<Cue> sound) {
    if (view.isReady()) {
      round.advance(nanos, keys, sound.andThen(view::onCue));
    }
    view.draw(round.blend(), Math.min(nanos / 1e9, LONGEST_ANIMATION_STEP));
  }

  /** Plays on unseen and unheard, for some ticks or to the end. */
  public void skip(int ticks) {
    for (int tick = 0; tick < ticks && !round.isOver(); tick++) {
      round.tick(keys.get(), cue -> {});
    }
  }

  public Round<G> round() {
    return round;
  }

  public GameView view() {
    return view;
  }

  public Optional<Replay> replay() {
    return keys.replay();
  }
}
