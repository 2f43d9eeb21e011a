package recess.screens;

import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.ToggleSwitch;
import recess.scores.ScoreBook;
import recess.text.Texts;

/** Volumes and full screen, and what is wrong with the score folder if anything is. */
final class SettingsController implements ScreenController {
  private final Arcade arcade;
  private final Texts texts;
  private final Runnable back;

  @FXML private Parent volumes;
  @FXML private VolumesController volumesController;
  @FXML private ToggleSwitch fullScreen;
  @FXML private Node fullScreenRow;
  @FXML private Label trouble;

  SettingsController(Arcade arcade, Runnable back) {
    this.arcade = arcade;
    this.texts = arcade.texts();
    this.back = back;
  }

  @FXML
  void initialize() {
    volumesController.connect(arcade);
    Styles.show(fullScreenRow, arcade.mayToggleFullScreen());
    fullScreen.selectedProperty().bindBidirectional(arcade.preferences().fullScreen);
    onScoresChanged();
  }

  @Override
  public String layout() {
    return "settings";
  }

  @Override
  public List<String> place() {
    return List.of(texts.get("place.settings"));
  }

  @Override
  public List<Hint> hints() {
    return Hint.withFullScreen(
        arcade,
        Hint.of(texts, "choose", KeyCode.UP, KeyCode.DOWN),
        volumesController.hint(texts),
        Hint.of(texts, "back", KeyCode.ESCAPE));
  }

  @Override
  public Node firstFocus() {
    return volumes.lookup("#music");
  }

  @FXML
  @Override
  public void back() {
    back.run();
  }

  @Override
  public void onHidden() {
    volumesController.disconnect();
    fullScreen.selectedProperty().unbindBidirectional(arcade.preferences().fullScreen);
  }

  @Override
  public void onScoresChanged() {
    ScoreBook scores = arcade.scores();
    List<String> lines = new ArrayList<>();
    scores.writeTrouble().ifPresent(cause -> lines.add(texts.get("settings.not-saving", cause)));
    if (!scores.damage().isEmpty()) {
      lines.add(texts.get("settings.damage", scores.damage().size()));
    }
    trouble.setText(String.join("\n", lines));
    Styles.show(trouble, !lines.isEmpty());
  }
}
