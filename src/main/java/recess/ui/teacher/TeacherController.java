package recess.ui.teacher;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import recess.classroom.Classroom;
import recess.classroom.room.Room;
import recess.classroom.room.RoomOrder;
import recess.courses.LevelState;
import recess.engine.Assists;
import recess.game.Cartridge;
import recess.input.Key;
import recess.input.ShellAction;
import recess.policy.Policy;
import recess.policy.PolicyReport;
import recess.policy.School;
import recess.scores.Board;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.Contest;
import recess.session.OfferedGames;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Styles;
import recess.ui.parts.FreezeButton;
import recess.ui.parts.Wording;

/** The teacher's screen: the lesson, the class, what is in force, and the way out of a kiosk. */
public final class TeacherController extends Screen {

  private final ClassLevels levels;
  private final OfferedGames offered;
  private final Classroom classroom;
  private final ScoreBook scores;
  private final Room room;
  private final School school;

  private final Runnable newTurn;
  private final FolderWarningsController warnings;

  @FXML private Node roomRow;
  @FXML private FreezeButton freezeButton;
  @FXML private Label lessonState;
  @FXML private Node lessonTiles;
  @FXML private Node classTiles;
  @FXML private Button challengeTile;
  @FXML private Button tournamentTile;
  @FXML private Button levelsTile;
  @FXML private Node endTile;
  @FXML private Label noPin;
  @FXML private Label policyFile;
  @FXML private Label games;
  @FXML private Label hours;
  @FXML private Label turn;
  @FXML private Label dataFolder;
  @FXML private Button backButton;
  @FXML private Button newTurnButton;

  public TeacherController(
      ScreenContext context,
      ClassLevels levels,
      Classroom classroom,
      Room room,
      School school,
      Clock clock,
      Runnable newTurn) {
    super(context, "teacher");
    this.levels = levels;
    offered = levels.player().games();
    this.classroom = classroom;
    scores = levels.player().scores();
    this.room = room;
    this.school = school;

    this.newTurn = newTurn;
    warnings = include(new FolderWarningsController(texts, scores, classroom, school, clock));
  }

  @FXML
  void initialize() {
    Policy policy = school.policy();
    PolicyReport report = school.report();
    Styles.show(noPin, policy.pin().isEmpty());
    policyFile.setText(
        report
            .file()
            .map(
                file -> report.isBroken() ? file.toString() : file + "  ·  " + policy.fingerprint())
            .orElse(texts.get("teacher.none")));
    String titles =
        offered.all().stream()
            .map(game -> Wording.title(game, texts))
            .collect(Collectors.joining(", "));
    games.setText(report.isBroken() ? texts.get("teacher.none") : titles);
    hours.setText(
        policy.hours().spans().isEmpty()
            ? texts.get("teacher.no-limit")
            : policy.hours().describe(texts.locale()));
    turn.setText(
        policy.sessionMinutes() == 0
            ? texts.get("teacher.no-limit")
            : texts.get("teacher.minutes", policy.sessionMinutes()));
    dataFolder.setText(school.dataFolder().toString());
    Styles.show(newTurnButton, policy.sessionMinutes() > 0);
    // A broken policy names neither the games nor the data folder.
    freezeButton.connect(room, () -> RoomOrder.freeze("", RoomOrder.USUAL_FREEZE_MINUTES), texts);
    Stream.of(roomRow, lessonState, lessonTiles, classTiles)
        .forEach(part -> Styles.show(part, !report.isBroken()));
    showState();
  }

  @Override
  public void onShown() {
    if (!school.report().isBroken()) {
      warnings.checkOrders();
      checkLeaders();
    }
  }

  /** This station may never have shown the board on which a pupil has typed a score. */
  private void checkLeaders() {
    for (Cartridge<?> game : offered.all()) {
      game.rules()
          .modes()
          .forEach(mode -> scores.board(game.rules(), mode, Assists.NONE, Board.PLACES));
    }
  }

  @Override
  public void onChange(Change change) {
    warnings.refresh();
    freezeButton.show(room, texts);
    if (change == Change.CLASS || change == Change.ROOM) {
      showState();
    }
  }

  private void showState() {
    Optional<Contest> contest = offered.contest();
    endTile.setDisable(classroom.lesson().challenge().isEmpty());
    Styles.show(levelsTile, !levels.games().isEmpty());
    long waiting =
        levels.gallery().listings().stream()
            .filter(listing -> offered.stateOf(listing) == LevelState.WAITING)
            .count();
    levelsTile.setText(texts.get("teacher.levels", waiting));
    challengeTile.setText(texts.get(contest.isEmpty() ? "teacher.challenge" : "teacher.projector"));
    tournamentTile.setText(
        texts.get(
            offered.contests().running().isEmpty()
                ? "teacher.tournament"
                : "teacher.show-tournament"));
    String state =
        texts.get(
            "teacher.state",
            offered.open().size(),
            offered.all().size(),
            classroom.roster().present(texts.locale()).size(),
            contest
                .map(set -> texts.get("teacher.running", set.word()))
                .orElse(texts.get("teacher.no-challenge")));
    lessonState.setText(
        classroom.isLessonUnsent() || room.hasUnsent()
            ? texts.get("score.by", state, texts.get("teacher.unsent"))
            : state);
  }

  /** Up and Down go from row to row of the tiles. */
  @Override
  public boolean onAction(ShellAction action) {
    Node focused = Objects.requireNonNullElse(backButton.getScene().getFocusOwner(), backButton);
    boolean down = action == DOWN && lessonTiles.equals(focused.getParent());
    boolean up = action == UP && classTiles.equals(focused.getParent());
    if (!down && !up) {
      return false;
    }
    context.sound(ShellSound.MOVE);
    return FocusOrder.moveToNearest(down ? classTiles : lessonTiles, focused);
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", LEFT, RIGHT, UP, DOWN), hint("select", SELECT), hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    Set<Need> needs =
        EnumSet.of(Need.FOCUS_KEPT, Need.LATE_CLOSING, Need.NO_TEACHER_CALL, Need.ROOM_NEWS);
    if (room.inForce(RoomOrder.Kind.FREEZE).isPresent()) {
      // The teacher is talking, and will need the key again.
      needs.add(Need.NO_IDLING);
    }
    // A closed arcade has read nothing yet. A broken policy does not say which folder to read.
    if (!school.report().isBroken()) {
      needs.add(Need.FRESH_DATA);
      needs.add(Need.GALLERY_NEWS);
    }
    return needs;
  }

  @FXML
  void startNewTurn() {
    newTurn.run();
    navigation.go(Destination.launcher());
  }

  @Override
  public boolean onKey(Key key) {
    if (roomRow.isVisible() && key.equals(FreezeButton.KEY)) {
      freezeButton.fire();
    } else if (roomRow.isVisible() && key.code() == KeyCode.F3) {
      showRoom();
    } else {
      return false;
    }
    return true;
  }

  @FXML
  void showRoom() {
    navigation.open(Panel.Page.ROOM);
  }

  @FXML
  void showLesson() {
    navigation.open(Panel.Page.LESSON);
  }

  @FXML
  void showChallenge() {
    offered
        .contest()
        .ifPresentOrElse(
            contest -> navigation.go(new Destination.ChallengeBoard(contest, true)),
            () -> navigation.open(Panel.Page.CLASS_CHALLENGE));
  }

  @FXML
  void showTournament() {
    offered
        .contests()
        .running()
        .ifPresentOrElse(
            running -> navigation.go(new Destination.TournamentBoard(running, true)),
            () -> navigation.open(Panel.Page.TOURNAMENT));
  }

  @FXML
  void endChallenge() {
    Optional<Contest> ended = offered.contest();
    classroom.endChallenge();
    ended.ifPresent(contest -> navigation.go(new Destination.ChallengeBoard(contest, true)));
  }

  @FXML
  void showLevels() {
    navigation.open(Panel.Page.LEVELS);
  }

  @FXML
  void showImport() {
    navigation.open(Panel.Page.CLASS_LIST);
  }

  @FXML
  void showPupils() {
    navigation.open(Panel.Page.PUPILS);
  }

  @FXML
  void showReport() {
    navigation.open(Panel.Page.REPORT);
  }

  @FXML
  void showProgress() {
    navigation.open(Panel.Page.PROGRESS);
  }

  @FXML
  void showEntries() {
    navigation.open(Panel.Page.ROUNDS);
  }

  @FXML
  void showExport() {
    navigation.open(Panel.Page.EXPORT);
  }

  @FXML
  void showErase() {
    navigation.open(Panel.Page.ERASE);
  }

  @FXML
  void exit() {
    navigation.quit();
  }
}
