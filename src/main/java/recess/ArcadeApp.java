package recess;

import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import recess.audio.MediaSpeaker;
import recess.audio.Speaker;
import recess.cli.CommandFailure;
import recess.cli.Launch;
import recess.files.FileTrouble;
import recess.paint.Typeface;
import recess.school.Desk;
import recess.school.LogFile;
import recess.school.PinLock;
import recess.school.Policy;
import recess.school.PolicyPlaces;
import recess.scores.ScoreBook;
import recess.scores.ScoreFolder;
import recess.scores.Station;
import recess.screens.Arcade;
import recess.screens.Navigator;
import recess.screens.Preferences;
import recess.screens.School;
import recess.settings.Settings;
import recess.settings.SettingsFile;
import recess.text.Texts;

/** Wires the parts together, opens the window, and tidies up when it closes. */
final class ArcadeApp {
  private static final Logger LOG = Logger.getLogger(ArcadeApp.class.getName());

  /** How long closing waits for the last writes. A file server may have stopped answering. */
  private static final long CLOSING_SECONDS = 10;

  private final Launch launch;
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "disk"));
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final SettingsFile settingsFile;
  private final AtomicReference<@Nullable Settings> unsavedSettings = new AtomicReference<>();
  private final ScoreBook scores;

  /**
   * Counts the seconds and checks the PIN. Not the disk thread, which a file server can hold up.
   */
  private final ScheduledExecutorService background =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "school"));

  private final String station = Station.name();
  private final Desk desk = Desk.ofThisUser(station);

  ArcadeApp(Launch launch) {
    this.launch = launch;
    settingsFile = new SettingsFile(launch.dataFolder());
    scores =
        new ScoreBook(
            new ScoreFolder(launch.dataFolder(), () -> station), this::onDisk, Platform::runLater);
  }

  /** Returns once the window has been closed. */
  void run() {
    Optional<Closeable> claim = desk.claim();
    if (claim.isEmpty()) {
      LOG.info("the arcade is already open");
      return;
    }
    try (Closeable held = claim.get()) {
      play();
    } catch (IOException notReleased) {
      LOG.warning("The lock could not be released: " + FileTrouble.describe(notReleased));
    }
  }

  private void play() {
    Display.start();
    LogFile.open(desk);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, fault) ->
            LOG.log(Level.SEVERE, "The thread " + thread.getName() + " failed: " + fault, fault));
    Settings settings = settingsFile.load();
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

  @SuppressWarnings("FutureReturnValueIgnored") // The seconds go on until the program ends.
  private void open(Settings settings, Speaker speaker) {
    Typeface.install();
    Policy policy = launch.policy().policy();
    Preferences preferences =
        policy.kiosk()
            ? Preferences.forGuests(settings, launch.muted())
            : new Preferences(settings, launch.muted(), launch.fullScreen(), this::store);
    Clock clock =
        Clock.system(
            policy.hours().spans().isEmpty() ? ZoneId.systemDefault() : PolicyPlaces.machineZone());
    Optional<PinLock> pinLock =
        policy
            .pin()
            .map(
                pin -> new PinLock(pin, desk.folder().resolve(station + ".pin-tries.json"), clock));
    School school =
        new School(launch.policy(), launch.dataFolder(), pinLock, background, Browser::open);
    Random chance = new Random();
    // Short seeds, so that one can be read from the scores and typed in again.
    LongSupplier seeds = () -> launch.seed().orElseGet(() -> chance.nextInt(Integer.MAX_VALUE));
    Arcade arcade =
        new Arcade(
            launch.games(),
            Texts.in(launch.locale()),
            scores,
            preferences,
            speaker,
            school,
            clock,
            seeds);

    Stage stage = new Stage();
    stage.setOnHidden(event -> closed.complete(true));
    Navigator navigator = new Navigator(arcade, stage);
    if (launch.demo()) {
      navigator.demonstrate(
          launch.game().orElse(launch.games().get(0)), launch.mode(), seeds.getAsLong());
    } else {
      launch
          .game()
          .ifPresentOrElse(
              game -> navigator.showStart(game, launch.mode()), navigator::showLauncher);
    }
    stage.show();
    background.scheduleWithFixedDelay(
        () -> Platform.runLater(navigator::onSecond), 1, 1, TimeUnit.SECONDS);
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
