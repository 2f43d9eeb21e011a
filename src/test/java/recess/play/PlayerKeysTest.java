package recess.play;

import static org.assertj.core.api.Assertions.assertThat;
import static recess.engine.TapGame.Move.FINISH;
import static recess.engine.TapGame.Move.TAP;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import recess.engine.Input;

class PlayerKeysTest {
  private final Keyboard keyboard = new Keyboard();
  private final PlayerKeys keys =
      new PlayerKeys(
          keyboard,
          List.of(
              Control.of(
                  "all",
                  Binding.of(TAP, KeyCode.SPACE, KeyCode.UP),
                  Binding.of(FINISH, KeyCode.DIGIT2).orTyping("é"))));

  @Test
  void aHeldKeyIsPressedOnceHoweverOftenItRepeats() {
    keyboard.press(KeyCode.SPACE);
    assertThat(keys.get()).isEqualTo(Input.pressing(TAP));
    assertThat(keys.get()).isEqualTo(Input.holding(TAP));
    assertThat(keyboard.press(KeyCode.SPACE)).isEqualTo(Keyboard.Stroke.REPEAT);
    assertThat(keys.get()).isEqualTo(Input.holding(TAP));
  }

  @Test
  void aTapShorterThanATickCountsOnce() {
    keyboard.press(KeyCode.SPACE);
    keyboard.release(KeyCode.SPACE);
    assertThat(keys.get()).isEqualTo(Input.pressing(TAP));
    assertThat(keys.get()).isEqualTo(Input.NONE);
  }

  @Test
  void noKeySticksAfterTheFocusIsLost() {
    keyboard.press(KeyCode.SPACE);
    keyboard.releaseAll();
    assertThat(keys.get()).isEqualTo(Input.NONE);
    assertThat(keyboard.press(KeyCode.SPACE)).isEqualTo(Keyboard.Stroke.FRESH);
  }

  @Test
  void aKeyHeldFromAnEarlierScreenSteersButIsNoPress() {
    keyboard.press(KeyCode.SPACE);
    keyboard.disregardHeldKeys();
    assertThat(keyboard.press(KeyCode.SPACE)).isEqualTo(Keyboard.Stroke.STALE);
    assertThat(keyboard.type(" ")).isEqualTo(Keyboard.Stroke.STALE);
    assertThat(keys.get()).isEqualTo(Input.holding(TAP));
  }

  @Test
  void anActionStaysHeldWhileEitherOfItsKeysIsDown() {
    keyboard.press(KeyCode.SPACE);
    keyboard.press(KeyCode.UP);
    keyboard.release(KeyCode.SPACE);
    keyboard.forgetTaps();
    assertThat(keys.get()).isEqualTo(Input.holding(TAP));
  }

  @Test
  void aKeyWithoutACodeWorksByItsCharacterAndDoesNotRepeat() {
    keyboard.press(KeyCode.UNDEFINED);
    keyboard.type("é");
    assertThat(keys.get()).isEqualTo(Input.pressing(FINISH));
    keyboard.press(KeyCode.UNDEFINED);
    keyboard.type("é");
    assertThat(keys.get()).isEqualTo(Input.NONE);
  }
}
