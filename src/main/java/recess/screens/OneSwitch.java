package recess.screens;

import javafx.animation.PauseTransition;
import javafx.scene.control.TextField;
import javafx.util.Duration;
import recess.access.Option;
import recess.play.ArcadeKey;
import recess.play.Key;

/**
 * Works the arcade with one key: scanning on menus, a long press to pause, and the way to turn it
 * on.
 */
final class OneSwitch {
  static final Duration HOLD_TO_PAUSE = Duration.seconds(1.5);
  static final Duration HOLD_TO_BEGIN = Duration.seconds(3);

  /** For a player who cannot hold the switch down: a round that is left alone pauses. */
  private static final Duration QUIET_TO_PAUSE = Duration.seconds(30);

  /** The first stop of a screen waits longer, since there is a new screen to take in. */
  private static final double FIRST_STOP_SHARE = 1.5;

  private final Arcade arcade;
  private final Navigator navigator;
  private final Scanner scanner;
  private final PauseTransition beat = new PauseTransition();
  private final PauseTransition hold = new PauseTransition();
  private final PauseTransition quiet = new PauseTransition(QUIET_TO_PAUSE);
  private boolean scanning;
  private boolean wasOn;

  OneSwitch(Arcade arcade, Navigator navigator) {
    this.arcade = arcade;
    this.navigator = navigator;
    scanner = new Scanner(arcade, navigator);
    beat.setOnFinished(due -> step());
    quiet.setOnFinished(due -> pauseRound());
  }

  boolean isScanning() {
    return scanning;
  }

  void onNewScreen() {
    stop();
    wasOn = isOn();
    if (isOn() && navigator.top().isRound()) {
      quiet.playFromStart();
    } else if (isOn()) {
      scanning = true;
      scanner.begin();
      waitFor(FIRST_STOP_SHARE);
    }
  }

  void onAccessChanged() {
    if (isOn() != wasOn) {
      onNewScreen();
    }
  }

  /** Hears of every key that goes down, before it has any effect. */
  void watch(Key key) {
    if (!key.equals(switchKey())) {
      standBack();
      return;
    }
    hold.stop();
    if (isOn() && navigator.top().isRound()) {
      quiet.playFromStart();
      afterHolding(HOLD_TO_PAUSE, this::pauseRound);
    } else if (!isOn() && navigator.top() instanceof LauncherController) {
      afterHolding(HOLD_TO_BEGIN, this::offer);
    }
  }

  /** Returns whether a key was the switch, on a menu. */
  boolean takes(Key key) {
    boolean helperTypes = !scanning && scanner.focused() instanceof TextField;
    if (!isOn() || navigator.top().isRound() || !key.equals(switchKey()) || helperTypes) {
      return false;
    }
    if (scanning) {
      linger();
      scanner.choose();
    } else {
      onNewScreen();
      navigator.refresh();
    }
    return true;
  }

  /**
   * Someone is lending a hand with other keys or the mouse, so the focus stays where they put it.
   */
  void standBack() {
    if (scanning) {
      stop();
      navigator.refresh();
    }
  }

  void step() {
    scanner.advance();
    linger();
  }

  /** Leaves the light where it is for a whole beat. */
  void linger() {
    waitFor(1);
  }

  void stop() {
    scanning = false;
    beat.stop();
    quiet.stop();
    scanner.end();
  }

  private void waitFor(double beats) {
    beat.stop();
    beat.setDuration(Duration.millis(beats * arcade.access().get(Option.SCAN_MILLIS)));
    beat.play();
  }

  private void afterHolding(Duration time, Runnable action) {
    hold.setDuration(time);
    hold.setOnFinished(
        due -> {
          if (navigator.keyboard().isDown(switchKey())) {
            action.run();
          }
        });
    hold.play();
  }

  private void pauseRound() {
    if (navigator.top().isRound()) {
      navigator.top().onFocusLost();
    }
  }

  private void offer() {
    navigator.interruptWith(new SwitchOfferController(arcade, navigator));
  }

  private boolean isOn() {
    return arcade.access().isOn(Option.ONE_SWITCH)
        || navigator.top() instanceof SwitchOfferController;
  }

  private Key switchKey() {
    return arcade.keys().keyOf(ArcadeKey.SWITCH);
  }
}
