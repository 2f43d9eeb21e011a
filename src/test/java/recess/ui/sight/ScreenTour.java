package recess.ui.sight;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Dimension2D;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import recess.app.Catalog;
import recess.engine.Game;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.graphics.art.Art;
import recess.input.Key;
import recess.input.Preset;
import recess.player.Access;
import recess.player.Option;
import recess.policy.PinLock;
import recess.policy.Pins;
import recess.policy.PolicyUpdate;
import recess.policy.TimeLimits;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.store.ScoreFolder;
import recess.ui.Fx;
import recess.ui.OpenArcade;
import recess.ui.api.Destination;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.controls.Sideways;
import recess.ui.kiosk.ClosedController;
import recess.ui.kiosk.IdleController;
import recess.ui.kiosk.ProblemController;
import recess.ui.play.result.GameOverController;
import recess.ui.scanning.LettersController;
import recess.ui.shell.Arcade;
import recess.ui.shell.Navigator;
import recess.ui.teacher.PinController;

/** Opens every screen and panel in turn, with a class's worth of data. */
final class ScreenTour {
  /**
   * A screen as it stands.
   *
   * @param isVariant whether it has only other words than an earlier stop
   */
  record Stop(String name, OpenArcade open, boolean isVariant) {}

  private static final List<Cartridge<?>> GAMES = Catalog.games();
  private static final Cartridge<?> GAME = TourData.GAME;
  private static final Mode MODE = GAME.rules().modes().get(0);

  private final OpenArcade open;
  private final Arcade arcade;
  private final Navigator navigator;
  private final Consumer<Stop> visitor;

  private ScreenTour(OpenArcade open, Consumer<Stop> visitor) {
    this.open = open;
    this.arcade = open.arcade;
    this.navigator = open.navigator;
    this.visitor = visitor;
  }

  /** The visitor is called on the JavaFX thread. The folder must be empty. */
  static void walk(Path data, Dimension2D size, Access access, Consumer<Stop> visitor)
      throws IOException {
    try (OpenArcade open = new OpenArcade(data, GAMES, TourData.policyIn(data))) {
      Fx.run(
          () -> {
            // A new window holds on to its opening size.
            open.stage.setMinWidth(0);
            open.stage.setMinHeight(0);
            open.stage.setWidth(size.getWidth());
            open.stage.setHeight(size.getHeight());
            open.arcade.preferences().changeAccess(old -> access);
          });
      Fx.await(() -> open.stage.getScene().getWidth() == size.getWidth());
      ScreenTour tour = new ScreenTour(open, visitor);
      tour.stopAt("launcher-new", () -> open.navigator.go(Destination.launcher()));
      GAMES.forEach(tour::visitFirstStars);
      TourData.storeScores(data);
      Fx.run(() -> open.arcade.session().rememberName(TourData.PLAYER));
      tour.load();
      GAMES.forEach(tour::visitGame);
      new FriendsTour(open, tour::stopAt).walk();
      new LevelsTour(open, data, tour::stopAt).walk();
      tour.visitSettings();
      tour.visitWithAssists(data);
      TourData.storeClass(data);
      tour.load();
      tour.visitClassroom();
      new RoomTour(open, data, tour::stopAt).walk();
      new TournamentTour(open, tour::stopAt).walk();
      tour.visitFolderWarnings(data);
      tour.visitBarriers(data);
    }
  }

  private void load() {
    open.settle();
    Fx.run(
        () -> {
          arcade.classroom().refresh();
          arcade.scores().refresh();
        });
    open.settle();
  }

  private <G extends Game> void visitGame(Cartridge<G> game) {
    List<Mode> modes = game.rules().modes();
    Mode first = modes.get(0);
    stopAt(
        "start-" + game.id(), () -> navigator.go(new Destination.Start(game, Optional.of(first))));
    for (Mode mode : modes.subList(1, modes.size())) {
      glanceAt("start-" + game.id() + "-" + mode.id(), () -> open.tapAtOnce(KeyCode.RIGHT));
    }
    stopAt(
        "scores-" + game.id(),
        () -> navigator.go(new Destination.Scores(game, first, Destination.launcher())));
    stopAt("rounds-" + game.id(), () -> open.tapAtOnce(KeyCode.RIGHT));
    stopAt(
        "play-" + game.id(),
        () -> navigator.go(new Destination.Play(game, first, Optional.empty())));
    stopAt("pause-" + game.id(), () -> open.tapAtOnce(KeyCode.P));
    stopAt("help-" + game.id(), () -> open.tapAtOnce(KeyCode.F1));
    Fx.run(this::closeTop);
    stopAt("confirm-" + game.id(), () -> open.tapAtOnce(KeyCode.F9));
    game.rules().tour().ifPresent(tour -> visitTour(game, tour));
    for (TourData.Ending ending : TourData.endingsOf(game)) {
      Runnable show =
          () -> {
            closeTop();
            Optional<Art> recap = ending.recap().apply(game.texts(arcade.texts()));
            navigator.open(gameOver(game, ending.mode(), ending.entry(), recap));
          };
      String name = "over-" + game.id() + "-" + ending.name();
      boolean isVariant =
          ending.mode().stage() == 0
              && !ending.mode().isEndless()
              && !ending.equals(TourData.endingsOf(game).get(0));
      visit(name, isVariant, show);
      visit(
          name + "-details",
          isVariant,
          () -> ((Button) open.topRoot().lookup("#detailsButton")).fire());
    }
  }

  /** The fullest result there is: stars, several prizes, and a field for the name. */
  private void visitFirstStars(Cartridge<?> game) {
    for (TourData.Ending ending : TourData.endingsOf(game)) {
      if (ending.mode().isTour() && ending.entry().result().isWon()) {
        Entry nameless = ending.entry().renamed("");
        Fx.run(() -> arcade.scores().keep(nameless));
        visitPage(
            "first-stars-" + game.id(),
            Fx.get(() -> gameOver(game, ending.mode(), nameless, Optional.empty())));
      }
    }
  }

  private void visitTour(Cartridge<?> game, Mode tour) {
    stopAt("map-" + game.id(), () -> navigator.go(Destination.start(game, tour)));
    stopAt("collection-" + game.id(), () -> open.tapAtOnce(KeyCode.M));
    stopAt(
        "scores-tour-" + game.id(),
        () -> navigator.go(new Destination.Scores(game, tour, Destination.launcher())));
    stopAt(
        "play-tour-" + game.id(),
        () -> navigator.go(new Destination.Play(game, tour, Optional.empty())));
    stopAt("pause-tour-" + game.id(), () -> open.tapAtOnce(KeyCode.P));
  }

  private void visitSettings() {
    stopAt(
        "collection",
        () -> navigator.go(new Destination.Collection(Optional.empty(), Destination.launcher())));
    for (Destination.Topic topic : Destination.Topic.values()) {
      stopAt(
          "settings-" + Ids.of(topic.name()),
          () -> navigator.go(new Destination.SettingsPage(topic, Destination.launcher())));
    }
    // After the first game's keys come the others', those of every round, and the menus'.
    for (int group = 1; group < GAMES.size() + 2; group++) {
      glanceAt("keys-" + group, () -> sideways("#groups"));
    }
    stopAt("new-key", () -> ((Button) open.topRoot().lookup("#key-select")).fire());
    stopAt("keys-conflict", () -> open.tapAtOnce(KeyCode.H));
    for (Preset preset : List.of(Preset.LEFT_HAND, Preset.RIGHT_HAND)) {
      Fx.run(
          () -> {
            navigator.go(
                new Destination.SettingsPage(Destination.Topic.KEYS, Destination.launcher()));
            ((Button) open.topRoot().lookup("#preset-" + Ids.of(preset.name()))).fire();
          });
      glanceAt(
          "play-" + Ids.of(preset.name()),
          () -> navigator.go(new Destination.Play(GAME, MODE, Optional.empty())));
    }
    Fx.run(() -> arcade.preferences().changeAccess(access -> access.withKeys(Map.of())));
    Fx.run(() -> navigator.go(Destination.launcher()));
    visitPage("about", Panel.Page.ABOUT);
    visitPage("language", Panel.Page.LANGUAGE);
    stopAt("switch-offer", () -> open.shell.switchControl().offer(Key.of(KeyCode.SPACE)));
    Fx.run(this::closeTop);
  }

  private void visitWithAssists(Path data) throws IOException {
    Access before = open.access();
    Access assisted =
        before.with(Option.SPEED, 70).with(Option.PRACTICE, true).with(Option.ONE_SWITCH, true);
    Entry entry = TourData.storeAssisted(data, assisted.assists());
    Fx.run(() -> arcade.preferences().changeAccess(old -> assisted));
    stopAt("assisted-start", () -> navigator.go(new Destination.Start(GAME, Optional.of(MODE))));
    stopAt(
        "assisted-scores",
        () -> navigator.go(new Destination.Scores(GAME, MODE, Destination.launcher())));
    glanceAt("assisted-rounds", () -> sideways("#pages"));
    visitPage("assisted-over", gameOver(GAME, MODE, entry, Optional.empty()));
    TextField field = Fx.get(() -> new TextField(entry.player()));
    field.setAccessibleText(arcade.texts().get("over.name"));
    visitPage("letters", new LettersController(navigator.context(), field, () -> {}));
    Fx.run(() -> arcade.preferences().changeAccess(old -> before));
  }

  private void sideways(String selector) {
    ((Sideways) open.topRoot().lookup(selector)).step(1);
  }

  private void visitClassroom() {
    stopAt("launcher-class", () -> navigator.go(Destination.launcher()));
    visitPage("who", new Panel.WhoIsPlaying(Optional.empty()));
    visitPage("challenge-form", Panel.Page.OWN_CHALLENGE);
    visitClassList();
    stopAt("progress-empty", () -> navigator.open(Panel.Page.PROGRESS));
    stopAt(
        "progress",
        () -> {
          ((TextField) open.topRoot().lookup("#search")).setText("Wilhelmina W");
          open.tapAtOnce(KeyCode.DOWN);
          sideways("#games");
        });
    Fx.run(this::closeTop);
    ReportTour.walk(open, this::stopAt);
    visitPage("entries", Panel.Page.ROUNDS);
    visitPage("export", Panel.Page.EXPORT);
    stopAt("erase", () -> navigator.open(Panel.Page.ERASE));
    stopAt("erase-chosen", () -> sideways("#choice"));
    Fx.run(this::closeTop);
    stopAt("launcher-challenge", () -> arcade.classroom().setLesson(TourData.lesson()));
    visitPage("teacher", Panel.Page.TEACHER);
    visitPage("lesson", Panel.Page.LESSON);
    stopAt(
        "challenge",
        () ->
            navigator.go(
                new Destination.ChallengeBoard(arcade.games().contest().orElseThrow(), true)));
    stopAt("challenge-rules", () -> ((Button) open.topRoot().lookup("#turnButton")).fire());
  }

  private void visitFolderWarnings(Path data) throws IOException {
    Instant end = Instant.parse("2999-09-30T12:00:00Z");
    new ScoreFolder(data, () -> "fast")
        .orders()
        .add(List.of(new Erasure.OfPeriod(end.minusSeconds(1), end)));
    Path damaged = Files.writeString(data.resolve("pupils/damaged.jsonl"), "{");
    load();
    visitPage("teacher-warnings", Panel.Page.TEACHER);
    Files.delete(damaged);
  }

  private void visitClassList() {
    stopAt("import", () -> navigator.open(Panel.Page.CLASS_LIST));
    visitBehind("import-column", "#column1");
    visitBehind("import-notes", "#notesButton");
    visitBehind("typed-names", "#typeButton");
    Fx.run(this::closeTop);
    stopAt("pupils", () -> navigator.open(Panel.Page.PUPILS));
    for (String page : List.of("correct", "assists", "give", "merge", "year", "undo")) {
      visitBehind("pupils-" + page, "#" + page + "Button");
    }
    Fx.run(this::closeTop);
  }

  private void visitBehind(String name, String button) {
    stopAt(name, () -> ((Button) open.topRoot().lookup(button)).fire());
    Fx.run(this::closeTop);
  }

  private void visitBarriers(Path data) throws IOException {
    IdleController idle = new IdleController(navigator.context());
    PinLock lock =
        new PinLock(Pins.of("1234"), data.resolve("tries.json"), arcade.clock(), arcade.clock());
    visitPage(
        "pin",
        new PinController(navigator.context(), lock, arcade.school().background(), () -> {}));
    stopAt(
        "idle",
        () -> {
          navigator.open(idle);
          idle.show(20);
        });
    for (TimeLimits.Reason reason : TimeLimits.Reason.values()) {
      ZonedDateTime wednesday = ZonedDateTime.now(arcade.clock()).plusDays(4);
      visitPage(
          "closed-" + Ids.of(reason.name()),
          new ClosedController(
              navigator.context(),
              new TimeLimits.Closure(reason, Optional.of(wednesday)),
              arcade.policy(),
              arcade.clock()));
    }
    visitPage(
        "problem",
        ProblemController.ofPolicy(
            navigator.context(), PolicyUpdate.to(TourData.brokenPolicyIn(data))));
    stopAt(
        "notice",
        () ->
            Thread.currentThread()
                .getUncaughtExceptionHandler()
                .uncaughtException(
                    Thread.currentThread(), new IllegalStateException("on purpose")));
    open.complaints.removeIf(complaint -> complaint.endsWith("on purpose"));
    stopAt("demo", () -> navigator.go(new Destination.Demo(GAME, MODE, 1)));
  }

  private Screen gameOver(Cartridge<?> game, Mode mode, Entry entry, Optional<Art> recap) {
    return new GameOverController(
        navigator.context(),
        arcade.progress(),
        arcade.clock(),
        new Destination.Play(game, mode, Optional.empty()),
        entry,
        recap);
  }

  private void closeTop() {
    navigator.close(open.shell.screens().top());
  }

  private void visitPage(String name, Panel page) {
    stopAt(name, () -> navigator.open(page));
    Fx.run(this::closeTop);
  }

  private void visitPage(String name, Screen page) {
    stopAt(name, () -> navigator.open(page));
    Fx.run(() -> navigator.close(page));
  }

  private void stopAt(String name, Runnable opening) {
    visit(name, false, opening);
  }

  private void glanceAt(String name, Runnable opening) {
    visit(name, true, opening);
  }

  private void visit(String name, boolean isVariant, Runnable opening) {
    Fx.run(opening);
    open.settle();
    Fx.run(
        () -> {
          Parent root = open.stage.getScene().getRoot();
          root.setOpacity(1);
          visitor.accept(new Stop(name, open, isVariant));
          // Nobody sees the window between stops, and painting it would take most of the time.
          root.setOpacity(0);
        });
  }
}
