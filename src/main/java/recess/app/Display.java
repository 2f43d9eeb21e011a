package recess.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import recess.cli.CommandFailure;
import recess.ui.controls.Theme;

/** Starts JavaFX, or says in one line why it cannot. */
public final class Display {
  /** The devices through which Linux offers a graphics chip: the usual one, NVIDIA's and WSL's. */
  private static final List<String> GPU_DEVICES = List.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg");

  private final FutureTask<Void> starting = new FutureTask<>(Display::startJavaFx, null);
  private boolean early;
  private boolean prepared;

  /** Begins on a thread of its own, so that a second core can work while the first reads on. */
  public void startEarly() {
    early = true;
    new Thread(this::startAndPrepare, "display").start();
  }

  /** Returns once JavaFX runs. */
  void start() {
    // This does nothing if it has begun already.
    starting.run();
    failure()
        .ifPresent(
            cause -> {
              throw new CommandFailure(
                  "cannot open a window ("
                      + cause.getMessage()
                      + "). Play needs a display; 'scores' and 'simulate' do not.");
            });
  }

  /** Loads what every screen needs, unless that is done. Call it on the JavaFX thread. */
  void prepareForScreens() {
    if (!prepared) {
      Theme.install();
      prepared = true;
    }
  }

  /** JavaFX prints errors if the program ends while it is starting. */
  public void awaitEarlyStart() {
    if (early && failure().isEmpty()) {
      CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // What fails now fails again when it is needed.
  private void startAndPrepare() {
    starting.run();
    if (failure().isEmpty()) {
      CompletableFuture.runAsync(this::prepareForScreens, Platform::runLater)
          .thenRunAsync(WarmUp::run, Platform::runLater);
    }
  }

  private Optional<Throwable> failure() {
    try {
      starting.get();
      return Optional.empty();
    } catch (ExecutionException | InterruptedException failure) {
      return Optional.of(rootCause(failure));
    }
  }

  private static void startJavaFx() {
    if (surelyHasNoGpu() && System.getProperty("prism.forceGPU") == null) {
      // JavaFX would load Mesa's large software driver only to turn it down.
      System.getProperties().putIfAbsent("prism.order", "sw");
    }
    // That cache takes 8 MiB, and serves only while the screens are not zoomed.
    System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
    Platform.startup(() -> Platform.setImplicitExit(false));
  }

  private static boolean surelyHasNoGpu() {
    return System.getProperty("os.name").equals("Linux")
        && GPU_DEVICES.stream().allMatch(device -> Files.notExists(Path.of(device)));
  }

  private static Throwable rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootCause(cause);
  }
}
