package recess.games.coordinator;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.courses.CourseFormat;
import recess.courses.Flaw;
import recess.engine.Ids;
import recess.engine.Maths;
import recess.games.coordinator.editor.RoadSquares;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.RoadFlaw;
import recess.games.coordinator.rules.course.Landscape;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;
import recess.storage.BadDataException;
import recess.storage.JsonObject;
import recess.storage.JsonPlace;
import recess.text.Phrase;

/** Reads and writes the roads of a stage or level. docs/level-files.md has the format. */
final class RallyFormat extends CourseFormat<RallyCourse> {
  static final RallyFormat INSTANCE = new RallyFormat();

  private static final int SHORTEST = 2000;
  private static final int LONGEST = 30_000;
  private static final int SLOWEST = 100;
  private static final int FASTEST = 400;
  private static final int NARROWEST = 70;
  private static final int WIDEST = 260;
  private static final int EDGE = (int) RoadFlaw.EDGE;
  private static final int CLEAR_ENDS = (int) RallyCourse.CLEAR_ENDS;
  private static final int MOST_ITEMS = 500;
  private static final int LONGEST_ROW = 50;
  private static final int USUAL_GAP = 60;

  private RallyFormat() {
    super("coordinator", RallyCourse.class, "left", "right", "length", "speed", "finalSpeed");
  }

  @Override
  protected RallyCourse planIn(JsonObject course) throws BadDataException {
    int length = course.wholeNumber("length", SHORTEST, LONGEST);
    int speed = course.wholeNumber("speed", SLOWEST, FASTEST);
    return new RallyCourse(
        length,
        speed,
        optional(course, "finalSpeed", SLOWEST, FASTEST, speed),
        planIn(roadIn(course, Hand.LEFT), length),
        planIn(roadIn(course, Hand.RIGHT), length));
  }

  @Override
  protected JsonObject write(RallyCourse course) {
    return new JsonObject()
        .put("length", course.length())
        .put("speed", course.speed())
        .put("finalSpeed", course.finalSpeed())
        .put("left", write(course.left()))
        .put("right", write(course.right()));
  }

  @Override
  public Optional<Flaw> flawIn(RallyCourse course) {
    RoadSquares squares = new RoadSquares(course.length());
    return Stream.of(Hand.values())
        .flatMap(
            hand ->
                RoadFlaw.firstIn(hand.roadIn(course), course.length())
                    .map(
                        flaw ->
                            new Flaw(
                                Phrase.of("flaw." + Ids.of(flaw.kind().name())),
                                squares.at(hand, flaw.at(), flaw.x()),
                                json -> placeOf(flaw, roadIn(json, hand))))
                    .stream())
        .findFirst();
  }

  private static JsonObject roadIn(JsonObject course, Hand hand) throws BadDataException {
    return course
        .object(Ids.of(hand.name()))
        .withOnly("land", "bends", "widths", "zones", "things");
  }

  private static RoadPlan planIn(JsonObject road, int length) throws BadDataException {
    int last = length - CLEAR_ENDS;
    RoadPlan plan =
        new RoadPlan(
            road.choice("land", Landscape.class),
            items(road, "bends", item -> bend(item.withOnly("at", "x"), length)),
            items(road, "widths", item -> breadth(item.withOnly("at", "width", "fork"), last)),
            items(road, "zones", item -> zone(item.withOnly("kind", "from", "to"), last)),
            items(
                    road,
                    "things",
                    item ->
                        row(item.withOnly("kind", "at", "side", "count", "gap", "lastSide"), last))
                .stream()
                .flatMap(List::stream)
                .toList());
    if (plan.widths().isEmpty()) {
      throw road.fault("widths", "\"widths\" needs at least one width");
    } else if (plan.things().size() > MOST_ITEMS) {
      throw road.fault("things", "there are more than " + MOST_ITEMS + " things");
    }
    requireRising(road, "bends", plan.bends().stream().map(RoadPlan.Bend::at).toList());
    requireRising(road, "widths", plan.widths().stream().map(RoadPlan.Breadth::at).toList());
    return plan;
  }

  private static RoadPlan.Bend bend(JsonObject item, int length) throws BadDataException {
    return new RoadPlan.Bend(
        item.wholeNumber("at", 1, length - 1), item.wholeNumber("x", -EDGE, EDGE));
  }

  private static RoadPlan.Breadth breadth(JsonObject item, int last) throws BadDataException {
    return new RoadPlan.Breadth(
        item.wholeNumber("at", 0, last),
        item.wholeNumber("width", NARROWEST, WIDEST),
        optional(item, "fork", 0, EDGE, 0));
  }

  private static RoadZone zone(JsonObject item, int last) throws BadDataException {
    int from = item.wholeNumber("from", CLEAR_ENDS, last - 1);
    return new RoadZone(
        item.choice("kind", RoadZone.Kind.class), from, item.wholeNumber("to", from + 1, last));
  }

  /** One thing, or a row of them that may run across the road. */
  private static List<RoadThing> row(JsonObject item, int last) throws BadDataException {
    RoadThing.Kind kind = item.choice("kind", RoadThing.Kind.class);
    int count = optional(item, "count", 1, LONGEST_ROW, 1);
    int gap = optional(item, "gap", 0, last + CLEAR_ENDS, USUAL_GAP);
    int at = item.wholeNumber("at", CLEAR_ENDS, last);
    if (at + (count - 1) * gap > last) {
      throw item.fault("count", "the row must end by " + last);
    }
    int side = optional(item, "side", -EDGE, EDGE, 0);
    int lastSide = optional(item, "lastSide", -EDGE, EDGE, side);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new RoadThing(
                    kind,
                    at + i * gap,
                    Maths.lerp(side, lastSide, (double) i / Math.max(1, count - 1))))
        .toList();
  }

  /** A list that may be left out. */
  private static <T> List<T> items(JsonObject road, String name, JsonObject.Format<T> format)
      throws BadDataException {
    List<T> items =
        road.has(name)
            ? road.list(name, (list, item) -> format.read(list.object(item)))
            : List.of();
    if (items.size() > MOST_ITEMS) {
      throw road.fault(name, "there are more than " + MOST_ITEMS + " " + name);
    }
    return items;
  }

  private static int optional(JsonObject json, String name, int lowest, int highest, int ifLeftOut)
      throws BadDataException {
    return json.has(name) ? json.wholeNumber(name, lowest, highest) : ifLeftOut;
  }

  private static void requireRising(JsonObject road, String name, List<Double> distances)
      throws BadDataException {
    for (int i = 1; i < distances.size(); i++) {
      if (distances.get(i) <= distances.get(i - 1)) {
        throw new BadDataException("each of the " + name + " must come after the one before")
            .at(road.placeOf(name).item(i));
      }
    }
  }

  /** The item that is nearest to the flaw, of those that can have caused it. */
  private static JsonPlace placeOf(RoadFlaw flaw, JsonObject road) throws BadDataException {
    List<String> suspects =
        switch (flaw.kind()) {
          case STEEP, OFF_THE_LAND -> List.of("bends", "widths");
          case BESIDE_THE_ROAD -> List.of("things");
          case NO_RAMP, WIDE_RIVER -> List.of("zones");
        };
    NavigableMap<Double, JsonPlace> byDistance = new TreeMap<>();
    for (String list : suspects) {
      for (JsonObject item : items(road, list, any -> any)) {
        for (String name : item.names()) {
          if (Stream.of("at", "from", "to").anyMatch(name::equalsIgnoreCase)
              && item.number(name) > 0) {
            byDistance.putIfAbsent(Math.abs(item.number(name) - flaw.at()), item.placeOf(name));
          }
        }
      }
    }
    return byDistance.isEmpty() ? road.placeOf("widths") : byDistance.firstEntry().getValue();
  }

  private static JsonObject write(RoadPlan road) {
    return new JsonObject()
        .put("land", Ids.of(road.land().name()))
        .put(
            "bends",
            road.bends().stream()
                .map(bend -> at(bend.at()).put("x", Math.round(bend.x())))
                .toList())
        .put("widths", road.widths().stream().map(RallyFormat::write).toList())
        .put(
            "zones",
            road.zones().stream()
                .sorted(
                    Comparator.comparingDouble(RoadZone::from)
                        .thenComparing(RoadZone::kind)
                        .thenComparingDouble(RoadZone::to))
                .map(zone -> kind(zone.kind()).put("from", zone.from()).put("to", zone.to()))
                .toList())
        .put(
            "things",
            road.things().stream()
                // Toward the middle, so that rounding takes nothing off the road.
                .map(thing -> new RoadThing(thing.kind(), thing.at(), (int) thing.side()))
                .sorted(
                    Comparator.comparingDouble(RoadThing::at)
                        .thenComparingDouble(RoadThing::side)
                        .thenComparing(RoadThing::kind))
                .map(thing -> kind(thing.kind()).put("at", thing.at()).put("side", thing.side()))
                .toList());
  }

  private static JsonObject write(RoadPlan.Breadth breadth) {
    JsonObject json = at(breadth.at()).put("width", Math.round(breadth.width()));
    long fork = Math.round(breadth.fork());
    return fork > 0 ? json.put("fork", fork) : json;
  }

  private static JsonObject at(double distance) {
    return new JsonObject().put("at", distance);
  }

  private static JsonObject kind(Enum<?> kind) {
    return new JsonObject().put("kind", Ids.of(kind.name()));
  }
}
