package recess.games.coordinator.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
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
import recess.games.coordinator.art.ThingArt;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.course.Landscape;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;
import recess.text.Texts;

/** Shaping two roads, and placing things on them. The mirror works on the other road. */
public record RoadEditor(CourseFormat<RallyCourse> format) implements CourseEditor<RallyCourse> {
  private static final double USUAL_WIDTH = 170;
  private static final double USUAL_SPEED = 180;
  private static final double USUAL_LENGTH = 4000;

  /** What a piece does to one road, at a distance and an x from the middle of its land. */
  private interface Work {
    void apply(RoadBuilder road, double at, double x);
  }

  @Override
  public RallyCourse blank() {
    return new RallyCourse(
        USUAL_LENGTH,
        USUAL_SPEED,
        USUAL_SPEED,
        straight(Landscape.SPRING),
        straight(Landscape.AUTUMN));
  }

  @Override
  public EditorGrid grid(RallyCourse course) {
    RoadSquares squares = new RoadSquares(course.length());
    return new EditorGrid(
        2 * RoadSquares.COLUMNS_A_LAND,
        squares.rows(),
        RoadSquares.SIDE,
        RoadSquares.SIDE,
        0,
        0,
        squares.at(Hand.LEFT, 6 * RoadSquares.ROW, 2 * RoadSquares.SIDE));
  }

  @Override
  public List<EditorPiece<RallyCourse>> pieces(RallyCourse course) {
    List<EditorPiece<RallyCourse>> pieces = new ArrayList<>();
    // A fill would make a bend of every row.
    EditorPiece.Placer<RallyCourse> pull = placer(RoadBuilder::pull);
    pieces.add(
        new EditorPiece<>(
            "bend", RoadSigns.BEND, (plan, squares) -> pull.place(plan, squares.subList(0, 1))));
    pieces.add(sized("narrow", new RoadBuilder.Size(110, 0)));
    pieces.add(sized("usual", new RoadBuilder.Size(USUAL_WIDTH, 0)));
    pieces.add(sized("wide", new RoadBuilder.Size(230, 0)));
    pieces.add(sized("fork", new RoadBuilder.Size(120, 90)));
    // Hearts count only in the endless mode.
    Stream.of(RoadThing.Kind.values())
        .filter(kind -> kind != RoadThing.Kind.HEART)
        .forEach(
            kind ->
                pieces.add(
                    new EditorPiece<>(
                        Ids.of(kind.name()),
                        ThingArt.of(kind),
                        placer((road, at, x) -> road.put(at, x, kind)))));
    for (RoadZone.Kind kind : RoadZone.Kind.values()) {
      pieces.add(
          new EditorPiece<>(
              Ids.of(kind.name()),
              RoadSigns.of(kind),
              placer((road, at, x) -> road.cover(at, kind))));
    }
    return pieces;
  }

  @Override
  public RallyCourse erase(RallyCourse course, List<Square> squares) {
    return placer(RoadBuilder::erase).place(course, squares);
  }

  /** A lane from the start to the finish, as far from the road's middle as the first square. */
  @Override
  public List<Square> area(RallyCourse course, Square start) {
    RoadSquares squares = new RoadSquares(course.length());
    Hand hand = squares.handOf(start);
    Road road = Road.of(hand.roadIn(course), course.length());
    double offset = squares.xOf(start) - road.centreAt(squares.distanceOf(start.row()));
    double side = Math.abs(offset) <= RoadSquares.SIDE / 2 ? 0 : offset;
    Stream<Square> lane =
        IntStream.range(0, squares.rows())
            .filter(row -> row != start.row())
            .mapToDouble(squares::distanceOf)
            .mapToObj(at -> squares.at(hand, at, road.centreAt(at) + side));
    return Stream.concat(Stream.of(start), lane).toList();
  }

  @Override
  public List<EditorOption<RallyCourse, ?>> options() {
    List<Double> speeds = List.of(126.0, 153.0, USUAL_SPEED, 216.0, 252.0, 288.0, 360.0);
    BiFunction<Double, Texts, String> asShare =
        (speed, texts) -> texts.get("percent", Math.round(100 * speed / USUAL_SPEED));
    return List.of(
        new EditorOption<RallyCourse, Double>(
            "length",
            List.of(2000.0, USUAL_LENGTH, 6000.0, 8000.0, 12_000.0, 16_000.0),
            RallyCourse::length,
            (old, length) ->
                new RallyCourse(
                    length,
                    old.speed(),
                    old.finalSpeed(),
                    new RoadBuilder(old.left(), length).plan(),
                    new RoadBuilder(old.right(), length).plan()),
            (length, texts) -> texts.get("level.metres", Math.round(length / 10))),
        new EditorOption<RallyCourse, Double>(
            "speed",
            speeds,
            RallyCourse::speed,
            (old, speed) ->
                new RallyCourse(old.length(), speed, old.finalSpeed(), old.left(), old.right()),
            asShare),
        new EditorOption<RallyCourse, Double>(
            "final-speed",
            speeds,
            RallyCourse::finalSpeed,
            (old, speed) ->
                new RallyCourse(old.length(), old.speed(), speed, old.left(), old.right()),
            asShare),
        EditorOption.<RallyCourse, Landscape>ofEnum(
            "left-land",
            "land.",
            Landscape.class,
            course -> course.left().land(),
            (old, land) -> withRoads(old, in(land, old.left()), old.right())),
        EditorOption.<RallyCourse, Landscape>ofEnum(
            "right-land",
            "land.",
            Landscape.class,
            course -> course.right().land(),
            (old, land) -> withRoads(old, old.left(), in(land, old.right()))));
  }

  @Override
  public List<PlacedArt> draw(RallyCourse course, int firstRow, int rows) {
    double far = new RoadSquares(course.length()).distanceOf(firstRow) + RoadSquares.ROW / 2;
    return List.of(
        new PlacedArt(new RoadStretch(course.left(), Hand.LEFT, course.length(), far, rows), 0, 0),
        new PlacedArt(
            new RoadStretch(course.right(), Hand.RIGHT, course.length(), far, rows),
            CoordinatorTuning.LAND_WIDTH,
            0));
  }

  @Override
  public CoursePicture picture(RallyCourse course) {
    return new RoadMap(course);
  }

  private static EditorPiece<RallyCourse> sized(String id, RoadBuilder.Size size) {
    return new EditorPiece<>(
        id, RoadSigns.of(size), placer((road, at, x) -> road.resize(at, size)));
  }

  private static EditorPiece.Placer<RallyCourse> placer(Work work) {
    return (course, chosen) -> {
      RoadSquares squares = new RoadSquares(course.length());
      RoadBuilder left = new RoadBuilder(course.left(), course.length());
      RoadBuilder right = new RoadBuilder(course.right(), course.length());
      chosen.forEach(
          square ->
              work.apply(
                  squares.handOf(square) == Hand.LEFT ? left : right,
                  squares.distanceOf(square.row()),
                  squares.xOf(square)));
      return withRoads(course, left.plan(), right.plan());
    };
  }

  private static RallyCourse withRoads(RallyCourse course, RoadPlan left, RoadPlan right) {
    return new RallyCourse(course.length(), course.speed(), course.finalSpeed(), left, right);
  }

  private static RoadPlan in(Landscape land, RoadPlan road) {
    return new RoadPlan(land, road.bends(), road.widths(), road.zones(), road.things());
  }

  private static RoadPlan straight(Landscape land) {
    return new RoadPlan(
        land, List.of(), List.of(new RoadPlan.Breadth(0, USUAL_WIDTH, 0)), List.of(), List.of());
  }
}
