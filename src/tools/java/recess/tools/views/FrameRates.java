package recess.tools.views;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SubScene;
import recess.engine.Field;
import recess.engine.Mode;
import recess.games.ninelives.NineLivesCartridge;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.view.CanvasRenderer;
import recess.games.ninelives.view.SubSceneRenderer;

/**
 * Measures a view of 9Lives in each level, and the Canvas in each chapter too, in a window of
 * 1280x720 or of the width given second. {@code subscene} takes turns with an empty SubScene, so
 * that a busy machine slows both alike.
 */
public final class FrameRates {
  private static final long SEED = 3;
  private static final int WARM_UP_FRAMES = 180;
  private static final int TURNS = 4;
  private static final int FRAMES_IN_A_TURN = 90;

  private FrameRates() {}

  public static void main(String[] arguments) {
    SteppedWindow.exitAfter(
        () -> {
          if (arguments.length == 0 || !List.of("canvas", "subscene").contains(arguments[0])) {
            throw new IllegalArgumentException("Usage: FrameRates canvas|subscene [WIDTH]");
          }
          double width = arguments.length > 1 ? Double.parseDouble(arguments[1]) : Field.WIDTH;
          SteppedWindow window = new SteppedWindow(width, width * 9 / 16);
          if (arguments[0].equals("canvas")) {
            measureCanvas(window);
          } else {
            measureSubScene(window, width / Field.WIDTH);
          }
          return true;
        });
  }

  private static void measureCanvas(SteppedWindow window) {
    ExpertRound round = window.open(CanvasRenderer::new, NineLives.STORY, SEED);
    window.frames(WARM_UP_FRAMES, round::playFrame);
    for (Level level : Level.values()) {
      SteppedWindow.run(() -> round.skipTo(level, 3));
      measureCanvas(window, round, "level " + level.number());
    }
    for (Mode mode : new NineLivesCartridge().rules().modesAndStages()) {
      if (mode.isTour()) {
        ExpertRound chapter = window.open(CanvasRenderer::new, mode, SEED);
        window.frames(WARM_UP_FRAMES, chapter::playFrame);
        measureCanvas(window, chapter, "chapter " + mode.stage());
      }
    }
  }

  private static void measureCanvas(SteppedWindow window, ExpertRound round, String name) {
    Duration before = processorTime();
    double rate = window.frames(TURNS * FRAMES_IN_A_TURN, round::playFrame);
    double each = processorTime().minus(before).toNanos() / 1e6 / (TURNS * FRAMES_IN_A_TURN);
    System.out.printf(Locale.ROOT, "%s: %.1f fps, %.1f ms of CPU a frame%n", name, rate, each);
  }

  private static void measureSubScene(SteppedWindow window, double scale) {
    SteppedWindow.require3d();
    ExpertRound round = window.open(SubSceneRenderer::new, NineLives.STORY, SEED);
    window.frames(WARM_UP_FRAMES, round::playTimedFrame);
    // Smooth edges where the game has kept them, and not where it has given them up.
    SubScene empty =
        SteppedWindow.get(
            () ->
                SubSceneRenderer.newSubScene(
                    new Group(),
                    ((SubScene) round.view().node().lookup("SubScene")).getAntiAliasing()));
    System.out.println("antialiasing: " + empty.getAntiAliasing());
    empty.setWidth(Field.WIDTH * scale);
    empty.setHeight(Field.HEIGHT * scale);
    // JavaFX would not draw a SubScene in which nothing moves.
    Node camera = empty.getCamera();
    DoubleConsumer moveCamera = seconds -> camera.setTranslateX(camera.getTranslateX() + seconds);
    for (Level level : Level.values()) {
      SteppedWindow.run(() -> round.skipTo(level, 3));
      double emptyRate = 0;
      double forestRate = 0;
      for (int turn = 0; turn < TURNS; turn++) {
        window.show(empty);
        emptyRate += window.frames(FRAMES_IN_A_TURN, moveCamera) / TURNS;
        window.show(round.view().node());
        forestRate += window.frames(FRAMES_IN_A_TURN, round::playFrame) / TURNS;
      }
      System.out.printf(
          Locale.ROOT,
          "level %d: %.1f fps, empty %.1f fps, ratio %.2f%n",
          level.number(),
          forestRate,
          emptyRate,
          forestRate / emptyRate);
    }
  }

  static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
