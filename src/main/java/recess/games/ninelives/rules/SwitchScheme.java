package recess.games.ninelives.rules;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import recess.engine.Input;
import recess.engine.Switch;
import recess.engine.Tick;

/**
 * Play with one switch. An arrow sweeps round the standing cat, a press sends the cat that way, and
 * the next press stops it. All that is safe to do on the way happens by itself.
 */
public final class SwitchScheme {
  private @Nullable Arrow arrow;
  private @Nullable Errand errand;
  private int ticksUntilArrow;

  /** There while the cat stands and waits for a press. */
  public Optional<Arrow> arrow() {
    return Optional.ofNullable(arrow);
  }

  public boolean isWalking() {
    return errand != null;
  }

  /** What the cat is walking to, unless it just goes straight on. */
  public Optional<Lead> chosen() {
    return errand == null ? Optional.empty() : errand.lead();
  }

  /** Plays one tick. */
  Wish read(Input input, NineLives game) {
    if (input.wasPressed(Switch.PRESS)) {
      press(game);
    }
    Optional<Prompt> prompt = game.prompt();
    boolean arrives = errand != null && prompt.filter(errand::isFor).isPresent();
    boolean acts = arrives || prompt.filter(each -> isSafe(each, game.level())).isPresent();
    Optional<Spot> direction =
        errand == null || arrives ? Optional.empty() : errand.step(game.cat(), game.level());
    if (errand != null && direction.isEmpty()) {
      reset();
    } else if (errand == null && !game.cat().isFrozen()) {
      sweep(game);
    }
    return new Wish(direction.orElse(Spot.ZERO), acts);
  }

  /** The cat stops by itself. A press that was meant to stop it must not send it off again. */
  void reset() {
    errand = null;
    arrow = null;
    ticksUntilArrow = Tick.fromSeconds(Tuning.ARROW_DELAY_SECONDS);
  }

  private void press(NineLives game) {
    if (errand != null) {
      errand = null;
    } else if (arrow != null) {
      errand = Errand.shownBy(arrow, game);
      arrow = null;
    }
  }

  private void sweep(NineLives game) {
    Cat cat = game.cat();
    if (ticksUntilArrow > 0) {
      ticksUntilArrow--;
    } else if (arrow != null && !arrow.hasGoneRound()) {
      arrow.tick();
    } else if (cat.speed() == 0) {
      arrow = new Arrow(cat.spot(), cat.heading(1) + Tuning.ARROW_HEAD_START, Leads.around(game));
    }
  }

  /** Only a flower can be the wrong thing to pick up. */
  private static boolean isSafe(Prompt prompt, Level level) {
    return level != Level.ZOMBIE || prompt.kind() != Prompt.Kind.PICK_UP;
  }
}
