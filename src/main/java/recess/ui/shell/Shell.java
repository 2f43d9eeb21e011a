package recess.ui.shell;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import recess.engine.Assists;
import recess.engine.Rulebook;
import recess.game.Cartridge;
import recess.graphics.Layouts;
import recess.input.Keyboard;
import recess.policy.TimeLimits;
import recess.replays.ReplayBook;
import recess.session.PlayerControls;
import recess.session.RecordedRound;
import recess.ui.api.Change;
import recess.ui.api.OpenScreens;
import recess.ui.kiosk.AttractShow;
import recess.ui.kiosk.ClosingTime;
import recess.ui.kiosk.KioskSupervisor;
import recess.ui.scanning.SwitchControl;

/** Puts together the window and all that surrounds the screens, and connects the parts. */
public final class Shell {
  private final ScreenStack stack;
  private final Navigator navigator;
  private final ScreenPreloader preloader;
  private final KioskSupervisor supervisor;
  private final SwitchControl switchControl;
  private final ChangeNotifier notifier;
  private final PolicyUpdater policyUpdater;
  private final ReplayBook replays;
  private final TimeLimits limits;
  private final FreezeCover freeze;
  private final RoomMember member;
  private final IdleCollector collector = IdleCollector.ofThisHeap();

  /** The window stays empty and hidden until a screen is shown and the stage is opened. */
  public Shell(Arcade arcade, ClosingTime closingTime, ScreenFactory factory, Stage stage) {
    PlayerControls controls = arcade.controls();
    Keyboard keyboard = arcade.keyboard();
    FrameController frame = new FrameController(arcade.scores(), arcade::texts);
    ArcadeWindow window =
        new ArcadeWindow(
            stage, Layouts.load("frame", frame, arcade.texts()), controls, arcade.speaker());
    replays = arcade.replays();
    stack = new ScreenStack(frame.layers());
    preloader = new ScreenPreloader(stack, factory);
    navigator =
        new Navigator(
            stack,
            factory,
            preloader,
            arcade.games(),
            arcade.session(),
            arcade.preferences(),
            arcade::texts,
            arcade.speaker());
    Supplier<AttractShow> show =
        () ->
            new AttractShow(
                navigator,
                arcade.games().all(),
                arcade.seeds(),
                (game, found) -> findBestRound(arcade, game, found));
    supervisor =
        new KioskSupervisor(stack, navigator::context, closingTime, show, window::setSilenced);
    switchControl = new SwitchControl(stack, navigator::context, controls, keyboard);
    notifier =
        new ChangeNotifier(
            stack,
            navigator,
            arcade.scores(),
            arcade.classroom(),
            arcade.games(),
            arcade.levelStores());
    limits = arcade.school().limits();
    freeze = new FreezeCover(navigator, stack, stage::isFocused);
    member = new RoomMember(arcade, stack, supervisor, freeze, window, frame);
    TitleAndFooter footer =
        new TitleAndFooter(stage, frame, stack, supervisor, switchControl, controls, arcade::texts);
    KeyRouter router =
        new KeyRouter(stack, navigator::context, keyboard, controls, switchControl, supervisor);
    Recovery recovery = new Recovery(navigator, stack, footer, arcade.school());
    policyUpdater =
        new PolicyUpdater(
            arcade.school(), arcade.games(), stack, navigator, () -> followPolicy(arcade, window));
    navigator.redirectBy(policyUpdater::onTheWayTo);

    window.setUp();
    router.listenTo(stage);
    notifier.listenTo(arcade.preferences(), arcade.session(), this::onChange);
    Thread.currentThread().setUncaughtExceptionHandler(recovery);
    navigator.on(
        Navigator.Event.BETWEEN_SCREENS,
        () -> {
          footer.apologise(false);
          collector.onChangeOfScreen();
        });
    navigator.on(
        Navigator.Event.NEW_TOP,
        () -> {
          keyboard.disregardHeldKeys();
          switchControl.onNewScreen();
          replays.setPlaying(stack.isPlaying());
          notifier.onNewScreen();
        });
    navigator.on(Navigator.Event.SHOWN, freeze::onScreenShown);
    navigator.on(Navigator.Event.TEACHER_AT_FREEZE, () -> freeze.askToLift(member::obey));
    navigator.on(Navigator.Event.REFRESH, footer::refresh);
    navigator.on(Navigator.Event.QUIT, stage::close);
    stage.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          recovery.noteProgress();
          preloader.postpone();
          collector.onKey();
        });
    stage
        .getScene()
        .getRoot()
        .layoutBoundsProperty()
        .addListener((size, before, now) -> collector.onResize());
    stage.getScene().focusOwnerProperty().addListener((focus, before, now) -> navigator.refresh());
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        closing -> {
          stack.clear();
          switchControl.stop();
          preloader.discard();
        });
  }

  public Navigator navigator() {
    return navigator;
  }

  public OpenScreens screens() {
    return stack;
  }

  public SwitchControl switchControl() {
    return switchControl;
  }

  /** Call this once a second, on the JavaFX thread. */
  public void onSecond() {
    notifier.onSecond();
    if (!stack.isEmpty()) {
      policyUpdater.onSecond();
      member.onSecond();
      if (freeze.isUp()) {
        // Nobody has left, and closing time can wait.
        limits.noteActivity();
      } else {
        supervisor.onSecond();
      }
      collector.onSecond(stack.isPlaying());
      replays.onSecond();
    }
  }

  boolean isPreloading() {
    return !preloader.isIdle();
  }

  /** Screens ask the policy as they are made. These parts outlive them. */
  private void followPolicy(Arcade arcade, ArcadeWindow window) {
    preloader.discard();
    window.followPolicy();
    supervisor.restartShow();
    arcade.scores().checks().rankOnlyChecked(arcade.policy().friends().checkedOnly());
  }

  /** The shell's own answer to a change, before the screens hear of it. */
  private void onChange(Change change) {
    if (change == Change.CLASS || change == Change.ACCESS) {
      preloader.discard();
    }
    if (change == Change.ACCESS) {
      navigator.followLanguage();
      switchControl.onAccessChanged();
    }
  }

  private static void findBestRound(
      Arcade arcade, Cartridge<?> game, Consumer<RecordedRound> found) {
    Rulebook<?> rules = game.rules();
    if (arcade.policy().friends().classmatesReplays()) {
      arcade
          .scores()
          .board(rules, rules.modes().get(0), Assists.NONE, 1)
          .best()
          .ifPresent(
              best ->
                  arcade
                      .replays()
                      .fetch(
                          best,
                          replay ->
                              replay.ifPresent(its -> found.accept(new RecordedRound(best, its)))));
    }
  }
}
