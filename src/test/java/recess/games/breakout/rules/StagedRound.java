package recess.games.breakout.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Input;
import recess.engine.Tick;
import recess.games.breakout.rules.wall.Block;
import recess.games.breakout.rules.wall.BlockKind;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Court;
import recess.games.breakout.rules.wall.LevelFault;
import recess.games.breakout.rules.wall.LevelParser;
import recess.games.breakout.rules.wall.Motion;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Setting;
import recess.games.breakout.rules.wall.Wall;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallLayout;

/** A round on walls of a test's own making, in which the ball can be put anywhere. */
public final class StagedRound {
  /** The seed scatters nothing here, since it changes only plain blocks. */
  static final String[] THICK = {
    "555555555555555", "333333333333333", "333333333333333", "333333X33333333", "333333353333333"
  };

  private static final Map<Character, Brick> LEGEND =
      Map.of(
          '2',
          Brick.of(BlockKind.TOUGH),
          '*',
          Brick.of(BlockKind.BOMB),
          '=',
          Brick.of(BlockKind.LIGHTNING),
          '^',
          Brick.of(BlockKind.ROCKET),
          '%',
          Brick.of(BlockKind.VINE),
          '!',
          Brick.of(BlockKind.KEY),
          '@',
          Brick.of(BlockKind.LOCK),
          '>',
          Brick.of(BlockKind.STEEL).moving(Motion.RIGHT));

  final Breakout game;
  final List<Cue> cues = new ArrayList<>();

  StagedRound(String... rows) {
    this(Assists.NONE, rows);
  }

  StagedRound(Assists assists, String... rows) {
    this(Breakout.classic(Collections.nCopies(BreakoutTuning.LEVELS, layout(rows)), 1, assists));
  }

  StagedRound(Breakout game) {
    this.game = game;
  }

  static StagedRound stage(String... rows) {
    return stage(Assists.NONE, rows);
  }

  /** A stage, whose rows may have every character of {@link #LEGEND}. */
  static StagedRound stage(Assists assists, String... rows) {
    Map<Cell, Brick> bricks = new LinkedHashMap<>();
    for (int index = 0; index < rows.length * Court.COLUMNS; index++) {
      Cell cell = Cell.numbered(index);
      char symbol = rows[cell.row()].charAt(cell.column());
      if (symbol != '.') {
        bricks.put(
            cell, BlockKind.written(symbol).map(Brick::of).orElseGet(() -> LEGEND.get(symbol)));
      }
    }
    WallCourse course =
        new WallCourse(Setting.CASTLE, new WallLayout(bricks), 1, BreakoutTuning.PADDLE_WIDTH);
    return new StagedRound(Breakout.stage(Breakout.TOUR, course, 1, assists));
  }

  Wall wall() {
    return game.level().wall();
  }

  int count(BreakoutCount count) {
    return player().tally().of(count);
  }

  /** Breaks a block without the ball, which stays on the paddle. */
  void smash(int column, int row) {
    new Demolition(game.level(), player().tally(), cues::add)
        .hit(blockAt(new Cell(column, row)).orElseThrow(), true, 0, 0);
  }

  /** A row as it stands, with # for any block. */
  String row(int row) {
    return IntStream.range(0, Court.COLUMNS)
        .mapToObj(column -> blockAt(new Cell(column, row)).isPresent() ? "#" : ".")
        .collect(Collectors.joining());
  }

  public static WallLayout layout(String... rows) {
    try {
      return LevelParser.parse(List.of(rows));
    } catch (LevelFault fault) {
      throw new AssertionError(fault);
    }
  }

  PlayerState player() {
    return game.player();
  }

  Ball ball() {
    return game.rally().ball();
  }

  void press(Action move) {
    game.tick(Input.pressing(move), cues::add);
  }

  void pass(double seconds) {
    for (int tick = 0; tick < Tick.fromSeconds(seconds); tick++) {
      game.tick(Input.NONE, cues::add);
    }
  }

  /** Sends the ball off from a point, at degrees clockwise from straight up. */
  void launch(double x, double y, double degrees) {
    if (game.rally().isWaiting()) {
      press(BreakoutMove.SERVE);
    }
    ball().moveTo(x, y);
    ball().aim(Math.toRadians(degrees));
  }

  /** Plays on, without keys, until something happens. */
  Cue await(BreakoutCue kind) {
    cues.clear();
    for (int tick = 0; tick < Tick.fromSeconds(20) && !heard(kind); tick++) {
      game.tick(Input.NONE, cues::add);
    }
    return cues.stream().filter(cue -> cue.kind() == kind).findFirst().orElseThrow();
  }

  boolean heard(BreakoutCue kind) {
    return cues.stream().anyMatch(cue -> cue.kind() == kind);
  }

  /** Hits a block from below, and returns the expected cue. */
  Cue strike(Cell cell, BreakoutCue expected) {
    launch(cell.x(), cell.box().bottom() + BreakoutTuning.BALL_RADIUS + 1, 0);
    return await(expected);
  }

  void bounceOnPaddle(int times) {
    for (int hit = 0; hit < times; hit++) {
      launch(player().paddle().x(), Ball.RESTING_Y - 1, 180);
      await(BreakoutCue.PADDLE);
    }
  }

  void loseBall() {
    launch(Court.LEFT + 20, Field.HEIGHT, 180);
    await(BreakoutCue.BALL_LOST);
  }

  /** Puts the ball into the first column's top cell, which should be a gap, and lets it rise. */
  void breakThrough() {
    Cell gap = new Cell(0, 0);
    launch(gap.x(), gap.y(), 0);
    await(BreakoutCue.BREAKTHROUGH);
  }

  /** Drops a power-up onto the paddle. */
  void collect(PowerUp powerUp) {
    game.level().release(new Drop(powerUp, player().paddle().x(), BreakoutTuning.PADDLE_TOP));
    pass(2 * Tick.SECONDS);
  }

  /** Lets time pass with the ball in flight and touching nothing but the paddle. */
  void keepUp(int seconds) {
    for (int half = 0; half < 2 * seconds; half++) {
      launch(player().paddle().x(), Ball.RESTING_Y - 1, 180);
      pass(0.5);
    }
  }

  Optional<Block> blockAt(Cell cell) {
    return wall().at(cell);
  }
}
