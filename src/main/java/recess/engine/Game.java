package recess.engine;

import java.util.Optional;
import java.util.function.Consumer;

/** One round's state and rules. The same seed and inputs always lead to the same result. */
public interface Game {
  /** Advances by one {@link Tick}. Not called again once there is a result. */
  void tick(Input input, Consumer<Cue> cues);

  /** Empty until the round is over. */
  Optional<Result> result();

  /** What the round is worth if it is ended now: always lost, and never more than playing on. */
  Result resultIfAbandoned();
}
