package recess.screens;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import recess.text.Texts;

/** Asks whether anyone is still there, before the guest is forgotten. */
final class IdleController implements ScreenController {
  private final Texts texts;

  @FXML private Label countdown;

  IdleController(Arcade arcade) {
    texts = arcade.texts();
  }

  void show(long secondsLeft) {
    countdown.setText(texts.number(secondsLeft));
  }

  @Override
  public String layout() {
    return "idle";
  }

  @Override
  public List<String> place() {
    return List.of(texts.get("idle.heading"));
  }

  @Override
  public List<Hint> hints() {
    return List.of(Hint.of(texts, "stay", KeyCode.SPACE));
  }

  @Override
  public Node firstFocus() {
    return countdown;
  }

  /** Any key takes this panel away before it gets here. */
  @Override
  public void back() {}

  @Override
  public boolean keepsArcadeOpen() {
    return true;
  }
}
