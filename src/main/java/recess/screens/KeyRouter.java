package recess.screens;

import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;
import recess.play.Key;
import recess.play.KeyPlaces;
import recess.play.Keyboard;

/** Sends each key to where it belongs, so that all screens answer the keyboard alike. */
final class KeyRouter {
  private final Navigator navigator;
  private final Keyboard keyboard;
  private final Arcade arcade;

  KeyRouter(Navigator navigator, Keyboard keyboard, Arcade arcade) {
    this.navigator = navigator;
    this.keyboard = keyboard;
    this.arcade = arcade;
  }

  void listenTo(Scene scene) {
    scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, scene));
    scene.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (navigator.attendant().wake()) {
            event.consume();
          }
        });
    scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> keyboard.release(Key.of(event)));
    scene.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (keyboard.type(event.getCharacter()) == Keyboard.Stroke.STALE) {
            event.consume();
          }
        });
  }

  private void pressed(KeyEvent event, Scene scene) {
    KeyCode key = codeOf(event);
    Keyboard.Stroke stroke = keyboard.press(Key.of(event));
    if (navigator.attendant().wake()) {
      event.consume();
    } else if (callsTeacher(event)) {
      navigator.callTeacher();
      event.consume();
    } else if (!navigator.top().isListening()) {
      keyboard.disregardHeldKeys();
      event.consume();
    } else if (stroke == Keyboard.Stroke.STALE) {
      event.consume();
    } else if (stroke == Keyboard.Stroke.REPEAT && !key.isArrowKey() && key != KeyCode.TAB) {
      // Only typing and moving about repeat: a held Enter must not run through the screens.
      if (!(scene.getFocusOwner() instanceof TextField) || key == KeyCode.ENTER) {
        event.consume();
      }
    } else if (!isSystemShortcut(event) && handle(event, scene.getFocusOwner())) {
      event.consume();
    }
  }

  private static KeyCode codeOf(KeyEvent event) {
    return KeyPlaces.codeOf(event.getCode(), event.getText());
  }

  /** Home is for keyboards on which no key can be known as T, and desktops that keep Ctrl+Alt+T. */
  private static boolean callsTeacher(KeyEvent event) {
    KeyCode key = codeOf(event);
    return event.isControlDown() && event.isAltDown() && (key == KeyCode.T || key == KeyCode.HOME);
  }

  private static boolean isSystemShortcut(KeyEvent event) {
    return event.isAltDown() || event.isControlDown() || event.isMetaDown();
  }

  private boolean handle(KeyEvent event, @Nullable Node focused) {
    KeyCode key = codeOf(event);
    if (navigator.top().onKey(key)) {
      return true;
    }
    return switch (key) {
      case ESCAPE -> {
        arcade.sound(ShellSound.BACK);
        navigator.top().back();
        yield true;
      }
      case F11 -> {
        if (arcade.mayToggleFullScreen()) {
          arcade.preferences().fullScreen.set(!arcade.preferences().fullScreen.get());
        }
        yield true;
      }
      case ENTER, SPACE -> activate(focused);
      case TAB -> moveFocus(focused, event.isShiftDown() ? -1 : 1);
      case UP -> moveFocus(focused, -1);
      case DOWN -> moveFocus(focused, 1);
      case LEFT -> sideways(focused, -1);
      case RIGHT -> sideways(focused, 1);
      default -> false;
    };
  }

  /** Acts as the key goes down. JavaFX would wait for Space to come up, which feels slow. */
  private boolean activate(@Nullable Node focused) {
    if (focused instanceof ButtonBase button) {
      arcade.sound(ShellSound.SELECT);
      button.fire();
    } else if (focused instanceof ToggleSwitch toggle) {
      toggle.fire();
      arcade.sound(ShellSound.SELECT);
    } else {
      return false;
    }
    return true;
  }

  private boolean sideways(@Nullable Node focused, int step) {
    if (focused instanceof Sideways picker) {
      arcade.sound(ShellSound.MOVE);
      picker.step(step);
      return true;
    }
    return !(focused instanceof Slider || focused instanceof TextField) && moveFocus(focused, step);
  }

  private boolean moveFocus(@Nullable Node focused, int step) {
    if (FocusOrder.move(navigator.topRoot(), focused, step)) {
      arcade.sound(ShellSound.MOVE);
    }
    return true;
  }
}
