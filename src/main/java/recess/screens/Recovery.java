package recess.screens;

import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Catches whatever goes wrong on the JavaFX thread, logs it, and leads back to the launcher. */
final class Recovery implements Thread.UncaughtExceptionHandler {
  private static final Logger LOG = Logger.getLogger(Recovery.class.getName());

  /** This many faults with no key between them mean that the launcher itself is failing. */
  private static final int MOST_IN_A_ROW = 3;

  private final Navigator navigator;
  private boolean underWay;
  private int inARow;

  Recovery(Navigator navigator) {
    this.navigator = navigator;
  }

  void noteProgress() {
    inARow = 0;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable fault) {
    if (underWay) {
      return;
    }
    LOG.log(Level.SEVERE, "A screen failed: " + fault, fault);
    underWay = true;
    inARow++;
    // Later, because the fault may have struck in the middle of a layout or a frame.
    Platform.runLater(() -> leadBack(fault));
  }

  private void leadBack(Throwable fault) {
    underWay = false;
    if (inARow <= MOST_IN_A_ROW) {
      navigator.recover();
    } else if (inARow == MOST_IN_A_ROW + 1) {
      navigator.giveUp(fault);
    }
  }
}
