package recess.screens;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Tells the open screens what has changed around them: scores, the class, assists, the focus. */
final class Bulletins {
  private static final int SECONDS_BETWEEN_REFRESHES = 2;

  private final Arcade arcade;
  private final Navigator navigator;
  private final Layers layers;
  private int seconds;

  Bulletins(Arcade arcade, Navigator navigator, Layers layers) {
    this.arcade = arcade;
    this.navigator = navigator;
    this.layers = layers;
  }

  void listenTo(Stage stage) {
    stage.focusedProperty().addListener((focus, before, focused) -> onWindowFocus(focused));
    // Later, because a pupil's settings also come and go in the middle of a change of screen.
    arcade
        .preferences()
        .access
        .addListener((access, before, now) -> Platform.runLater(this::onAccessChanged));
    arcade.scores().onChange(() -> tellScreens(ScreenController::onScoresChanged));
    arcade
        .scores()
        .onErasure(erased -> arcade.preferences().forgetName(erased::coversRememberedName));
    arcade.classroom().onChange(this::onClassChanged);
  }

  /** Looks for what other stations have written. */
  void onSecond() {
    // A demonstration saves nothing, so it leaves the data folder alone.
    if (++seconds % SECONDS_BETWEEN_REFRESHES == 0 && arcade.scores().isStarted()) {
      arcade.refresh();
    }
  }

  private void onClassChanged() {
    navigator.warmUp().discard();
    tellScreens(ScreenController::onClassChanged);
  }

  private void onAccessChanged() {
    if (!layers.isEmpty()) {
      navigator.warmUp().discard();
      navigator.followLanguage();
      navigator.oneSwitch().onAccessChanged();
      tellScreens(ScreenController::onAccessChanged);
    }
  }

  private void onWindowFocus(boolean focused) {
    if (!focused && !layers.isEmpty()) {
      navigator.keyboard().releaseAll();
      layers.top().onFocusLost();
    }
  }

  private void tellScreens(Consumer<ScreenController> news) {
    layers.controllers().forEach(news);
    navigator.refresh();
  }
}
