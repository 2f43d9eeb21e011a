package recess;

import javafx.application.Platform;
import recess.cli.CommandFailure;

/** Starts JavaFX, or says in one line why it cannot. */
final class Display {
  private Display() {}

  static void start() {
    try {
      Platform.startup(() -> Platform.setImplicitExit(false));
    } catch (RuntimeException | LinkageError failure) {
      throw new CommandFailure(
          "cannot open a window ("
              + rootCause(failure).getMessage()
              + "). Play needs a display; 'scores' and 'simulate' do not.");
    }
  }

  private static Throwable rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootCause(cause);
  }
}
