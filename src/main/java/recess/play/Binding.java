package recess.play;

import java.util.List;
import javafx.scene.input.KeyCode;
import recess.engine.Action;

/**
 * The keys for one action.
 *
 * @param characters typing any of these taps the action, for keys whose code differs by layout
 */
public record Binding(Action action, List<KeyCode> keys, String characters) {
  public static Binding of(Action action, KeyCode... keys) {
    return new Binding(action, List.of(keys), "");
  }

  public Binding orTyping(String newCharacters) {
    return new Binding(action, keys, newCharacters);
  }
}
