package recess.ui.play;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.UP;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.input.Key;
import recess.input.ShellAction;
import recess.policy.Link;
import recess.ui.api.Hint;
import recess.ui.api.Interruption;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Scroller;
import recess.ui.controls.Styles;
import recess.ui.parts.RulesController;

/** The rules and keys, over a round that waits. */
final class HelpController extends Screen {

  private final Presentation presentation;
  private final InputSource source;
  private final Runnable whenFocusLost;
  private final Cartridge<?> game;
  private final Mode mode;
  private final Runnable afterwards;

  @FXML private Pane veil;
  @FXML private Scroller reading;
  @FXML private Label premise;
  @FXML private Node linksRow;
  @FXML private FlowPane links;
  @FXML private RulesController rulesController;

  HelpController(
      ScreenContext context,
      Cartridge<?> game,
      Mode mode,
      Presentation presentation,
      InputSource source,
      Runnable afterwards,
      Runnable whenFocusLost) {
    super(context, "help", Optional.of(game));
    this.game = game;
    this.mode = mode;
    this.presentation = presentation;
    this.source = source;
    this.afterwards = afterwards;
    this.whenFocusLost = whenFocusLost;
  }

  @FXML
  void initialize() {
    premise.setText(texts.get("premise"));
    rulesController.showCards(game, mode, texts);
    rulesController.showKeys(presentation.controls(), game, mode, texts);
    if (source.sharesKeyboard()) {
      rulesController.replaceKeys(source.hints(texts), texts);
    }
    for (Link link : shownLinks()) {
      KeyCode digit = KeyCode.getKeyCode(String.valueOf(links.getChildren().size() + 1));
      Node row = Hint.ofKeys(link.title(), Key.of(digit)).toNode(texts);
      row.setOnMousePressed(click -> presentation.browser().accept(link.address()));
      links.getChildren().add(row);
    }
    Styles.show(linksRow, !links.getChildren().isEmpty());
  }

  @Override
  public List<String> title() {
    return List.of(texts.get("place.pause"), texts.get("title"));
  }

  @Override
  public List<Hint> hints() {
    Hint close = hint("close-help", BACK);
    return reading.overflowingProperty().get()
        ? List.of(hint("more", UP, DOWN), close)
        : List.of(close);
  }

  @Override
  public Node firstFocus() {
    return veil;
  }

  @FXML
  @Override
  public void back() {
    navigation.close(this);
    afterwards.run();
  }

  /** A digit opens the link of that number. */
  @Override
  public boolean onKey(Key key) {
    int number =
        key.code().isDigitKey()
            ? Character.digit(key.code().name().charAt(key.code().name().length() - 1), 10)
            : 0;
    boolean isLink = number >= 1 && number <= shownLinks().size();
    if (isLink) {
      presentation.browser().accept(shownLinks().get(number - 1).address());
    }
    return isLink;
  }

  @Override
  public boolean onAction(ShellAction action) {
    switch (action) {
      case UP -> reading.turn(-1);
      case DOWN -> reading.turn(1);
      case HELP, PRESS, SELECT -> back();
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void onShown() {
    reading.overflowingProperty().addListener(overflow -> Platform.runLater(navigation::refresh));
  }

  /** Closing it would let the round go on, so the pause takes its place. */
  @Override
  public void onInterruption(Interruption interruption) {
    if (interruption == Interruption.PAUSE_WANTED || interruption == Interruption.COVERED) {
      back();
      whenFocusLost.run();
    }
  }

  private List<Link> shownLinks() {
    return presentation.controls().policy().shownLinks();
  }
}
