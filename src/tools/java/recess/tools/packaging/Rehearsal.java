package recess.tools.packaging;

import java.util.Timer;
import java.util.TimerTask;
import javafx.application.Platform;
import javafx.stage.Window;
import recess.Main;

/** Starts the arcade and ends it once its window is drawn, to learn which classes that loads. */
public final class Rehearsal {
  private static final long LOOK_EVERY_MILLIS = 200;

  private Rehearsal() {}

  public static void main(String[] arguments) {
    TimerTask watch =
        new TimerTask() {
          @Override
          public void run() {
            look();
          }
        };
    new Timer(true).schedule(watch, LOOK_EVERY_MILLIS, LOOK_EVERY_MILLIS);
    Main.main(arguments);
  }

  private static void look() {
    try {
      Platform.runLater(Rehearsal::drawAndEnd);
    } catch (IllegalStateException notStartedYet) {
      // The next look will find JavaFX running.
    }
  }

  private static void drawAndEnd() {
    for (Window window : Window.getWindows()) {
      window.getScene().snapshot(null);
      new Thread(() -> System.exit(0)).start();
    }
  }
}
