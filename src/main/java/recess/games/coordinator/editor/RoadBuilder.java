package recess.games.coordinator.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import recess.engine.Maths;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.RoadFlaw;
import recess.games.coordinator.rules.course.Landscape;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;

/** Changes one road. Each change gives way where it can, so that the road stays fit to drive. */
final class RoadBuilder {
  /** A bend's middle is steeper than its average. */
  private static final double STEEPEST_SWING = 0.95 * RoadFlaw.STEEPEST / (Math.PI / 2);

  /** How far a pull on the road reaches, where no bend is nearer. */
  private static final double PULL = 400;

  /** The road over which one width becomes another. */
  private static final double TAPER = 200;

  /** A thing keeps this far from the kerb. */
  private static final double VERGE = 18;

  private static final double HALF_A_ROW = RoadSquares.ROW / 2;

  private final Landscape land;
  private final double length;
  private final NavigableMap<Double, Double> bends = new TreeMap<>();
  private final NavigableMap<Double, Size> sizes = new TreeMap<>();
  private final List<RoadZone> zones;
  private final List<RoadThing> things;

  record Size(double width, double fork) {}

  /** What lies beyond the length is dropped. */
  RoadBuilder(RoadPlan plan, double length) {
    this.length = length;
    land = plan.land();
    plan.bends().stream()
        .filter(bend -> bend.at() < length)
        .forEach(bend -> bends.put(bend.at(), bend.x()));
    plan.widths()
        .forEach(
            size ->
                sizes.putIfAbsent(
                    Math.min(size.at(), last()), new Size(size.width(), size.fork())));
    zones = new ArrayList<>(plan.zones());
    things = new ArrayList<>(plan.things());
    things.removeIf(thing -> thing.at() > last());
    cut(zone -> true, last(), Double.MAX_VALUE);
    bends.entrySet().removeIf(bend -> isTooSteep(bend, length, 0));
  }

  RoadPlan plan() {
    return new RoadPlan(
        land,
        bends.entrySet().stream()
            .map(bend -> new RoadPlan.Bend(bend.getKey(), bend.getValue()))
            .toList(),
        sizes.entrySet().stream()
            .map(
                size ->
                    new RoadPlan.Breadth(
                        size.getKey(), size.getValue().width(), size.getValue().fork()))
            .toList(),
        zones,
        things);
  }

  /** Pulls the road through a place, or as near as a car could follow. */
  void pull(double at, double wanted) {
    Road road = road();
    double room =
        Math.min(RoadFlaw.EDGE - road.reachAt(at), STEEPEST_SWING * Math.min(at, length - at));
    double x = within(wanted, room);
    if (room <= 0 || Objects.equals(bends.get(at), x)) {
      return;
    }
    for (double anchor : List.of(at - PULL, at + PULL)) {
      if (anchor > 0
          && anchor < length
          && bends.subMap(Math.min(at, anchor), true, Math.max(at, anchor), true).isEmpty()) {
        bends.put(anchor, Math.rint(road.centreAt(anchor)));
      }
    }
    bends
        .entrySet()
        .removeIf(bend -> Math.abs(bend.getKey() - at) < HALF_A_ROW || isTooSteep(bend, at, x));
    bends.put(at, x);
    Stream.of(bends.lowerKey(at), bends.higherKey(at))
        .filter(Objects::nonNull)
        .forEach(this::dropUnlessItTurns);
  }

  void resize(double distance, Size size) {
    double at = Math.min(distance, last());
    Road road = road();
    sizes
        .subMap(at - TAPER, false, at + TAPER, false)
        .values()
        .removeIf(near -> !near.equals(size));
    for (double anchor : List.of(at - TAPER, at + TAPER)) {
      if (anchor >= 0
          && anchor <= last()
          && sizes
              .subMap(Math.min(at, anchor), anchor < at, Math.max(at, anchor), anchor > at)
              .isEmpty()) {
        sizes.put(
            anchor, new Size(Math.rint(road.widthAt(anchor)), Math.rint(road.forkAt(anchor))));
      }
    }
    sizes.put(at, size);
    List.copyOf(sizes.keySet()).forEach(this::dropUnlessItChanges);
    Road resized = road();
    bends.replaceAll((place, x) -> within(x, RoadFlaw.EDGE - resized.reachAt(place)));
    things.replaceAll(
        thing ->
            Math.abs(thing.side()) <= resized.reachAt(thing.at()) ? thing : onRoad(thing, resized));
  }

  /** Night falls on anything. The other kinds take each other's place. */
  void cover(double at, RoadZone.Kind kind) {
    double from = Math.max(RallyCourse.CLEAR_ENDS, at - HALF_A_ROW);
    double to = Math.min(last(), at + HALF_A_ROW);
    if (from >= to) {
      return;
    }
    cut(zone -> (zone.kind() == RoadZone.Kind.NIGHT) == (kind == RoadZone.Kind.NIGHT), from, to);
    List<RoadZone> joined =
        zones.stream().filter(zone -> zone.kind() == kind && zone.touches(from, to)).toList();
    zones.removeAll(joined);
    zones.add(
        new RoadZone(
            kind,
            joined.stream().mapToDouble(RoadZone::from).reduce(from, Math::min),
            joined.stream().mapToDouble(RoadZone::to).reduce(to, Math::max)));
  }

  /** One that is put beside the road moves onto it, and one near the middle into the middle. */
  void put(double distance, double x, RoadThing.Kind kind) {
    double at = Maths.clamp(distance, RallyCourse.CLEAR_ENDS, last());
    Road road = road();
    double side = x - road.centreAt(at);
    RoadThing thing =
        onRoad(new RoadThing(kind, at, Math.abs(side) <= RoadSquares.SIDE / 2 ? 0 : side), road);
    removeThingsNear(at, road.centreAt(at) + thing.side(), road);
    things.add(thing);
  }

  /** Takes away the uppermost of what is there: a thing, a surface or a bend. */
  void erase(double at, double x) {
    double from = at - HALF_A_ROW;
    double to = at + HALF_A_ROW;
    if (removeThingsNear(at, x, road())) {
      return;
    }
    if (zones.stream().anyMatch(zone -> zone.from() < to && zone.to() > from)) {
      cut(zone -> true, from, to);
    } else if (Math.abs(road().centreAt(at) - x) <= RoadSquares.SIDE) {
      bends.subMap(from, to).clear();
    }
  }

  Road road() {
    return Road.of(plan(), length);
  }

  private double last() {
    return length - RallyCourse.CLEAR_ENDS;
  }

  private static boolean isTooSteep(Map.Entry<Double, Double> bend, double at, double x) {
    return Math.abs(bend.getValue() - x) > STEEPEST_SWING * Math.abs(bend.getKey() - at);
  }

  /** A point on the way from one side to the other would put a step into the swing. */
  private void dropUnlessItTurns(double at) {
    double x = Objects.requireNonNull(bends.get(at));
    double before = Optional.ofNullable(bends.lowerEntry(at)).map(Map.Entry::getValue).orElse(0.0);
    double after = Optional.ofNullable(bends.higherEntry(at)).map(Map.Entry::getValue).orElse(0.0);
    if (Math.signum(x - before) == Math.signum(after - x)) {
      bends.remove(at);
    }
  }

  private void dropUnlessItChanges(double at) {
    Size size = Objects.requireNonNull(sizes.get(at));
    boolean isLevel =
        Stream.of(sizes.lowerEntry(at), sizes.higherEntry(at))
            .filter(Objects::nonNull)
            .allMatch(next -> next.getValue().equals(size));
    if (isLevel && sizes.lowerEntry(at) != null) {
      sizes.remove(at);
    }
  }

  private void cut(Predicate<RoadZone> chosen, double from, double to) {
    for (RoadZone zone :
        zones.stream().filter(chosen).filter(zone -> zone.touches(from, to)).toList()) {
      zones.remove(zone);
      Stream.of(
              new RoadZone(zone.kind(), zone.from(), from),
              new RoadZone(zone.kind(), to, zone.to()))
          .filter(rest -> rest.from() < rest.to())
          .forEach(zones::add);
    }
  }

  private boolean removeThingsNear(double at, double x, Road road) {
    return things.removeIf(
        thing ->
            Math.abs(thing.at() - at) <= HALF_A_ROW
                && Math.abs(road.centreAt(thing.at()) + thing.side() - x)
                    <= RoadSquares.SIDE * 0.6);
  }

  private static RoadThing onRoad(RoadThing thing, Road road) {
    return new RoadThing(
        thing.kind(), thing.at(), within(thing.side(), road.reachAt(thing.at()) - VERGE));
  }

  private static double within(double value, double most) {
    return (int) Maths.clamp(value, -Math.max(0, most), Math.max(0, most));
  }
}
