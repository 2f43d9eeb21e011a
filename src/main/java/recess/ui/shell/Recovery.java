package recess.ui.shell;

import java.time.Instant;
import java.time.InstantSource;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import recess.audio.MediaFaults;
import recess.policy.School;
import recess.ui.api.Destination;
import recess.ui.kiosk.ProblemController;

/** Catches whatever goes wrong on the JavaFX thread, logs it, and leads back to the launcher. */
final class Recovery implements Thread.UncaughtExceptionHandler {
  private static final Logger LOG = Logger.getLogger(Recovery.class.getName());

  /** This many faults with no key between them mean that the launcher itself is failing. */
  private static final int MOST_IN_A_ROW = 3;

  /** Faults further apart than this are not in a row, as in a kiosk that plays by itself. */
  private static final long CALM_SECONDS = 10;

  private final Navigator navigator;
  private final ScreenStack stack;
  private final TitleAndFooter footer;
  private final School school;
  private final InstantSource timer;
  private Instant lastFault = Instant.MIN;
  private boolean underWay;
  private int inARow;

  Recovery(Navigator navigator, ScreenStack stack, TitleAndFooter footer, School school) {
    this.navigator = navigator;
    this.stack = stack;
    this.footer = footer;
    this.school = school;
    timer = school.limits().timer();
  }

  void noteProgress() {
    inARow = 0;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable fault) {
    if (underWay || MediaFaults.isLateTick(fault)) {
      return;
    }
    inARow = timer.instant().isAfter(lastFault.plusSeconds(CALM_SECONDS)) ? 1 : inARow + 1;
    lastFault = timer.instant();
    if (inARow > MOST_IN_A_ROW + 1) {
      // Even the problem screen fails. More of this would push the first cause out of the log.
      return;
    }
    LOG.log(Level.SEVERE, "A screen failed: " + fault, fault);
    underWay = true;
    // Later, because the fault may have struck in the middle of a layout or a frame.
    Platform.runLater(() -> leadBack(fault));
  }

  private void leadBack(Throwable fault) {
    underWay = false;
    if (inARow <= MOST_IN_A_ROW) {
      navigator.go(Destination.launcher());
      footer.apologise(true);
      navigator.refresh();
    } else {
      stack.clear();
      navigator.open(ProblemController.ofFault(navigator.context(), school.policy(), fault));
    }
  }
}
