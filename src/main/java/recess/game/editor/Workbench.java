package recess.game.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import recess.courses.CourseFile;
import recess.courses.Draft;
import recess.courses.Flaw;
import recess.courses.Proof;
import recess.courses.Square;
import recess.engine.Rulebook;
import recess.engine.course.Course;
import recess.engine.replay.Replay;
import recess.storage.BadDataException;

/**
 * A level that is being made, with its history and the tools in hand. It outlasts the editor's
 * screen, so that all is as it was after a trial. Every change is saved.
 */
public final class Workbench<C> {
  private static final int MOST_UNDOS = 200;

  private final CourseEditor<C> editor;
  private final Consumer<Draft> saver;
  private final Deque<Course> past = new ArrayDeque<>();
  private final Deque<Course> undone = new ArrayDeque<>();
  private Draft draft;
  private Square cursor;
  private int piece;
  private boolean mirrors;
  private boolean fills;
  private boolean stepIsOpen;

  /** Nothing is saved before the first change, so looking at a level leaves no draft. */
  public Workbench(CourseEditor<C> editor, Draft draft, Consumer<Draft> saver) {
    this.editor = editor;
    this.draft = draft;
    this.saver = saver;
    cursor = grid().start();
  }

  public CourseEditor<C> editor() {
    return editor;
  }

  public Draft draft() {
    return draft;
  }

  public Course course() {
    return draft.level().course();
  }

  public C plan() {
    return editor.format().planOf(course());
  }

  public EditorGrid grid() {
    return editor.grid(plan());
  }

  public Optional<Flaw> flaw() {
    return editor.format().flawIn(plan());
  }

  public Square cursor() {
    return grid().nearest(cursor);
  }

  public void moveTo(Square square) {
    cursor = grid().nearest(square);
  }

  /** Its place among the game's pieces. The eraser comes after the last. */
  public int piece() {
    return piece;
  }

  public void choose(int index) {
    piece = index;
  }

  public boolean mirrors() {
    return mirrors;
  }

  public void toggleMirror() {
    mirrors = !mirrors;
  }

  /**
   * Whether the next piece fills an area. That holds once, so that it is not left on by mistake.
   */
  public boolean fills() {
    return fills;
  }

  public void toggleFill() {
    fills = !fills;
  }

  /** All changes from here to the next call are undone as one. */
  public void beginStep() {
    stepIsOpen = false;
  }

  /** Puts the chosen piece at the cursor. Returns whether that changed anything. */
  public boolean place() throws BadDataException {
    List<EditorPiece<C>> pieces = editor.pieces(plan());
    return piece < pieces.size()
        ? apply(pieces.get(piece).placer(), pieces.get(piece).mirrored())
        : erase();
  }

  public boolean erase() throws BadDataException {
    return apply(editor::erase, editor::erase);
  }

  /** A plan that is past a limit of the format is refused, and nothing changes. */
  public boolean change(C plan) throws BadDataException {
    Course changed = editor.format().courseOf(plan);
    if (changed.equals(course())) {
      return false;
    }
    if (!stepIsOpen) {
      stepIsOpen = true;
      past.addLast(course());
      if (past.size() > MOST_UNDOS) {
        past.removeFirst();
      }
    }
    undone.clear();
    save(draft.withCourse(changed));
    return true;
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !undone.isEmpty();
  }

  public void undo() {
    step(past, undone);
  }

  public void redo() {
    step(undone, past);
  }

  public void setTitle(String typed) {
    if (!CourseFile.titleOf(typed).equals(course().title())) {
      save(draft.titled(typed));
    }
  }

  /** A guest's name, so that erasing them takes the draft too. */
  public void setGuest(String name) {
    save(draft.madeBy(name));
  }

  /** Keeps a trial if it beat the level, and is better than the one that is kept. */
  public void noteTrial(Rulebook<?> rules, Replay trial) {
    Proof.of(rules, trial)
        .filter(proof -> !draft.isBeaten() || proof.score() > draft.proof().orElseThrow().score())
        .ifPresent(proof -> save(draft.withProof(proof)));
  }

  private boolean apply(EditorPiece.Placer<C> here, EditorPiece.Placer<C> opposite)
      throws BadDataException {
    List<Square> squares = fills ? editor.area(plan(), cursor()) : List.of(cursor());
    Set<Square> taken = Set.copyOf(squares);
    List<Square> mirrored =
        squares.stream()
            .map(grid()::mirrorOf)
            .filter(square -> mirrors && !taken.contains(square))
            .toList();
    fills = false;
    C placed = here.place(plan(), squares);
    return change(mirrored.isEmpty() ? placed : opposite.place(placed, mirrored));
  }

  private void step(Deque<Course> from, Deque<Course> to) {
    beginStep();
    if (!from.isEmpty()) {
      to.addLast(course());
      save(draft.withCourse(from.removeLast()));
    }
  }

  private void save(Draft changed) {
    draft = changed;
    saver.accept(draft);
  }
}
