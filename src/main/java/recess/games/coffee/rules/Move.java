package recess.games.coffee.rules;

import recess.engine.Action;

/** What the player can do. */
public enum Move implements Action {
  POUR,
  SLOWER,
  FASTER
}
