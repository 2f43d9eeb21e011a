package recess.engine;

import java.util.Set;

/** A player made of code. It watches one game and can only hold keys, as a person can. */
@FunctionalInterface
public interface Bot {
  /** The actions held during the coming tick. To press one again, let it go for a tick. */
  Set<Action> hold();
}
