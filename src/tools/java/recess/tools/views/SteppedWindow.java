package recess.tools.views;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import recess.engine.Mode;
import recess.game.GameView;
import recess.games.ninelives.view.Renderer;
import recess.graphics.art.Palette;
import recess.graphics.art.Typeface;

/** A window for programs that run on a thread of their own, one step after another. */
final class SteppedWindow {
  /** In seconds, as in the arcade. */
  private static final double LONGEST_STEP = 0.1;

  private final StackPane root = new StackPane();

  /** Starts JavaFX and opens a window whose inside has this size. */
  SteppedWindow(double width, double height) {
    Platform.startup(Typeface::install);
    run(
        () -> {
          Stage stage = new Stage(StageStyle.UNDECORATED);
          stage.setScene(new Scene(root, width, height, Palette.INK));
          stage.show();
          stage.setWidth(width);
          stage.setHeight(height);
        });
  }

  static <T> T get(Supplier<T> step) {
    return CompletableFuture.supplyAsync(step, Platform::runLater).join();
  }

  static void run(Runnable step) {
    CompletableFuture.runAsync(step, Platform::runLater).join();
  }

  static void require3d() {
    if (!get(() -> Platform.isSupported(ConditionalFeature.SCENE3D))) {
      throw new IllegalStateException(
          "JavaFX has no 3D here. With Mesa, add -Dprism.forceGPU=true");
    }
  }

  void show(Node node) {
    run(() -> root.getChildren().setAll(node));
  }

  /** Shows a new round, and waits until it has loaded. */
  ExpertRound open(Supplier<Renderer> renderer, Mode mode, long seed) {
    return open(() -> new ExpertRound(renderer.get(), mode, seed, Optional.empty()));
  }

  ExpertRound open(Supplier<ExpertRound> newRound) {
    ExpertRound round = get(newRound);
    showWhenLoaded(round.view());
    return round;
  }

  void showWhenLoaded(GameView view) {
    show(view.node());
    for (int tries = 0; !get(view::isReady); tries++) {
      if (tries == 1000) {
        throw new IllegalStateException("The forest did not load");
      }
      frames(6, seconds -> {});
    }
  }

  /** Gives a step the length of each of the next frames, and returns the frames a second. */
  double frames(int count, DoubleConsumer step) {
    CompletableFuture<Double> rate = new CompletableFuture<>();
    run(
        () ->
            new AnimationTimer() {
              private final long start = System.nanoTime();
              private long last = start;
              private int drawn;

              @Override
              public void handle(long now) {
                try {
                  long before = last;
                  last = System.nanoTime();
                  step.accept(Math.min(LONGEST_STEP, (last - before) / 1e9));
                } catch (RuntimeException failure) {
                  rate.completeExceptionally(failure);
                }
                if (++drawn == count) {
                  stop();
                  rate.complete(count * 1e9 / (System.nanoTime() - start));
                }
              }
            }.start());
    return rate.join();
  }

  Image photograph() {
    return get(() -> root.getScene().snapshot(null));
  }

  /** Runs a program, and ends the process with it: JavaFX would keep it alive after a failure. */
  static void exitAfter(Callable<Boolean> succeeds) {
    int status = 1;
    try {
      status = succeeds.call() ? 0 : 1;
    } catch (Exception failure) {
      System.err.println(failure);
    }
    System.exit(status);
  }
}
