package recess.screens;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import recess.engine.Mode;
import recess.files.BrokenResourceException;
import recess.play.Cartridge;

/**
 * Uses the time in which a player looks at a screen to get the next ones ready: their classes,
 * styles and sprites. It works in short steps, and only while no key has been pressed for a moment.
 */
final class WarmUp {
  private static final Duration QUIET = Duration.seconds(0.3);
  private static final Duration BETWEEN_STEPS = Duration.millis(1);
  private static final double SPRITE_SECONDS = 0.015;

  private final Layers layers;
  private final Navigator navigator;
  private final Arcade arcade;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final PauseTransition wait = new PauseTransition();
  private final Set<Object> done = new HashSet<>();

  WarmUp(Arcade arcade, Navigator navigator, Layers layers) {
    this.arcade = arcade;
    this.navigator = navigator;
    this.layers = layers;
    wait.setOnFinished(due -> takeStep());
  }

  /** For the card that has the focus. */
  void forStartScreen(Cartridge<?> game) {
    cancel();
    once(
        List.of("start", game.id()),
        () -> rehearse(new StartController(arcade, navigator, game, Optional.empty())));
    postpone();
  }

  /** For the round that the start screen offers, and the panels that follow it. */
  void forRound(Cartridge<?> game, Mode mode) {
    cancel();
    steps.add(
        () -> {
          PlayController<?> play = PlayController.forRehearsal(arcade, navigator, game, mode);
          steps.add(() -> rehearse(play));
          steps.add(this::renderSprites);
          once("pause", () -> rehearse(play.pausePanel()));
          once(List.of("game-over", game.id()), () -> rehearse(play.gameOverIfAbandoned()));
        });
    postpone();
  }

  /** The player's keys come first. */
  void postpone() {
    waitFor(QUIET);
  }

  void cancel() {
    steps.clear();
    wait.stop();
  }

  private void once(Object name, Runnable step) {
    if (!done.contains(name)) {
      steps.add(
          () -> {
            done.add(name);
            step.run();
          });
    }
  }

  private void rehearse(ScreenController screen) {
    layers.rehearse(screen, arcade.texts());
  }

  private void renderSprites() {
    if (navigator.sprites().renderPlanned(SPRITE_SECONDS)) {
      steps.addFirst(this::renderSprites);
    }
  }

  private void takeStep() {
    try {
      steps.removeFirst().run();
    } catch (BrokenResourceException saidWhenPlayed) {
      steps.clear();
    }
    waitFor(BETWEEN_STEPS);
  }

  private void waitFor(Duration time) {
    wait.stop();
    if (!steps.isEmpty()) {
      wait.setDuration(time);
      wait.play();
    }
  }
}
