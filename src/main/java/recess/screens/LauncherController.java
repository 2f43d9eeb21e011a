package recess.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import recess.paint.ArtView;
import recess.play.Cartridge;
import recess.play.Layouts;
import recess.text.Texts;

/** The first screen: a card for each game. */
final class LauncherController implements ScreenController {
  private final Arcade arcade;
  private final Navigator navigator;
  private final List<GameCardController> cards = new ArrayList<>();
  private Cartridge<?> chosen;

  @FXML private ArtView logo;
  @FXML private HBox shelf;
  @FXML private Button scoresButton;
  @FXML private Button quitButton;

  LauncherController(Arcade arcade, Navigator navigator, Cartridge<?> chosen) {
    this.arcade = arcade;
    this.navigator = navigator;
    this.chosen = chosen;
  }

  @FXML
  void initialize() {
    logo.show(new Logo());
    Styles.show(quitButton, !arcade.policy().kiosk());
    for (Cartridge<?> game : arcade.games()) {
      GameCardController card =
          new GameCardController(arcade, game, () -> navigator.showStart(game, Optional.empty()));
      Parent node = Layouts.load("game-card", card, arcade.texts());
      node.focusedProperty()
          .addListener((focus, before, focused) -> chosen = focused ? game : chosen);
      cards.add(card);
      shelf.getChildren().add(node);
    }
  }

  @Override
  public String layout() {
    return "launcher";
  }

  @Override
  public List<String> place() {
    return List.of();
  }

  @Override
  public List<Hint> hints() {
    Texts texts = arcade.texts();
    return Hint.withFullScreen(
        arcade,
        Hint.of(texts, "choose", KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN),
        Hint.of(texts, "open", KeyCode.ENTER),
        Hint.of(texts, "scores", KeyCode.H),
        Hint.of(texts, "settings", KeyCode.S));
  }

  @Override
  public Node firstFocus() {
    return shelf.getChildren().get(arcade.games().indexOf(chosen));
  }

  /** There is nothing behind the launcher, and one Esc too many must not close the arcade. */
  @Override
  public void back() {
    firstFocus().requestFocus();
  }

  @Override
  public boolean onKey(KeyCode key) {
    switch (key) {
      case H -> showScores();
      case S -> showSettings();
      case UP, DOWN -> {
        arcade.sound(ShellSound.MOVE);
        boolean onCard = firstFocus().equals(shelf.getScene().getFocusOwner());
        (onCard ? scoresButton : firstFocus()).requestFocus();
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void onShown() {
    arcade.speaker().music(ShellSound.MUSIC);
    arcade.scores().refresh();
  }

  @Override
  public void onScoresChanged() {
    cards.forEach(GameCardController::showBest);
  }

  @FXML
  void showScores() {
    navigator.showScores(chosen, arcade.modeOf(chosen), () -> navigator.showLauncher(chosen));
  }

  @FXML
  void showSettings() {
    navigator.showSettings(() -> navigator.showLauncher(chosen));
  }

  @FXML
  void quit() {
    navigator.quit();
  }
}
