package recess.games.breakout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import recess.courses.CourseFormat;
import recess.courses.Flaw;
import recess.courses.Square;
import recess.engine.Ids;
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
import recess.storage.BadDataException;
import recess.storage.JsonObject;
import recess.storage.JsonPlace;
import recess.text.Phrase;

/** Reads and writes the wall of a stage or level. docs/level-files.md has the format. */
final class WallFormat extends CourseFormat<WallCourse> {
  static final WallFormat INSTANCE = new WallFormat();

  private static final String GAP = ".";
  private static final double SLOWEST_PACE = 0.6;
  private static final double FASTEST_PACE = 1.6;
  private static final int NARROWEST_PADDLE = 72;
  private static final int WIDEST_PADDLE = 200;

  private WallFormat() {
    super("breakout", WallCourse.class, "rows", "legend", "setting", "pace", "paddle");
  }

  @Override
  protected WallCourse planIn(JsonObject course) throws BadDataException {
    return new WallCourse(
        course.choice("setting", Setting.class),
        layoutIn(course, legendIn(course.object("legend"))),
        course.orElse("pace", (json, name) -> json.number(name, SLOWEST_PACE, FASTEST_PACE), 1.0),
        course.orElse(
            "paddle",
            (json, name) -> json.number(name, NARROWEST_PADDLE, WIDEST_PADDLE),
            BreakoutTuning.PADDLE_WIDTH));
  }

  @Override
  protected JsonObject write(WallCourse wall) {
    Map<Cell, Brick> bricks = wall.layout().bricks();
    Map<Brick, String> symbols = new LinkedHashMap<>();
    List<String> rows = new ArrayList<>();
    int lastRow = bricks.keySet().stream().mapToInt(Cell::row).max().orElse(0);
    for (int row = 0; row <= lastRow; row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < Court.COLUMNS; column++) {
        Brick brick = bricks.get(new Cell(column, row));
        line.append(
            brick == null
                ? GAP
                : symbols.computeIfAbsent(
                    withoutUnseenPaint(brick), any -> symbol(symbols.size())));
      }
      rows.add(line.toString());
    }
    JsonObject legend = new JsonObject();
    symbols.forEach((brick, symbol) -> legend.put(symbol, write(brick)));
    return new JsonObject()
        .put("setting", Ids.of(wall.setting().name()))
        .put("pace", Math.round(100 * wall.pace()) / 100.0)
        .put("paddle", Math.round(wall.paddle()))
        .putTexts("rows", rows)
        .put("legend", legend);
  }

  @Override
  public Optional<Flaw> flawIn(WallCourse wall) {
    return wall.layout()
        .flaw()
        .map(
            flaw ->
                Flaw.onMap(
                    Phrase.of("flaw." + Ids.of(flaw.kind().name())),
                    new Square(flaw.cell().column(), flaw.cell().row()),
                    "rows"));
  }

  private static Map<String, Brick> legendIn(JsonObject legend) throws BadDataException {
    Map<String, Brick> bricks = new HashMap<>();
    for (String symbol : legend.names()) {
      if (symbol.codePoints().count() != 1 || symbol.equals(GAP)) {
        throw legend.fault(symbol, "a symbol must be one character, and not the gap's " + GAP);
      }
      JsonObject entry = legend.object(symbol).withOnly("brick", "colour", "holds", "moves");
      bricks.put(
          symbol,
          new Brick(
              entry.has("brick") ? entry.choice("brick", BlockKind.class) : BlockKind.PLAIN,
              entry.has("colour") ? entry.choice("colour", Tint.class) : Tint.ROOM,
              entry.has("holds")
                  ? Optional.of(entry.choice("holds", PowerUp.class))
                  : Optional.empty(),
              entry.has("moves") ? entry.choice("moves", Motion.class) : Motion.NONE));
    }
    return bricks;
  }

  private static WallLayout layoutIn(JsonObject course, Map<String, Brick> legend)
      throws BadDataException {
    List<String> rows = course.list("rows", JsonObject::text);
    if (rows.isEmpty() || rows.size() > Court.MOST_ROWS) {
      throw course.fault("rows", "\"rows\" must have from 1 to " + Court.MOST_ROWS + " items");
    }
    Map<Cell, Brick> bricks = new LinkedHashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      JsonPlace line = course.placeOf("rows").item(row);
      int[] symbols = rows.get(row).codePoints().toArray();
      if (symbols.length != Court.COLUMNS) {
        throw new BadDataException(
                "a row needs " + Court.COLUMNS + " characters, but this has " + symbols.length)
            .at(line);
      }
      for (int column = 0; column < Court.COLUMNS; column++) {
        String symbol = Character.toString(symbols[column]);
        Brick brick = legend.get(symbol);
        if (brick != null) {
          bricks.put(new Cell(column, row), brick);
        } else if (!symbol.equals(GAP)) {
          throw new BadDataException("\"" + symbol + "\" is not in the legend")
              .at(line.character(column));
        }
      }
    }
    return new WallLayout(bricks);
  }

  private static JsonObject write(Brick brick) {
    JsonObject json = new JsonObject().put("brick", Ids.of(brick.kind().name()));
    if (brick.tint() != Tint.ROOM) {
      json.put("colour", Ids.of(brick.tint().name()));
    }
    brick.powerUp().ifPresent(held -> json.put("holds", Ids.of(held.name())));
    return brick.moves() ? json.put("moves", Ids.of(brick.motion().name())) : json;
  }

  private static Brick withoutUnseenPaint(Brick brick) {
    return brick.kind().takesPaint() ? brick : brick.painted(Tint.ROOM);
  }

  /** Letters and digits, and then letters with accents, of which there are enough for any wall. */
  private static String symbol(int number) {
    String plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return Character.toString(
        number < plain.length() ? plain.charAt(number) : 'Ā' + number - plain.length());
  }
}
