package recess.games.breakout.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.courses.CourseFormat;
import recess.courses.Square;
import recess.engine.Ids;
import recess.game.editor.CourseEditor;
import recess.game.editor.CoursePicture;
import recess.game.editor.EditorGrid;
import recess.game.editor.EditorOption;
import recess.game.editor.EditorPiece;
import recess.game.editor.PlacedArt;
import recess.games.breakout.art.PowerUpArt;
import recess.games.breakout.rules.BreakoutTuning;
import recess.games.breakout.rules.wall.BlockKind;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Court;
import recess.games.breakout.rules.wall.Motion;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Setting;
import recess.games.breakout.rules.wall.Tint;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallLayout;

/** Painting a wall. A colour, a power-up or a motion is added to the brick that is there. */
public record WallEditor(CourseFormat<WallCourse> format) implements CourseEditor<WallCourse> {
  private static final Brick PLAIN = Brick.of(BlockKind.PLAIN);

  @Override
  public WallCourse blank() {
    WallCourse bare =
        new WallCourse(Setting.CASTLE, new WallLayout(Map.of()), 1, BreakoutTuning.PADDLE_WIDTH);
    // Without a row across, the ball would be through at once.
    return changed(
        bare,
        IntStream.range(0, Court.COLUMNS).mapToObj(column -> new Square(column, 0)).toList(),
        brick -> brick);
  }

  @Override
  public EditorGrid grid(WallCourse wall) {
    return new EditorGrid(
        Court.COLUMNS,
        Court.MOST_ROWS,
        Court.BLOCK_WIDTH,
        Court.BLOCK_HEIGHT,
        Court.FAR_WALL,
        EmptyCourt.FLOOR,
        new Square(Court.COLUMNS / 2, 3));
  }

  @Override
  public List<EditorPiece<WallCourse>> pieces(WallCourse wall) {
    List<EditorPiece<WallCourse>> pieces = new ArrayList<>();
    // The room's own colour comes last: it is that of the row that is there already.
    List<Tint> tints = new ArrayList<>(List.of(Tint.values()));
    Collections.rotate(tints, -1);
    for (Tint tint : tints) {
      pieces.add(
          piece(
              tint,
              wall,
              brick ->
                  (brick.kind().takesPaint() ? brick : ofKind(brick, BlockKind.PLAIN))
                      .painted(tint)));
    }
    Stream.of(BlockKind.values())
        .filter(kind -> kind != BlockKind.PLAIN)
        .forEach(kind -> pieces.add(piece(kind, wall, brick -> ofKind(brick, kind))));
    for (PowerUp held : PowerUp.values()) {
      pieces.add(
          new EditorPiece<>(
              Ids.of(held.name()),
              PowerUpArt.falling(held),
              placer(brick -> (brick.kind().isBreakable() ? brick : PLAIN).holding(held))));
    }
    pieces.add(mover(Motion.LEFT, wall));
    pieces.add(mover(Motion.RIGHT, wall));
    return pieces;
  }

  @Override
  public WallCourse erase(WallCourse wall, List<Square> squares) {
    Map<Cell, Brick> bricks = new HashMap<>(wall.layout().bricks());
    squares.forEach(square -> bricks.remove(cellOf(square)));
    return withBricks(wall, bricks);
  }

  @Override
  public List<Square> area(WallCourse wall, Square start) {
    return grid(wall)
        .alike(start, square -> Optional.ofNullable(wall.layout().bricks().get(cellOf(square))));
  }

  @Override
  public List<EditorOption<WallCourse, ?>> options() {
    return List.of(
        EditorOption.ofEnum(
            "setting",
            "setting.",
            Setting.class,
            WallCourse::setting,
            (wall, setting) -> new WallCourse(setting, wall.layout(), wall.pace(), wall.paddle())),
        new EditorOption<WallCourse, Double>(
            "pace",
            List.of(0.6, 0.8, 1.0, 1.2, 1.4, 1.6),
            WallCourse::pace,
            (wall, pace) -> new WallCourse(wall.setting(), wall.layout(), pace, wall.paddle()),
            (pace, texts) -> texts.get("percent", Math.round(100 * pace))),
        new EditorOption<WallCourse, Double>(
            "paddle",
            Stream.of(0.75, 1.0, 1.25, 1.5)
                .map(share -> share * BreakoutTuning.PADDLE_WIDTH)
                .toList(),
            WallCourse::paddle,
            (wall, paddle) -> new WallCourse(wall.setting(), wall.layout(), wall.pace(), paddle),
            (paddle, texts) ->
                texts.get("percent", Math.round(100 * paddle / BreakoutTuning.PADDLE_WIDTH))));
  }

  @Override
  public List<PlacedArt> draw(WallCourse wall, int firstRow, int rows) {
    List<PlacedArt> pictures = new ArrayList<>();
    pictures.add(new PlacedArt(new EmptyCourt(wall.setting(), wall.paddle()), 0, -Court.FAR_WALL));
    wall.layout()
        .bricks()
        .forEach(
            (cell, brick) ->
                pictures.add(
                    new PlacedArt(
                        BrickPicture.of(brick, wall.setting(), cell.row()),
                        cell.column() * Court.BLOCK_WIDTH,
                        (cell.row() - firstRow) * Court.BLOCK_HEIGHT)));
    return pictures;
  }

  @Override
  public CoursePicture picture(WallCourse wall) {
    return new WallPicture(wall);
  }

  private static EditorPiece<WallCourse> piece(
      Enum<?> name, WallCourse wall, UnaryOperator<Brick> change) {
    return new EditorPiece<>(
        Ids.of(name.name()),
        BrickPicture.of(change.apply(PLAIN), wall.setting(), 0),
        placer(change));
  }

  /** Bricks of one row cannot move against each other, so a mirrored one moves the same way. */
  private static EditorPiece<WallCourse> mover(Motion way, WallCourse wall) {
    return piece(way, wall, brick -> brick.moving(way));
  }

  private static Brick ofKind(Brick brick, BlockKind kind) {
    return new Brick(
        kind, brick.tint(), brick.powerUp().filter(held -> kind.isBreakable()), brick.motion());
  }

  private static EditorPiece.Placer<WallCourse> placer(UnaryOperator<Brick> change) {
    return (wall, squares) -> changed(wall, squares, change);
  }

  private static WallCourse changed(
      WallCourse wall, List<Square> squares, UnaryOperator<Brick> change) {
    Map<Cell, Brick> bricks = new HashMap<>(wall.layout().bricks());
    squares.stream()
        .map(WallEditor::cellOf)
        .forEach(cell -> bricks.put(cell, change.apply(bricks.getOrDefault(cell, PLAIN))));
    return withBricks(wall, bricks);
  }

  private static WallCourse withBricks(WallCourse wall, Map<Cell, Brick> bricks) {
    return new WallCourse(wall.setting(), new WallLayout(bricks), wall.pace(), wall.paddle());
  }

  private static Cell cellOf(Square square) {
    return new Cell(square.column(), square.row());
  }
}
