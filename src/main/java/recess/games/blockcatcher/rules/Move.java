package recess.games.blockcatcher.rules;

import recess.engine.Action;

/** What the player can do. */
public enum Move implements Action {
  LEFT,
  RIGHT
}
