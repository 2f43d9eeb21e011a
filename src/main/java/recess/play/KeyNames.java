package recess.play;

import javafx.scene.input.KeyCode;
import recess.engine.Ids;
import recess.text.Texts;

/** What is printed on a key. */
public final class KeyNames {
  private KeyNames() {}

  public static String of(KeyCode key, Texts texts) {
    return switch (key) {
      case LEFT -> "←";
      case RIGHT -> "→";
      case UP -> "↑";
      case DOWN -> "↓";
      case MINUS, SUBTRACT -> "−";
      case PLUS, ADD -> "+";
      case SPACE, ENTER, ESCAPE, CONTROL -> texts.get("key." + Ids.of(key.name()));
      default -> key.getName();
    };
  }
}
