package recess.game;

import java.util.OptionalLong;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import recess.graphics.art.Pixels;

/** The arcade's one AnimationTimer. It hands each frame the nanoseconds since the last. */
public final class GameLoop extends AnimationTimer {
  /** In pixels. On a screen that is no wider, waiting for the display costs more than it saves. */
  private static final double USUAL_SCREEN_WIDTH = 2560;

  private final boolean isOnLargeScreen = Pixels.screenWidth() > USUAL_SCREEN_WIDTH;
  private final LongConsumer frame;
  private OptionalLong lastFrame = OptionalLong.empty();

  public GameLoop(LongConsumer frame) {
    this.frame = frame;
  }

  @Override
  public void start() {
    // Time spent paused is not played.
    lastFrame = OptionalLong.empty();
    super.start();
  }

  @Override
  public void handle(long now) {
    long elapsed = now - lastFrame.orElse(now);
    lastFrame = OptionalLong.of(now);
    FrameTrace.frame(elapsed);
    frame.accept(elapsed);
    if (isOnLargeScreen) {
      // Later, so that the wait falls into the time in which this frame is rendered.
      Platform.runLater(GameLoop::awaitDisplay);
    }
  }

  /**
   * Without a GPU, Linux queues up to eight frames for a display server that lags, each as large as
   * the window and each a frame late. Any question to the server waits until it has caught up.
   */
  private static void awaitDisplay() {
    Platform.isKeyLocked(KeyCode.CAPS);
  }
}
