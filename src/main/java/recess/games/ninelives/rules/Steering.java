package recess.games.ninelives.rules;

import java.util.HashSet;
import java.util.Set;
import recess.engine.Action;

/** Turns a direction into arrow keys. */
final class Steering {
  /** A key is held when the direction is within three sixteenths of a turn of its own. */
  private static final double THRESHOLD = StrictMath.sin(Math.PI / 8);

  private Steering() {}

  static Set<Action> keysFor(Spot direction) {
    Spot unit = direction.withLength(1);
    Set<Action> keys = new HashSet<>();
    if (Math.abs(unit.x()) > THRESHOLD) {
      keys.add(unit.x() < 0 ? Move.LEFT : Move.RIGHT);
    }
    if (Math.abs(unit.z()) > THRESHOLD) {
      keys.add(unit.z() < 0 ? Move.UP : Move.DOWN);
    }
    return keys;
  }
}
