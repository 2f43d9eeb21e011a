package recess.tools.packaging;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import recess.Main;
import recess.app.Catalog;
import recess.tools.desktop.Waiting;

/** Takes the arcade through its screens and games by key, to learn which classes that loads. */
public final class Rehearsal {
  private static final double STEP_SECONDS = 0.25;

  /** Into a game, through pause and game over, and out again. A game over is deaf at first. */
  private static final List<KeyCode> VISIT =
      List.of(
          KeyCode.ENTER,
          KeyCode.SPACE,
          KeyCode.SPACE,
          KeyCode.RIGHT,
          KeyCode.P,
          KeyCode.F9,
          KeyCode.F9,
          KeyCode.SHIFT,
          KeyCode.SHIFT,
          KeyCode.SHIFT,
          KeyCode.ESCAPE,
          KeyCode.ESCAPE,
          KeyCode.ESCAPE);

  private static final List<KeyCode> MENUS =
      List.of(
          KeyCode.H,
          KeyCode.ESCAPE,
          KeyCode.S,
          KeyCode.ESCAPE,
          KeyCode.M,
          KeyCode.ESCAPE,
          KeyCode.G,
          KeyCode.SHIFT,
          KeyCode.ESCAPE);

  private Rehearsal() {}

  public static void main(String[] arguments) {
    Thread tour = new Thread(Rehearsal::tour);
    tour.setDaemon(true);
    tour.start();
    Main.main(arguments);
  }

  private static void tour() {
    try {
      Waiting.until("the window", 0.2, Rehearsal::isOpen);
      MENUS.forEach(Rehearsal::tap);
      for (int card = 0; card < Catalog.games().size(); card++) {
        if (card > 0) {
          tap(KeyCode.RIGHT);
        }
        VISIT.forEach(Rehearsal::tap);
      }
      System.exit(0);
    } catch (RuntimeException failure) {
      System.err.println(failure);
      System.exit(1);
    }
  }

  private static boolean isOpen() {
    try {
      return CompletableFuture.supplyAsync(() -> !Window.getWindows().isEmpty(), Platform::runLater)
          .join();
    } catch (IllegalStateException notStartedYet) {
      return false;
    }
  }

  private static void tap(KeyCode key) {
    for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      KeyEvent event = new KeyEvent(type, "", "", key, false, false, false, false);
      CompletableFuture.runAsync(
              () -> Event.fireEvent(Window.getWindows().get(0).getScene().getFocusOwner(), event),
              Platform::runLater)
          .join();
    }
    Waiting.sleep(STEP_SECONDS);
  }
}
