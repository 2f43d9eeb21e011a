package recess;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import recess.audio.MediaSpeaker;
import recess.audio.Speaker;
import recess.cli.CommandFailure;
import recess.cli.Launch;
import recess.paint.Typeface;
import recess.play.Cartridge;
import recess.scores.ScoreBook;
import recess.scores.ScoreFolder;
import recess.scores.Station;
import recess.screens.Arcade;
import recess.screens.Navigator;
import recess.screens.Preferences;
import recess.settings.Settings;
import recess.settings.SettingsFile;
import recess.text.Texts;

/** Wires the parts together, opens the window, and tidies up when it closes. */
final class ArcadeApp {
  /** How long closing waits for the last writes. A file server may have stopped answering. */
  private static final long CLOSING_SECONDS = 10;

  private final List<Cartridge<?>> games;
  private final Launch launch;
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "disk"));
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final SettingsFile settingsFile;
  private final AtomicReference<@Nullable Settings> unsavedSettings = new AtomicReference<>();
  private final ScoreBook scores;

  ArcadeApp(List<Cartridge<?>> games, Launch launch) {
    this.games = games;
    this.launch = launch;
    settingsFile = new SettingsFile(launch.dataFolder());
    scores =
        new ScoreBook(
            new ScoreFolder(launch.dataFolder(), Station::name), this::onDisk, Platform::runLater);
  }

  /** Returns once the window has been closed. */
  void run() {
    Settings settings = settingsFile.load();
    Display.start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::finishWriting));
    try (Speaker speaker = new MediaSpeaker()) {
      Platform.runLater(
          () -> {
            try {
              open(settings, speaker);
            } catch (RuntimeException | LinkageError failure) {
              closed.completeExceptionally(failure);
            }
          });
      closed.join();
    } catch (CompletionException failure) {
      throw new CommandFailure("the window could not be opened: " + failure.getCause());
    }
  }

  private void open(Settings settings, Speaker speaker) {
    Typeface.install();
    Preferences preferences =
        new Preferences(settings, launch.muted(), launch.fullScreen(), this::store);
    Random chance = new Random();
    // Short seeds, so that one can be read from the scores and typed in again.
    LongSupplier seeds = () -> launch.seed().orElseGet(() -> chance.nextInt(Integer.MAX_VALUE));
    Arcade arcade =
        new Arcade(
            games,
            Texts.in(launch.locale()),
            scores,
            preferences,
            speaker,
            Clock.system(ZoneId.systemDefault()),
            seeds);

    Stage stage = new Stage();
    stage.setOnHidden(event -> closed.complete(true));
    Navigator navigator = new Navigator(arcade, stage);
    if (launch.demo()) {
      navigator.demonstrate(launch.game().orElse(games.get(0)), launch.mode(), seeds.getAsLong());
    } else {
      launch
          .game()
          .ifPresentOrElse(
              game -> navigator.showStart(game, launch.mode()), navigator::showLauncher);
    }
    stage.show();
  }

  /** A dragged slider changes the settings many times a second. Only the latest are written. */
  private void store(Settings settings) {
    unsavedSettings.set(settings);
    onDisk(
        () -> Optional.ofNullable(unsavedSettings.getAndSet(null)).ifPresent(settingsFile::save));
  }

  private void onDisk(Runnable work) {
    if (!disk.isShutdown()) {
      disk.execute(work);
    }
  }

  /** Runs however the program ends, short of a kill: a closed window, Ctrl+C or a shutdown. */
  private void finishWriting() {
    scores.flush();
    disk.shutdown();
    try {
      disk.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
