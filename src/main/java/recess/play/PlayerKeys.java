package recess.play;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import recess.engine.Action;
import recess.engine.Input;

/** Turns the keyboard into one input a tick. A tap counts even if it is over before the tick. */
public final class PlayerKeys implements Supplier<Input> {
  private final Keyboard keyboard;
  private final List<Binding> bindings;
  private final Set<Action> clicked = new HashSet<>();

  public PlayerKeys(Keyboard keyboard, List<Control> controls) {
    this.keyboard = keyboard;
    this.bindings = controls.stream().flatMap(control -> control.bindings().stream()).toList();
  }

  /** Presses an action once without a key. */
  public void tap(Action action) {
    clicked.add(action);
  }

  @Override
  public Input get() {
    Set<Action> pressed = new HashSet<>(clicked);
    Set<Action> held = new HashSet<>();
    for (Binding binding : bindings) {
      if (keyboard.wasTapped(binding)) {
        pressed.add(binding.action());
      }
      if (keyboard.isDown(binding)) {
        held.add(binding.action());
      }
    }
    held.addAll(pressed);
    clicked.clear();
    keyboard.forgetTaps();
    return new Input(held, pressed);
  }
}
