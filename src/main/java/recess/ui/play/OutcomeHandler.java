package recess.ui.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import recess.engine.Game;
import recess.game.Cartridge;
import recess.game.RunningRound;
import recess.input.Key;
import recess.ui.api.Screen;

/** What becomes of a round, and where the player goes from it. */
public interface OutcomeHandler {
  default void onBegin() {}

  /**
   * Takes the field's rounds, which have just ended. Returns what follows once their last effects
   * have played.
   */
  <G extends Game> Runnable onEnd(Cartridge<G> game, List<RunningRound<G>> rounds);

  /** Asked before each frame. Once it is false, the round ends with the score so far. */
  default boolean goesOn() {
    return true;
  }

  /** In real time, where the round has to end at a set moment. */
  default OptionalDouble secondsLeft() {
    return OptionalDouble.empty();
  }

  /** If not, a restart ends the round with the score so far. */
  default boolean allowsRestart() {
    return true;
  }

  /** Leads straight back to an editor, with no pause and no question. */
  default Optional<Key> keyToLeave() {
    return Optional.empty();
  }

  void playAgain();

  void leave();

  /** Panels like those that it will open, for a rehearsal. */
  default List<Screen> likelyPanels() {
    return List.of();
  }
}
