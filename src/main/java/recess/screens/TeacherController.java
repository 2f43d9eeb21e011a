package recess.screens;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import recess.school.Policy;
import recess.school.PolicyReport;
import recess.text.Texts;

/** The teacher's screen: what is in force, and the only way out of a kiosk. */
final class TeacherController implements ScreenController {
  private final Arcade arcade;
  private final Navigator navigator;
  private final Texts texts;

  @FXML private Label noPin;
  @FXML private Label policyFile;
  @FXML private Label games;
  @FXML private Label hours;
  @FXML private Label turn;
  @FXML private Label dataFolder;
  @FXML private Button backButton;
  @FXML private Button newTurnButton;

  TeacherController(Arcade arcade, Navigator navigator) {
    this.arcade = arcade;
    this.navigator = navigator;
    this.texts = arcade.texts();
  }

  @FXML
  void initialize() {
    Policy policy = arcade.policy();
    PolicyReport report = arcade.school().report();
    Styles.show(noPin, policy.pin().isEmpty());
    policyFile.setText(report.file().map(Path::toString).orElse(texts.get("teacher.none")));
    String titles =
        arcade.games().stream()
            .map(game -> game.texts(texts).get("title"))
            .collect(Collectors.joining(", "));
    games.setText(report.isBroken() ? texts.get("teacher.none") : titles);
    hours.setText(
        policy.hours().spans().isEmpty()
            ? texts.get("teacher.no-limit")
            : policy.hours().toString());
    turn.setText(
        policy.sessionMinutes() == 0
            ? texts.get("teacher.no-limit")
            : texts.get("teacher.minutes", policy.sessionMinutes()));
    dataFolder.setText(arcade.school().dataFolder().toString());
    Styles.show(newTurnButton, policy.sessionMinutes() > 0);
  }

  @Override
  public String layout() {
    return "teacher";
  }

  @Override
  public List<String> place() {
    return List.of(texts.get("place.teacher"));
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        Hint.of(texts, "choose", KeyCode.LEFT, KeyCode.RIGHT),
        Hint.of(texts, "select", KeyCode.ENTER),
        Hint.of(texts, "back", KeyCode.ESCAPE));
  }

  @Override
  public Node firstFocus() {
    return backButton;
  }

  @FXML
  @Override
  public void back() {
    navigator.closeTop();
  }

  @Override
  public boolean keepsArcadeOpen() {
    return true;
  }

  @FXML
  void startNewTurn() {
    navigator.attendant().startNewTurn();
    navigator.showLauncher();
  }

  @FXML
  void exit() {
    navigator.quit();
  }
}
