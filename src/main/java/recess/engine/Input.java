package recess.engine;

import java.util.Set;

/**
 * What the player does during one tick.
 *
 * @param held every action that is down, including one tapped and let go since the last tick
 * @param pressed the actions that went down since the last tick
 */
public record Input(Set<Action> held, Set<Action> pressed) {
  public static final Input NONE = new Input(Set.of(), Set.of());

  public Input {
    held = Set.copyOf(held);
    pressed = Set.copyOf(pressed);
  }

  /** Actions that were down already. */
  public static Input holding(Action... actions) {
    return new Input(Set.of(actions), Set.of());
  }

  /** Actions that go down in this tick. */
  public static Input pressing(Action... actions) {
    return new Input(Set.of(actions), Set.of(actions));
  }

  public boolean isHeld(Action action) {
    return held.contains(action);
  }

  public boolean wasPressed(Action action) {
    return pressed.contains(action);
  }

  /** Returns -1, 0 or 1. Opposite actions cancel out. */
  public int axis(Action negative, Action positive) {
    return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
  }
}
