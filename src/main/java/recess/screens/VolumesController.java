package recess.screens;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.ToggleSwitch;
import recess.text.Texts;

/** The volume sliders and the mute switch. Settings and the pause panel both include them. */
final class VolumesController {
  private Runnable disconnect = () -> {};

  @FXML private Slider music;
  @FXML private Slider effects;
  @FXML private Label musicValue;
  @FXML private Label effectsValue;
  @FXML private ToggleSwitch mute;

  void connect(Arcade arcade) {
    Preferences preferences = arcade.preferences();
    music.valueProperty().bindBidirectional(preferences.musicVolume);
    effects.valueProperty().bindBidirectional(preferences.effectsVolume);
    mute.selectedProperty().bindBidirectional(preferences.muted);
    disconnect =
        () -> {
          music.valueProperty().unbindBidirectional(preferences.musicVolume);
          effects.valueProperty().unbindBidirectional(preferences.effectsVolume);
          mute.selectedProperty().unbindBidirectional(preferences.muted);
        };
    showPercent(music, musicValue, arcade.texts());
    showPercent(effects, effectsValue, arcade.texts());
    // A sample at each step, since effects are not heard on these screens otherwise.
    effectsValue.textProperty().addListener((text, before, now) -> arcade.sound(ShellSound.MOVE));
  }

  void disconnect() {
    disconnect.run();
  }

  /** How to work whichever control has the focus. */
  Hint hint(Texts texts) {
    return music.getScene().getFocusOwner() instanceof Slider
        ? Hint.of(texts, "volume", KeyCode.LEFT, KeyCode.RIGHT)
        : Hint.of(texts, "select", KeyCode.ENTER);
  }

  private static void showPercent(Slider slider, Label label, Texts texts) {
    label
        .textProperty()
        .bind(
            slider
                .valueProperty()
                .map(value -> texts.get("percent", Math.round(value.doubleValue()))));
  }
}
