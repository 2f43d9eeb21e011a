package recess.ui.play;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import recess.game.Readout;
import recess.input.ShellAction;
import recess.session.PlayerControls;
import recess.session.Preferences;
import recess.text.Texts;
import recess.ui.parts.VolumeSlider;

/** The bar above the field. Nothing in it takes the focus, so the arrows stay with the game. */
final class PlayBarController {

  @FXML private Button helpButton;
  @FXML private Button restartButton;
  @FXML private Button endButton;
  @FXML private Label helpKey;
  @FXML private Label restartKey;
  @FXML private Label quieterKey;
  @FXML private Label louderKey;
  @FXML private Label endKey;
  @FXML private Slider music;
  @FXML private Label title;
  @FXML private ReadoutRow readouts;

  void connect(
      PlayController<?> play,
      String gameTitle,
      Optional<Node> gamesControl,
      PlayerControls controls,
      Texts texts) {
    Preferences preferences = controls.preferences();
    helpKey.setText(controls.keyName(ShellAction.HELP, texts));
    restartKey.setText(controls.keyName(ShellAction.RESTART, texts));
    quieterKey.setText(controls.keyName(ShellAction.QUIETER, texts));
    louderKey.setText(controls.keyName(ShellAction.LOUDER, texts));
    endKey.setText(controls.keyName(ShellAction.END, texts));

    title.setText(gameTitle);
    helpButton.setOnAction(click -> play.help());
    restartButton.setOnAction(click -> play.askAbout(ShellAction.RESTART));
    endButton.setOnAction(click -> play.askAbout(ShellAction.END));
    showVolume(preferences);
    VolumeSlider.onMove(music, volume -> preferences.change(now -> now.withMusicVolume(volume)));
    gamesControl.ifPresent(readouts.getChildren()::add);
  }

  /** In place of the game's title. */
  void showStage(String number, Node stars) {
    title.setText(number);
    title.setGraphic(stars);
  }

  void show(List<Readout> figures) {
    readouts.show(figures);
  }

  void showVolume(Preferences preferences) {
    VolumeSlider.show(music, preferences.settings().musicVolume());
  }

  void stepMusic(int direction) {
    music.adjustValue(music.getValue() + direction * music.getBlockIncrement());
  }
}
