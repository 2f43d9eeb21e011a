package recess.ui.play.friends;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import recess.engine.Action;
import recess.engine.Assists;
import recess.input.Key;
import recess.input.Keyboard;
import recess.input.ShellAction;
import recess.session.Friend;
import recess.session.Pairing;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Interruption;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.Styles;
import recess.ui.parts.Wording;

/**
 * Lets two players find their keys. Cheap keyboards drop some combinations, so a key counts only
 * while the other player holds one too. When all have counted, the round begins.
 */
public final class TryKeysController extends Screen {
  /** No event tells a screen that a key has come up. */
  private static final Duration BETWEEN_LOOKS = Duration.millis(40);

  private static final Duration READY_SHOWN = Duration.seconds(0.7);

  private final Keyboard keyboard;
  private final Pairing pairing;
  private final Timeline looking = new Timeline(new KeyFrame(BETWEEN_LOOKS, due -> look()));
  private final PauseTransition ready = new PauseTransition(READY_SHOWN);

  @FXML private Node page;
  @FXML private Label place;
  @FXML private Label rules;
  @FXML private Label task;
  @FXML private Label assists;
  @FXML private KeyCardController firstController;
  @FXML private KeyCardController secondController;

  public TryKeysController(ScreenContext context, Keyboard keyboard, Pairing pairing) {
    super(context, "keys-test", Optional.of(pairing.game()));
    this.keyboard = keyboard;
    this.pairing = pairing;
  }

  @FXML
  void initialize() {
    place.setText(texts.get("score.by", texts.get("title"), Wording.mode(pairing.mode(), texts)));
    rules.setText(Wording.modeText(pairing.mode(), texts));
    task.setText(texts.get(anySwitch() ? "keys-test.each" : "keys-test.both"));
    int speed = pairing.specs(0).get(0).assists().speed();
    assists.setText(texts.get("keys-test.speed", texts.get("percent", speed)));
    Styles.show(assists, speed < Assists.FULL_SPEED);
    firstController.show(pairing.players().get(0), pairing.controls().get(0), texts);
    secondController.show(pairing.players().get(1), pairing.controls().get(1), texts);
  }

  @Override
  public Node firstFocus() {
    return page;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.GAME_KEYS);
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        Hint.ofKeys(texts.get("keys-test.skip"), Key.of(KeyCode.ENTER)),
        Hint.ofKeys(texts.get("keys-test.other"), Key.of(KeyCode.TAB)),
        hint("back", ShellAction.BACK));
  }

  @Override
  public boolean onKey(Key key) {
    if (firstController.uses(key) || secondController.uses(key)) {
      look();
    } else if (key.code() == KeyCode.ENTER || key.code() == KeyCode.SPACE) {
      play();
    } else if (key.code() == KeyCode.TAB) {
      chooseOtherKeys();
    } else {
      return false;
    }
    return true;
  }

  @Override
  public void back() {
    navigation.go(new Destination.Friends(pairing.game()));
  }

  @Override
  public void onShown() {
    looking.setCycleCount(Animation.INDEFINITE);
    looking.play();
    ready.setOnFinished(
        due -> {
          if (hasKeys()) {
            play();
          }
        });
  }

  @Override
  public void onHidden() {
    looking.stop();
    ready.stop();
  }

  /** Holding the switch is the way out for a player who has no other key. */
  @Override
  public void onInterruption(Interruption interruption) {
    if (interruption == Interruption.PAUSE_WANTED && anySwitch()) {
      back();
    }
  }

  @FXML
  void play() {
    navigation.go(new Destination.Pair(pairing, true));
  }

  @FXML
  void chooseOtherKeys() {
    navigation.go(new Destination.Pair(pairing.withOtherKeys(), false));
  }

  private void look() {
    if (!hasKeys()) {
      return;
    }
    boolean wasReady = isReady();
    Set<Action> first = firstController.heldOn(keyboard);
    Set<Action> second = secondController.heldOn(keyboard);
    // A switch cannot be held: that asks for a pause.
    boolean counts = anySwitch() || (!first.isEmpty() && !second.isEmpty());
    firstController.follow(first, counts);
    secondController.follow(second, counts);
    if (isReady() && !wasReady) {
      context.sound(ShellSound.SAVED);
    }
    if (isReady()) {
      ready.play();
    }
  }

  /** Not under a panel, which a round must not replace. */
  private boolean hasKeys() {
    return page.equals(page.getScene().getFocusOwner());
  }

  private boolean isReady() {
    return firstController.isReady() && secondController.isReady();
  }

  private boolean anySwitch() {
    return pairing.players().stream().anyMatch(Friend::hasOneSwitch);
  }
}
