package recess.engine;

import java.util.List;
import java.util.Optional;

/** Everything needed to play a game without a window. */
public interface Rulebook<G extends Game> {
  /** The name on the command line and in stored scores, such as {@code block-catcher}. */
  String id();

  /** Raised by any change that alters results, so that unlike rounds never share a board. */
  int version();

  /** The first is the default. */
  List<Mode> modes();

  List<Action> actions();

  G newGame(Mode mode, long seed);

  /** A bot that reacts in about 400 ms and makes errors. */
  Bot casualBot(G game, Rng rng);

  /** A bot that plays as well as the keys allow. */
  Bot expertBot(G game, Rng rng);

  default Optional<Mode> mode(String id) {
    return modes().stream().filter(mode -> mode.id().equalsIgnoreCase(id)).findFirst();
  }
}
