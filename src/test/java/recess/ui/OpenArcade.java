package recess.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;
import recess.app.Screens;
import recess.classroom.ClassFolder;
import recess.classroom.Classroom;
import recess.classroom.room.Room;
import recess.classroom.room.StatusFolder;
import recess.courses.LevelStores;
import recess.engine.Rulebook;
import recess.game.Cartridge;
import recess.player.Access;
import recess.player.SettingsFile;
import recess.policy.PinLock;
import recess.policy.PolicyReport;
import recess.policy.School;
import recess.policy.TestClock;
import recess.policy.TimeLimits;
import recess.replays.ReplayBook;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreBook;
import recess.scores.store.ScoreFolder;
import recess.session.Preferences;
import recess.storage.DataFolder;
import recess.storage.Threads;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.controls.Styles;
import recess.ui.shell.Arcade;
import recess.ui.shell.Navigator;
import recess.ui.shell.Shell;

/** The real screens in a window, worked by keys. Closing it fails if JavaFX complained. */
public final class OpenArcade implements AutoCloseable {
  public static final Clock CLOCK =
      Clock.fixed(Instant.parse("2026-03-14T10:00:00Z"), ZoneOffset.UTC);
  private static final long SEED = 3;

  public final FxRobot robot = new FxRobot();
  public final HeardSpeaker speaker = new HeardSpeaker();
  public final TestClock clock = new TestClock(CLOCK.instant());
  public final List<URI> browsed = new CopyOnWriteArrayList<>();
  public final List<String> complaints = new CopyOnWriteArrayList<>();
  public final Arcade arcade;
  public final Stage stage;
  public final Shell shell;
  public final Navigator navigator;

  private final ExecutorService disk = Executors.newSingleThreadExecutor();
  private final ExecutorService share = Executors.newSingleThreadExecutor();
  private final ExecutorService roomFiles = Executors.newSingleThreadExecutor();
  private final Handler log = new Complaints();
  private boolean stalled;

  /** Opens the launcher. */
  public OpenArcade(Path dataFolder, List<Cartridge<?>> games) {
    this(dataFolder, games, PolicyReport.NONE);
  }

  public OpenArcade(Path dataFolder, List<Cartridge<?>> games, PolicyReport report) {
    this(dataFolder, games, report, Locale.UK);
  }

  OpenArcade(Path dataFolder, List<Cartridge<?>> games, PolicyReport report, Locale locale) {
    stage = Fx.get(Stage::new);
    Logger.getLogger("").addHandler(log);
    SettingsFile file = new SettingsFile(dataFolder);

    School school =
        new School(
            report,
            dataFolder,
            new TimeLimits(report.policy(), clock, clock.timer()),
            pin -> new PinLock(pin, dataFolder.resolve("tries.json"), clock, clock.timer()),
            disk,
            browsed::add);
    Preferences preferences =
        report.policy().kiosk()
            ? Preferences.forGuests(file.load(), false)
            : new Preferences(
                file.load(),
                false,
                false,
                edit -> share.execute(() -> file.save(edit.change().apply(file.load()))));
    Threads threads = new Threads(disk, share, Platform::runLater);
    ScoreFolder folder = new ScoreFolder(dataFolder, () -> "here");
    Outbox outbox = new Outbox(dataFolder.resolve("waiting"));
    ScoreBook scores = new ScoreBook(folder, outbox, List.of(), threads);
    ReplayBook replays =
        new ReplayBook(
            scores,
            dataFolder,
            outbox,
            games.stream().<Rulebook<?>>map(Cartridge::rules).toList(),
            threads);
    Classroom classroom =
        new Classroom(new ClassFolder(dataFolder, folder), threads, clock, clock.timer());
    Room room =
        new Room(
            new DataFolder(dataFolder),
            "PC-1",
            StatusFolder.idOf("PC-1", "here"),
            new Threads(disk, roomFiles, Platform::runLater),
            clock,
            clock.timer());
    arcade =
        new Arcade(
            games,
            locale,
            scores,
            replays,
            LevelStores.open(
                folder, outbox, Cartridge.formatsOf(games), threads, clock, Optional.of("here")),
            classroom,
            room,
            preferences,
            speaker,
            school,
            clock,
            () -> SEED);
    shell = Fx.get(() -> Screens.open(stage, arcade, Destination.launcher()));
    navigator = shell.navigator();
    Fx.run(
        () -> {
          stage.show();
          stage.requestFocus();
        });
    Fx.await(stage::isFocused);
    robot.targetWindow(stage);
    settle();
  }

  /** Taps keys one after another. */
  public OpenArcade keys(KeyCode... keys) {
    for (KeyCode key : keys) {
      robot.type(key);
    }
    return settle();
  }

  /** On the JavaFX thread. Far quicker than the robot, which waits for frames. */
  public void tapAtOnce(KeyCode key) {
    for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      stage
          .getScene()
          .getFocusOwner()
          .fireEvent(new KeyEvent(type, "", "", key, false, false, false, false));
    }
  }

  /** Lets time pass on the arcade's clock, a second at a time. */
  public OpenArcade pass(int seconds) {
    Fx.run(
        () -> {
          for (int second = 0; second < seconds; second++) {
            clock.pass(1);
            shell.onSecond();
          }
        });
    return settle();
  }

  public String title() {
    return Fx.get(stage::getTitle);
  }

  /** Waits for a screen, by the start of its title, and until it listens to keys. */
  public OpenArcade await(String place) {
    Fx.await(() -> stage.getTitle().startsWith(place) && !shell.screens().topNeeds(Need.NO_KEYS));
    return settle();
  }

  /** The texts of the visible nodes that a CSS selector finds, in any window. */
  public List<String> texts(String selector) {
    return Fx.get(
        () ->
            Window.getWindows().stream()
                .flatMap(
                    window ->
                        Clipping.visibleIn(window.getScene().getRoot())
                            .filter(window.getScene().getRoot().lookupAll(selector)::contains))
                .map(
                    node ->
                        node instanceof TextInputControl field
                            ? field.getText()
                            : ((Labeled) node).getText())
                .toList());
  }

  /** The texts of the top screen's labels that are in a CSS state, which no selector finds. */
  public List<String> marked(String state) {
    return Fx.get(
        () ->
            Clipping.visibleIn(topRoot())
                .filter(node -> Styles.isMarked(node, state))
                .map(node -> ((Labeled) node).getText())
                .toList());
  }

  public String text(String selector) {
    List<String> found = texts(selector);
    assertThat(found).as(selector).hasSize(1);
    return found.get(0);
  }

  public String focusedId() {
    return Fx.get(() -> stage.getScene().getFocusOwner().getId());
  }

  /** Sends the event of a key that is down already and repeats. */
  public void repeat(KeyCode key) {
    Fx.run(
        () -> {
          Scene scene = stage.getScene();
          scene
              .getFocusOwner()
              .fireEvent(
                  new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
          scene
              .getFocusOwner()
              .fireEvent(
                  new KeyEvent(
                      KeyEvent.KEY_TYPED,
                      key.getChar(),
                      "",
                      KeyCode.UNDEFINED,
                      false,
                      false,
                      false,
                      false));
        });
  }

  /** Keeps the share's thread waiting, as a slow file server would, until the result is closed. */
  public AutoCloseable stallShare() {
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    settle();
    stalled = true;
    share.execute(answered::join);
    return () -> {
      answered.complete(true);
      stalled = false;
      settle();
    };
  }

  public Parent topRoot() {
    return shell.screens().top().root();
  }

  public Access access() {
    return arcade.preferences().access();
  }

  /** Waits until the disk's and the share's threads have caught up and the screen shows it. */
  public OpenArcade settle() {
    Fx.run(() -> {});
    // One step's end can start another: an import looks for a file, reads it and previews it.
    for (int step = 0; step < 3; step++) {
      for (ExecutorService thread :
          stalled ? List.of(disk, roomFiles) : List.of(disk, share, disk, share, roomFiles)) {
        CompletableFuture.runAsync(() -> {}, thread).join();
      }
      Fx.run(() -> {});
    }
    Fx.run(
        () -> {
          stage.getScene().getRoot().applyCss();
          stage.getScene().getRoot().layout();
        });
    return this;
  }

  @Override
  public void close() {
    robot.release(new KeyCode[0]);
    Fx.run(stage::close);
    arcade.replays().stopChecking();
    settle();
    disk.shutdown();
    share.shutdown();
    roomFiles.shutdown();
    Logger.getLogger("").removeHandler(log);
    assertThat(complaints).isEmpty();
    try {
      WaitForAsyncUtils.checkException();
    } catch (Throwable onScreenThread) {
      throw new AssertionError(onScreenThread);
    }
  }

  /** A wrong style, and a fault that the arcade recovered from, show only in the log. */
  private final class Complaints extends Handler {
    @Override
    public void publish(LogRecord record) {
      boolean lacksHardware = String.valueOf(record.getMessage()).contains("ConditionalFeature");
      boolean fromJavaFx = String.valueOf(record.getLoggerName()).startsWith("javafx");
      if ((fromJavaFx && !lacksHardware) || record.getThrown() != null) {
        complaints.add(record.getMessage());
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
