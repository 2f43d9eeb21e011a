package recess.games.ninelives;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import recess.courses.CourseFormat;
import recess.courses.Flaw;
import recess.courses.Square;
import recess.engine.Ids;
import recess.games.ninelives.rules.ForestSetting;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.chapter.ChapterTuning;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.course.CourseGrid;
import recess.games.ninelives.rules.course.Errand;
import recess.games.ninelives.rules.course.OpenGround;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.course.Way;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.storage.BadDataException;
import recess.storage.JsonObject;
import recess.storage.JsonPlace;
import recess.text.Phrase;

/** Reads and writes the forest of a chapter or level. docs/level-files.md has the format. */
public final class ChapterFormat extends CourseFormat<ChapterCourse> {
  public static final ChapterFormat INSTANCE = new ChapterFormat();

  private static final int LONGEST_SIDE = 48;
  private static final int SHORTEST_SECONDS = 30;
  private static final int MOST_TUNNELS = 9;

  /** Of each find, and of each thing that moves or that the cat can move. */
  private static final int MOST_OF_A_KIND = 12;

  private static final List<Piece> COUNTED =
      List.of(
          Piece.FIND,
          Piece.PUMPKIN,
          Piece.APPLE,
          Piece.RABBIT,
          Piece.GOOSE_ACROSS,
          Piece.GOOSE_ALONG);

  private ChapterFormat() {
    super(
        "nine-lives", ChapterCourse.class, "map", "legend", "setting", "form", "errand", "seconds");
  }

  @Override
  protected ChapterCourse planIn(JsonObject json) throws BadDataException {
    return new ChapterCourse(
        json.choice("setting", ForestSetting.class),
        json.choice("form", Form.class),
        json.choice("errand", Errand.class),
        json.wholeNumber("seconds", SHORTEST_SECONDS, ChapterTuning.LONGEST_SECONDS),
        gridIn(json, legendIn(json.object("legend"))));
  }

  @Override
  protected JsonObject write(ChapterCourse course) {
    CourseGrid grid = course.grid();
    List<Character> tunnels =
        grid.all(Piece.BURROW).stream().map(grid::characterAt).distinct().toList();
    Map<Character, Piece> used = new TreeMap<>();
    char[][] map = new char[grid.rows()][grid.columns()];
    for (GroundCell cell : grid.cells()) {
      Piece piece = grid.at(cell);
      char symbol =
          (char)
              (piece.symbol()
                  + (piece == Piece.BURROW ? tunnels.indexOf(grid.characterAt(cell)) : 0));
      map[cell.row()][cell.column()] = symbol;
      used.put(symbol, piece);
    }
    JsonObject legend = new JsonObject();
    used.forEach((symbol, piece) -> legend.put(symbol.toString(), Ids.of(piece.name())));
    return new JsonObject()
        .put("setting", Ids.of(course.setting().name()))
        .put("form", Ids.of(course.form().name()))
        .put("errand", Ids.of(course.errand().name()))
        .put("seconds", course.seconds())
        .putTexts("map", Stream.of(map).map(String::new).toList())
        .put("legend", legend);
  }

  @Override
  public Optional<Flaw> flawIn(ChapterCourse course) {
    CourseGrid grid = course.grid();
    Stream<Supplier<Optional<Flaw>>> checks =
        Stream.of(
            () -> missing(grid, Piece.START),
            () -> missing(grid, Piece.GOAL),
            () -> missing(grid, Piece.FIND),
            () -> tooMany(grid, 1, List.of(Piece.START, Piece.GOAL, Piece.SECRET)),
            () -> tooMany(grid, MOST_OF_A_KIND, COUNTED),
            () -> first(grid.all(Piece.GATE), gate -> !course.has(Piece.PLATE), "no-plate"),
            () -> first(grid.all(Piece.RABBIT), rabbit -> !course.has(Piece.SECRET), "no-secret"),
            () ->
                first(
                    grid.all(Piece.BURROW),
                    burrow -> grid.otherEnds(burrow).size() != 1,
                    "lone-burrow"),
            () -> outOfReach(course));
    return checks.flatMap(check -> check.get().stream()).findFirst();
  }

  private static Optional<Flaw> missing(CourseGrid grid, Piece piece) {
    GroundCell middle = new GroundCell(grid.columns() / 2, grid.rows() / 2);
    return first(List.of(middle), any -> grid.all(piece).isEmpty(), "no-" + Ids.of(piece.name()));
  }

  private static Optional<Flaw> tooMany(CourseGrid grid, int most, List<Piece> pieces) {
    return pieces.stream()
        .flatMap(piece -> grid.all(piece).stream().skip(most))
        .findFirst()
        .map(cell -> flawAt(cell, Phrase.of("flaw.too-many", most)));
  }

  private static Optional<Flaw> outOfReach(ChapterCourse course) {
    OpenGround open = new OpenGround(course);
    return first(course.grid().all(Piece.FIND), find -> !open.holds(find), "find-out-of-reach")
        .or(
            () ->
                first(
                    course.grid().all(Piece.GOAL),
                    goal -> Way.ALL.stream().map(way -> way.from(goal)).noneMatch(open::holds),
                    "goal-out-of-reach"));
  }

  private static Optional<Flaw> first(
      List<GroundCell> cells, Predicate<GroundCell> isFlawed, String id) {
    return cells.stream()
        .filter(isFlawed)
        .findFirst()
        .map(cell -> flawAt(cell, Phrase.of("flaw." + id)));
  }

  private static Flaw flawAt(GroundCell cell, Phrase cause) {
    return Flaw.onMap(cause, new Square(cell.column(), cell.row()), "map");
  }

  private static Map<Character, Piece> legendIn(JsonObject json) throws BadDataException {
    Map<Character, Piece> legend = new HashMap<>();
    for (String name : json.names()) {
      if (name.length() != 1) {
        throw json.fault(name, "\"" + name + "\" in the legend must be one character");
      }
      legend.put(name.charAt(0), json.choice(name, Piece.class));
      if (Collections.frequency(legend.values(), Piece.BURROW) > MOST_TUNNELS) {
        throw json.fault(name, "there are more than " + MOST_TUNNELS + " pairs of burrows");
      }
    }
    return legend;
  }

  private static CourseGrid gridIn(JsonObject json, Map<Character, Piece> legend)
      throws BadDataException {
    List<String> rows = json.list("map", JsonObject::text);
    int columns = rows.isEmpty() ? 0 : rows.get(0).length();
    if (columns == 0 || Math.max(columns, rows.size()) > LONGEST_SIDE) {
      throw json.fault("map", "\"map\" must have 1 to " + LONGEST_SIDE + " rows and columns");
    }
    for (int row = 0; row < rows.size(); row++) {
      String line = rows.get(row);
      JsonPlace place = json.placeOf("map").item(row);
      if (line.length() != columns) {
        throw new BadDataException(
                "a row needs "
                    + columns
                    + " characters, as the first has, but this has "
                    + line.length())
            .at(place);
      }
      for (int column = 0; column < columns; column++) {
        if (!legend.containsKey(line.charAt(column))) {
          throw new BadDataException("\"" + line.charAt(column) + "\" is not in the legend")
              .at(place.character(column));
        }
      }
    }
    return new CourseGrid(rows, legend);
  }
}
