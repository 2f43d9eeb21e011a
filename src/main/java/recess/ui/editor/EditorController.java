package recess.ui.editor;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.NEXT;
import static recess.input.ShellAction.PAGE_DOWN;
import static recess.input.ShellAction.PAGE_UP;
import static recess.input.ShellAction.PRESS;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.classroom.Classroom;
import recess.courses.Flaw;
import recess.courses.Square;
import recess.game.Cartridge;
import recess.game.editor.EditorPiece;
import recess.game.editor.Workbench;
import recess.input.Key;
import recess.input.KeyNames;
import recess.input.Keyboard;
import recess.input.ShellAction;
import recess.policy.TimeLimits;
import recess.session.ClassLevels;
import recess.session.PlayerControls;
import recess.storage.BadDataException;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Styles;
import recess.ui.parts.DeafMoment;

/** The one editor for all games. The {@link Workbench} has the level, and this has the keys. */
public final class EditorController extends Screen {
  /** Placing or erasing at the cursor. It returns whether the level changed. */
  private interface Stroke {
    boolean apply() throws BadDataException;
  }

  private final ClassLevels levels;
  private final Classroom classroom;
  private final TimeLimits limits;
  private final Keyboard keyboard;
  private final Clock clock;
  private final PlayerControls controls;
  private final Cartridge<?> game;
  private final Workbench<?> bench;
  private final boolean afterTrial;
  private final DeafMoment deafMoment = new DeafMoment();

  /** Stands in for the usual line until the level changes. */
  private Optional<EditorStatus> news;

  private Optional<Flaw> flaw = Optional.empty();

  /** While the key of the last stroke is held, the arrows draw a line. */
  private Key lastKey = Key.of(KeyCode.SPACE);

  private Optional<Stroke> heldStroke = Optional.empty();
  private Key strokeKey = lastKey;

  @FXML private BoardView board;
  @FXML private PaletteView palette;
  @FXML private Label pieceName;
  @FXML private Label pieceText;
  @FXML private Label status;
  @FXML private FontIcon statusIcon;
  @FXML private Button fillButton;
  @FXML private Button mirrorButton;
  @FXML private Button undoButton;
  @FXML private Button redoButton;
  @FXML private Button tryButton;
  @FXML private Button shareButton;
  @FXML private Label fillKey;
  @FXML private Label mirrorKey;
  @FXML private Label undoKey;
  @FXML private Label redoKey;
  @FXML private Label optionsKey;
  @FXML private Label tryKey;
  @FXML private Label shareKey;

  public EditorController(
      ScreenContext context,
      ClassLevels levels,
      Classroom classroom,
      TimeLimits limits,
      Keyboard keyboard,
      Clock clock,
      Destination.Editor opened) {
    super(context, "editor", Optional.of(opened.game()));
    this.levels = levels;
    this.classroom = classroom;
    this.limits = limits;
    this.keyboard = keyboard;
    this.clock = clock;
    controls = levels.player().controls();
    game = opened.game();
    bench = opened.bench();
    afterTrial = opened.trial().isPresent();
    news = opened.trial().flatMap(trial -> EditorStatus.after(trial, bench, texts));
  }

  @FXML
  void initialize() {
    Map.of(
            EditorKey.FILL,
            fillKey,
            EditorKey.MIRROR,
            mirrorKey,
            EditorKey.UNDO,
            undoKey,
            EditorKey.REDO,
            redoKey,
            EditorKey.OPTIONS,
            optionsKey,
            EditorKey.TRY,
            tryKey,
            EditorKey.SHARE,
            shareKey)
        .forEach(
            (own, cap) -> {
              cap.setText(KeyNames.of(own.key(), texts));
              Styles.show(cap, EditorKey.on(own.key(), controls).isPresent());
            });
    palette.onClick(
        piece -> {
          choose(piece);
          board.requestFocus();
        });
    Stream.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED)
        .forEach(type -> board.addEventHandler(type, this::point));
    board.getParent().getParent().addEventHandler(KeyEvent.KEY_PRESSED, this::onShortcut);
    showLevel();
  }

  @Override
  public List<Hint> hints() {
    if (FocusOrder.hasFocus(palette)) {
      return List.of(hint("choose", LEFT, RIGHT, UP, DOWN), hint("take-piece", PRESS));
    } else if (!FocusOrder.hasFocus(board)) {
      return List.of(hint("choose", LEFT, RIGHT), hint("select", PRESS), hint("to-level", DOWN));
    }
    return List.of(
        hint("move", LEFT, RIGHT, UP, DOWN),
        hint("place", PRESS),
        Hint.ofKeys(texts.get("editor.eraser"), EditorKey.ERASE.key()),
        hint("pieces", NEXT),
        hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return afterTrial && !deafMoment.isOver() ? Set.of(Need.NO_KEYS) : Set.of();
  }

  @Override
  public Node firstFocus() {
    return board;
  }

  @FXML
  @Override
  public void back() {
    navigation.go(new Destination.Levels(Optional.empty(), true));
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
    limits.noteRoundStarted();
    deafMoment.begin();
    if (afterTrial) {
      context.sound(news.isEmpty() ? ShellSound.WON : ShellSound.LOST);
    }
  }

  @Override
  public void onHidden() {
    deafMoment.cancel();
    levels.stores().drafts().refresh();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.CLASS) {
      showStatus();
    }
  }

  @Override
  public boolean onKey(Key key) {
    lastKey = key;
    Optional<EditorKey> own = EditorKey.on(key, controls);
    own.ifPresent(
        pressed -> {
          switch (pressed) {
            case ERASE -> strike(bench::erase);
            case FILL -> fill();
            case MIRROR -> mirror();
            case UNDO -> undo();
            case REDO -> redo();
            case OPTIONS -> showOptions();
            case TRY -> tryLevel();
            case SHARE -> share();
          }
        });
    return own.isPresent();
  }

  @Override
  public boolean onAction(ShellAction action) {
    boolean onBoard = FocusOrder.hasFocus(board);
    boolean onPalette = FocusOrder.hasFocus(palette);
    boolean presses = action == PRESS || action == SELECT;
    int across = action == LEFT ? -1 : action == RIGHT ? 1 : 0;
    int down = action == UP ? -1 : action == DOWN ? 1 : 0;
    if (onBoard && presses) {
      strike(bench::place);
    } else if (onBoard && (across != 0 || down != 0)) {
      move(across, down);
    } else if (onBoard && (action == PAGE_UP || action == PAGE_DOWN)) {
      heldStroke = Optional.empty();
      move(0, (action == PAGE_UP ? -1 : 1) * (board.rowsInSight() - 1));
    } else if (onPalette && (across != 0 || down != 0)) {
      choose(palette.beside(bench.piece(), across, down));
    } else if (!onBoard && (action == BACK || action == DOWN || (onPalette && presses))) {
      context.sound(ShellSound.SELECT);
      board.requestFocus();
    } else {
      return false;
    }
    return true;
  }

  @FXML
  void fill() {
    useTool(bench::toggleFill);
  }

  @FXML
  void mirror() {
    useTool(bench::toggleMirror);
  }

  @FXML
  void undo() {
    useTool(bench::undo);
  }

  @FXML
  void redo() {
    useTool(bench::redo);
  }

  @FXML
  void showOptions() {
    navigation.open(
        new OptionsController<>(context, levels, classroom, clock, game, bench, this::showChange));
  }

  @FXML
  void tryLevel() {
    if (!pointsAtFlaw()) {
      navigation.go(new Destination.Trial(game, bench));
    }
  }

  @FXML
  void share() {
    if (pointsAtFlaw()) {
      return;
    }
    if (bench.draft().isBeaten()) {
      navigation.open(new ShareController(context, levels, game, bench));
    } else {
      refuse(texts.get("share.not-beaten"));
    }
  }

  /** The shell leaves keys with Ctrl alone, and everybody knows these two. */
  private void onShortcut(KeyEvent event) {
    KeyCode code = Key.of(event).code();
    if (event.isShortcutDown() && (code == KeyCode.Y || code == KeyCode.Z)) {
      useTool(code == KeyCode.Y || event.isShiftDown() ? bench::redo : bench::undo);
    }
  }

  private void useTool(Runnable tool) {
    context.sound(ShellSound.SELECT);
    tool.run();
    board.requestFocus();
    showChange();
  }

  private void choose(int piece) {
    context.sound(ShellSound.MOVE);
    bench.choose(piece);
    showPieces(bench);
  }

  private void strike(Stroke stroke) {
    board.requestFocus();
    board.followCursor();
    heldStroke = Optional.of(stroke).filter(any -> !bench.fills());
    strokeKey = lastKey;
    bench.beginStep();
    context.sound(apply(stroke) ? ShellSound.SELECT : ShellSound.MOVE);
  }

  private void move(int across, int down) {
    bench.moveTo(bench.cursor().plus(across, down));
    board.followCursor();
    heldStroke = heldStroke.filter(any -> keyboard.isDown(strokeKey));
    heldStroke.ifPresent(this::apply);
    showCursor();
  }

  /** The left button places and the right one erases, on every square that a drag passes. */
  private void point(MouseEvent mouse) {
    Optional<Square> square = board.squareAt(mouse, bench.grid());
    if (square.isEmpty()) {
      return;
    }
    Stroke stroke = mouse.isSecondaryButtonDown() ? bench::erase : bench::place;
    if (mouse.getEventType() == MouseEvent.MOUSE_PRESSED) {
      bench.moveTo(square.get());
      board.requestFocus();
      heldStroke = Optional.of(stroke).filter(any -> !bench.fills());
      bench.beginStep();
      context.sound(apply(stroke) ? ShellSound.SELECT : ShellSound.MOVE);
    } else if (mouse.getEventType() == MouseEvent.MOUSE_MOVED) {
      heldStroke = Optional.empty();
    }
    while (!bench.cursor().equals(square.get())) {
      Square from = bench.cursor();
      bench.moveTo(
          from.plus(
              Integer.signum(square.get().column() - from.column()),
              Integer.signum(square.get().row() - from.row())));
      heldStroke.ifPresent(this::apply);
    }
    showCursor();
  }

  private boolean apply(Stroke stroke) {
    try {
      boolean changed = stroke.apply();
      showChange();
      return changed;
    } catch (BadDataException pastALimit) {
      showLevel();
      refuse(texts.get("editor.full"));
      return false;
    }
  }

  private boolean pointsAtFlaw() {
    flaw.ifPresent(
        found -> {
          bench.moveTo(found.square());
          board.followCursor();
          refuse(found.cause().in(texts));
        });
    return flaw.isPresent();
  }

  private void refuse(String why) {
    context.sound(ShellSound.BACK);
    news = Optional.of(EditorStatus.trouble(why));
    board.requestFocus();
    showStatus();
  }

  private void showChange() {
    news = Optional.empty();
    showLevel();
  }

  private void showLevel() {
    flaw = bench.flaw();
    Styles.mark(fillButton, "on", bench.fills());
    Styles.mark(mirrorButton, "on", bench.mirrors());
    undoButton.setDisable(!bench.canUndo());
    redoButton.setDisable(!bench.canRedo());
    // The bright button is the next thing to do.
    Stream.of(tryButton, shareButton).forEach(button -> button.getStyleClass().remove("primary"));
    (bench.draft().isBeaten() ? shareButton : tryButton).getStyleClass().add("primary");
    showPieces(bench);
    showCursor();
    showStatus();
  }

  private <C> void showPieces(Workbench<C> typed) {
    List<EditorPiece<C>> pieces = typed.editor().pieces(typed.plan());
    palette.show(pieces.stream().map(EditorPiece::picture).toList(), typed.piece());
    Optional<EditorPiece<C>> chosen = pieces.stream().skip(typed.piece()).findFirst();
    pieceName.setText(chosen.map(piece -> piece.name(texts)).orElse(texts.get("editor.eraser")));
    pieceText.setText(chosen.map(piece -> piece.explanation(texts)).orElse(""));
    palette.setAccessibleText(texts.get("hint.pieces") + ", " + pieceName.getText());
  }

  private void showCursor() {
    board.show(bench, flaw.map(Flaw::square));
    board.setAccessibleText(
        texts.get("editor.square", bench.cursor().column() + 1, bench.cursor().row() + 1));
  }

  private void showStatus() {
    EditorStatus shown = news.orElseGet(() -> EditorStatus.of(bench, flaw, levels, texts));
    status.setText(shown.words());
    statusIcon.setIconLiteral(shown.kind().icon);
    Styles.mark(status, "trouble", shown.kind() == EditorStatus.Kind.TROUBLE);
    Styles.mark(status, "good", shown.kind() == EditorStatus.Kind.GOOD);
  }
}
