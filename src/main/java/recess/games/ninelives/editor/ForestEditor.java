package recess.games.ninelives.editor;

import java.util.List;
import recess.courses.CourseFormat;
import recess.courses.Square;
import recess.engine.Ids;
import recess.game.editor.CourseEditor;
import recess.game.editor.CoursePicture;
import recess.game.editor.EditorGrid;
import recess.game.editor.EditorOption;
import recess.game.editor.EditorPiece;
import recess.game.editor.PlacedArt;
import recess.games.ninelives.rules.ForestSetting;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.chapter.ChapterTuning;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.course.CourseGrid;
import recess.games.ninelives.rules.course.Errand;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.games.ninelives.view.ChapterPictures;

/** Laying out a forest. */
public record ForestEditor(CourseFormat<ChapterCourse> format, ChapterPictures pictures)
    implements CourseEditor<ChapterCourse> {
  /** In the order in which a first forest is likely to need them. */
  private static final List<Piece> PALETTE =
      List.of(
          Piece.THICKET,
          Piece.PATH,
          Piece.HEDGE,
          Piece.WATER,
          Piece.TREE,
          Piece.START,
          Piece.GOAL,
          Piece.FIND,
          Piece.FISH,
          Piece.SECRET,
          Piece.GOOSE_ACROSS,
          Piece.GOOSE_ALONG,
          Piece.RABBIT,
          Piece.HEDGEHOG,
          Piece.APPLE,
          Piece.GHOST_RING,
          Piece.ZOMBIE_RING,
          Piece.LIVING_RING,
          Piece.PUMPKIN,
          Piece.FORD,
          Piece.HEAP,
          Piece.BURROW,
          Piece.PLATE,
          Piece.GATE,
          Piece.ICE,
          Piece.GAP,
          Piece.ORNAMENT,
          Piece.GRASS);

  private static final List<Size> SIZES =
      List.of(new Size(15, 9), new Size(19, 11), new Size(27, 15), new Size(35, 19));

  private record Size(int columns, int rows) implements Comparable<Size> {
    @Override
    public int compareTo(Size other) {
      return Integer.compare(columns * rows, other.columns * other.rows);
    }
  }

  @Override
  public ChapterCourse blank() {
    Size size = SIZES.get(1);
    ForestMap map = new ForestMap(size.columns(), size.rows());
    map.put(new Square(size.columns() / 2, size.rows() - 2), Piece.START);
    map.put(new Square(size.columns() / 2, 1), Piece.GOAL);
    map.put(new Square(3, size.rows() / 2), Piece.FIND);
    return new ChapterCourse(
        ForestSetting.MARSH,
        Form.LIVING,
        Errand.DUCKLINGS,
        ChapterTuning.LONGEST_SECONDS,
        map.grid());
  }

  @Override
  public EditorGrid grid(ChapterCourse course) {
    CourseGrid grid = course.grid();
    return new EditorGrid(
        grid.columns(),
        grid.rows(),
        SquarePicture.SIDE,
        SquarePicture.SIDE,
        0,
        0,
        new Square(grid.columns() / 2, grid.rows() / 2));
  }

  @Override
  public List<EditorPiece<ChapterCourse>> pieces(ChapterCourse course) {
    return PALETTE.stream()
        .map(
            piece ->
                new EditorPiece<ChapterCourse>(
                    Ids.of(piece.name()),
                    SquarePicture.of(piece, 0, course, pictures),
                    (plan, squares) -> with(plan, squares, piece),
                    (plan, squares) ->
                        ForestMap.ONLY_ONE.contains(piece) ? plan : with(plan, squares, piece)))
        .toList();
  }

  @Override
  public ChapterCourse erase(ChapterCourse course, List<Square> squares) {
    return with(course, squares, Piece.GRASS);
  }

  @Override
  public List<Square> area(ChapterCourse course, Square start) {
    return grid(course)
        .alike(start, square -> course.grid().at(new GroundCell(square.column(), square.row())));
  }

  @Override
  public List<EditorOption<ChapterCourse, ?>> options() {
    return List.of(
        EditorOption.ofEnum(
            "setting",
            "setting.",
            ForestSetting.class,
            ChapterCourse::setting,
            (old, setting) ->
                new ChapterCourse(setting, old.form(), old.errand(), old.seconds(), old.grid())),
        EditorOption.ofEnum(
            "form",
            "form.",
            Form.class,
            ChapterCourse::form,
            (old, form) ->
                new ChapterCourse(old.setting(), form, old.errand(), old.seconds(), old.grid())),
        EditorOption.ofEnum(
            "errand",
            "errand.",
            Errand.class,
            ChapterCourse::errand,
            (old, errand) ->
                new ChapterCourse(old.setting(), old.form(), errand, old.seconds(), old.grid())),
        new EditorOption<ChapterCourse, Integer>(
            "seconds",
            List.of(30, 45, 60, 90, 120, ChapterTuning.LONGEST_SECONDS),
            ChapterCourse::seconds,
            (old, seconds) ->
                new ChapterCourse(old.setting(), old.form(), old.errand(), seconds, old.grid()),
            (seconds, texts) -> texts.clock(seconds)),
        new EditorOption<ChapterCourse, Size>(
            "size",
            SIZES,
            course -> new Size(course.grid().columns(), course.grid().rows()),
            (old, size) ->
                withGrid(old, new ForestMap(old.grid(), size.columns(), size.rows()).grid()),
            (size, texts) -> size.columns() + " × " + size.rows()));
  }

  @Override
  public List<PlacedArt> draw(ChapterCourse course, int firstRow, int rows) {
    return course.grid().cells().stream()
        .filter(cell -> cell.row() >= firstRow && cell.row() < firstRow + rows)
        .map(
            cell ->
                new PlacedArt(
                    SquarePicture.at(cell, course, pictures),
                    cell.column() * SquarePicture.SIDE,
                    (cell.row() - firstRow) * SquarePicture.SIDE))
        .toList();
  }

  @Override
  public CoursePicture picture(ChapterCourse course) {
    return new ForestPicture(course, pictures);
  }

  private static ChapterCourse with(ChapterCourse course, List<Square> squares, Piece piece) {
    ForestMap map = new ForestMap(course.grid(), course.grid().columns(), course.grid().rows());
    boolean spreads = piece != Piece.BURROW && !ForestMap.ONLY_ONE.contains(piece);
    (spreads ? squares : squares.subList(0, 1)).forEach(square -> map.put(square, piece));
    return withGrid(course, map.grid());
  }

  private static ChapterCourse withGrid(ChapterCourse course, CourseGrid grid) {
    return new ChapterCourse(
        course.setting(), course.form(), course.errand(), course.seconds(), grid);
  }
}
