package recess.app;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import recess.audio.MediaSpeaker;
import recess.audio.Speaker;
import recess.classroom.ClassFolder;
import recess.classroom.Classroom;
import recess.classroom.room.Room;
import recess.classroom.room.StatusFolder;
import recess.cli.CommandFailure;
import recess.cli.Launch;
import recess.courses.LevelStores;
import recess.engine.Rulebook;
import recess.game.Cartridge;
import recess.player.Settings;
import recess.player.SettingsEditor;
import recess.player.SettingsFile;
import recess.policy.PinLock;
import recess.policy.Policy;
import recess.policy.PolicyPlaces;
import recess.policy.PolicyWatcher;
import recess.policy.School;
import recess.policy.SteadyClock;
import recess.policy.TimeLimits;
import recess.policy.TurnFile;
import recess.replays.ReplayBook;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreBook;
import recess.scores.store.ScoreFolder;
import recess.scores.store.Sharing;
import recess.session.Preferences;
import recess.station.InstanceLock;
import recess.station.LogFile;
import recess.station.StationName;
import recess.station.UserFolders;
import recess.storage.DataFolder;
import recess.storage.FileTrouble;
import recess.storage.Threads;
import recess.ui.api.Destination;
import recess.ui.shell.Arcade;
import recess.ui.shell.Shell;

/** Wires the parts together, opens the window, and tidies up when it closes. */
public final class ArcadeApp {
  private static final Logger LOG = Logger.getLogger(ArcadeApp.class.getName());

  /** How long closing waits for each thread's last writes. A file server may never answer. */
  private static final long CLOSING_SECONDS = 3;

  private final Launch launch;
  private final Display display;
  private final ExecutorService disk =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "disk"));
  private final ExecutorService share =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "share"));
  private final ExecutorService replayFiles =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "replays"));
  private final ExecutorService roomFiles =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "room"));
  private final Threads threads =
      new Threads(whileOpen(disk), whileOpen(share), Platform::runLater);
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final SettingsFile settingsFile;
  private final SettingsEditor settingsEditor;
  private final TurnFile turnFile;
  private final ScoreFolder folder;
  private final ScoreBook scores;
  private final ReplayBook replays;
  private final LevelStores levels;
  private final Classroom classroom;
  private final Room room;
  private final InstantSource timer = new SteadyClock();

  /**
   * Counts the seconds and checks the PIN. Not the share thread, which a file server can hold up.
   */
  private final ScheduledExecutorService background =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "school"));

  private final ScheduledExecutorService policyFile =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "policy"));

  private final String station;
  private final InstanceLock instance;

  public ArcadeApp(Launch launch, Display display) {
    this(launch, display, StationName.name(), InstanceLock::ofThisUser);
  }

  ArcadeApp(Launch launch, Display display, String station, Function<String, InstanceLock> lock) {
    this.station = station;
    instance = lock.apply(station);
    this.display = display;
    this.launch = launch;
    Path data = launch.dataFolder();
    boolean usersOwn = data.equals(UserFolders.ofThisUser().data());
    settingsFile = usersOwn ? new SettingsFile(data) : SettingsFile.ofStation(data, station);
    turnFile =
        new TurnFile(
            instance.folder().resolve(station + ".turn.json"), Clock.systemUTC(), threads.disk());
    settingsEditor = new SettingsEditor(settingsFile);
    folder = new ScoreFolder(data, () -> station);
    List<Rulebook<?>> rules = launch.games().stream().<Rulebook<?>>map(Cartridge::rules).toList();
    Outbox outbox = Outbox.of(instance.folder(), data);
    scores = new ScoreBook(folder, outbox, rules, threads);
    replays =
        new ReplayBook(
            scores,
            data,
            outbox,
            rules,
            new Threads(threads.disk(), whileOpen(replayFiles), threads.screen()));
    levels =
        LevelStores.open(
            folder,
            outbox,
            Cartridge.formatsOf(launch.games()),
            threads,
            Clock.systemUTC(),
            usersOwn ? Optional.empty() : Optional.of(station));
    classroom = new Classroom(new ClassFolder(data, folder), threads, Clock.systemUTC(), timer);
    room = openRoom(data, outbox);
    if (usersOwn) {
      scores.treatAs(Sharing.OWN);
    } else if (launch.policy().policy().dataFolder().isPresent()) {
      scores.treatAs(Sharing.SHARED);
    }
  }

  private Room openRoom(Path data, Outbox outbox) {
    DataFolder own = new DataFolder(data);
    own.expectIf(outbox::expectsFolder);
    String computer = StationName.computer();
    Room opened =
        new Room(
            own,
            computer,
            StatusFolder.idOf(computer, instance.folder() + instance.name()),
            new Threads(threads.disk(), whileOpen(roomFiles), threads.screen()),
            Clock.systemUTC(),
            timer);
    if (launch.demo() || launch.replay().isPresent()) {
      opened.reportNothing();
    }
    return opened;
  }

  /** Returns once the window has been closed. */
  public void run() {
    Optional<Closeable> claim = instance.claim();
    if (claim.isEmpty()) {
      LOG.info("the arcade is already open");
      claim = launch.waits() ? instance.claimWhenFree() : claim;
    }
    if (claim.isEmpty()) {
      return;
    }
    try (Closeable held = claim.get()) {
      play();
    } catch (IOException notReleased) {
      LOG.warning("The lock could not be released: " + FileTrouble.describe(notReleased));
    }
  }

  private void play() {
    // Read while JavaFX starts, and never waited for.
    CompletableFuture<Settings> settings = CompletableFuture.supplyAsync(this::loadSettings, share);
    // The scores come after the window, so that a year of them cannot slow its opening.
    CompletableFuture<Boolean> opened = new CompletableFuture<>();
    share.execute(opened::join);
    display.start();
    LogFile.open(instance);
    TurnFile.Turn turn = turnFile.load();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, fault) ->
            LOG.log(Level.SEVERE, "The thread " + thread.getName() + " failed: " + fault, fault));
    Runtime.getRuntime().addShutdownHook(new Thread(this::finishWriting));
    try (Speaker speaker = new MediaSpeaker()) {
      Platform.runLater(
          () -> {
            try {
              open(settings, turn, speaker);
            } catch (RuntimeException | LinkageError failure) {
              closed.completeExceptionally(failure);
            }
            opened.complete(true);
          });
      closed.join();
    } catch (CompletionException failure) {

      throw new CommandFailure("the window could not be opened: " + failure.getCause());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The seconds go on until the program ends.
  Stage open(CompletableFuture<Settings> settings, TurnFile.Turn turn, Speaker speaker) {
    display.prepareForScreens();
    Policy policy = launch.policy().policy();
    boolean late = !settings.isDone();
    Settings stored = settings.getNow(Settings.DEFAULTS);
    Preferences preferences =
        policy.kiosk()
            ? Preferences.forGuests(stored, launch.muted())
            : new Preferences(stored, launch.muted(), launch.fullScreen(), settingsEditor::add);
    if (late) {
      settings.thenAcceptAsync(
          read -> preferences.arriveLate(policy.kiosk() ? read.forGuests() : read),
          threads.screen());
    }
    Clock machineClock = Clock.system(PolicyPlaces.machineZone());
    Clock clock =
        policy.hours().spans().isEmpty() ? Clock.system(ZoneId.systemDefault()) : machineClock;
    TimeLimits limits = new TimeLimits(policy, machineClock, timer);
    limits.resume(turn);
    Path pinTries = instance.pinTries(station);
    School school =
        new School(
            launch.policy(),
            launch.dataFolder(),
            limits,
            pin -> new PinLock(pin, pinTries, clock, timer),
            background,
            Browser::open);
    Random chance = new Random();
    // Short seeds, so that one can be read from the scores and typed in again.
    LongSupplier seeds = () -> launch.seed().orElseGet(() -> chance.nextInt(Integer.MAX_VALUE));
    Arcade arcade =
        new Arcade(
            launch.games(),
            launch.locale(),
            scores,
            replays,
            levels,
            classroom,
            room,
            preferences,
            speaker,
            school,
            clock,
            seeds);

    Stage stage = new Stage();
    stage.setOnHidden(event -> closed.complete(true));
    Shell shell = Screens.open(stage, arcade, firstScreen(arcade));
    stage.show();
    WindowsShutdown.listen();
    background.scheduleWithFixedDelay(
        () -> Platform.runLater(() -> onSecond(shell, limits)), 1, 1, TimeUnit.SECONDS);
    watchPolicy(school);
    return stage;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It looks until the program ends.
  private void watchPolicy(School school) {
    PolicyWatcher watcher =
        new PolicyWatcher(
            launch.policySource(),
            launch.policy(),
            timer,
            found -> threads.screen().execute(() -> school.onFileRead(found)));
    long pause = PolicyWatcher.SECONDS_BETWEEN_LOOKS;
    policyFile.scheduleWithFixedDelay(watcher::look, pause, pause, TimeUnit.SECONDS);
  }

  private void onSecond(Shell shell, TimeLimits limits) {
    shell.onSecond();
    turnFile.keep(limits.turn());
    storeSettings();
  }

  private Destination firstScreen(Arcade arcade) {
    Optional<Cartridge<?>> named = launch.game().map(Cartridge::id).flatMap(arcade.games()::withId);
    if (launch.replay().isPresent()) {
      return new Destination.Watch(named.orElseThrow(), launch.replay().get());
    }
    if (launch.demo()) {
      Cartridge<?> game = named.orElse(arcade.games().all().get(0));
      return new Destination.Demo(
          game, launch.mode().orElse(arcade.games().modeOf(game)), arcade.seeds().getAsLong());
    }
    return named
        .<Destination>map(game -> new Destination.Start(game, launch.mode()))
        .orElse(Destination.launcher());
  }

  /** A station's own settings, else those under its former name, else the data folder's. */
  Settings loadSettings() {
    try {
      Optional<Settings> stored = settingsFile.read();
      if (stored.isEmpty()) {
        stored = SettingsFile.ofStation(launch.dataFolder(), StationName.formerName()).read();
      }
      return stored.orElseGet(() -> new SettingsFile(launch.dataFolder()).load());
    } catch (IOException away) {
      // Only what is changed will be written, so the stored ones are safe.
      return Settings.DEFAULTS;
    }
  }

  /** Once a second, since a dragged slider changes the settings many times in one. */
  private void storeSettings() {
    if (settingsEditor.isWaiting()) {
      threads
          .share()
          .execute(
              () -> {
                try {
                  folder.prepare();
                  settingsEditor.store();
                } catch (IOException away) {
                  // The footer says so already. Writing now would make a folder where the share
                  // belongs.
                }
              });
    }
  }

  private static Executor whileOpen(ExecutorService thread) {
    return work -> {
      if (!thread.isShutdown()) {
        thread.execute(work);
      }
    };
  }

  /** Runs however the program ends, short of a kill: a closed window, Ctrl+C or a shutdown. */
  void finishWriting() {
    background.shutdownNow();
    policyFile.shutdownNow();
    replays.stopChecking();
    room.reportOff();
    finish(disk);
    scores.flush();
    classroom.flush();
    levels.drafts().flush();
    storeSettings();
    finish(share, replayFiles, roomFiles);
  }

  /** They wait for the same file server, so they share one time limit. */
  private static void finish(ExecutorService... threads) {
    Stream.of(threads).forEach(ExecutorService::shutdown);
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(CLOSING_SECONDS);
    try {
      for (ExecutorService thread : threads) {
        thread.awaitTermination(end - System.nanoTime(), TimeUnit.NANOSECONDS);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
