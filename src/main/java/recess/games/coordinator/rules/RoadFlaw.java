package recess.games.coordinator.rules;

import java.util.Optional;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;

/**
 * Why a road cannot be driven.
 *
 * @param at the distance from the start line
 * @param x from the middle of the land
 */
public record RoadFlaw(Kind kind, double at, double x) {
  /** In units sideways for each unit forward. The keys can steer 1.75. */
  public static final double STEEPEST = 1;

  public static final double EDGE = CoordinatorTuning.LAND_WIDTH / 2;
  private static final int CHECKED_EVERY = 10;

  /** What is wrong. */
  public enum Kind {
    STEEP,
    OFF_THE_LAND,
    BESIDE_THE_ROAD,
    NO_RAMP,
    WIDE_RIVER
  }

  public static Optional<RoadFlaw> firstIn(RoadPlan plan, double length) {
    Road road = Road.of(plan, length);
    return inShape(road, length)
        .or(
            () ->
                plan.things().stream()
                    .filter(thing -> Math.abs(thing.side()) > road.reachAt(thing.at()))
                    .map(
                        thing ->
                            new RoadFlaw(
                                Kind.BESIDE_THE_ROAD,
                                thing.at(),
                                road.centreAt(thing.at()) + thing.side()))
                    .findFirst())
        .or(
            () ->
                plan.zones().stream()
                    .filter(zone -> zone.kind() == RoadZone.Kind.RIVER)
                    .flatMap(river -> inCrossing(river, plan, road).stream())
                    .findFirst());
  }

  private static Optional<RoadFlaw> inShape(Road road, double length) {
    for (int at = 0; at < length; at += CHECKED_EVERY) {
      int next = at + CHECKED_EVERY;
      double centre = road.centreAt(at);
      double sideways =
          Math.abs(road.centreAt(next) - centre) + Math.abs(road.forkAt(next) - road.forkAt(at));
      if (sideways > STEEPEST * CHECKED_EVERY) {
        return Optional.of(new RoadFlaw(Kind.STEEP, at, centre));
      } else if (Math.abs(centre) + road.reachAt(at) > EDGE) {
        return Optional.of(new RoadFlaw(Kind.OFF_THE_LAND, at, Math.copySign(EDGE, centre)));
      }
    }
    return Optional.empty();
  }

  private static Optional<RoadFlaw> inCrossing(RoadZone river, RoadPlan plan, Road road) {
    double earliest = river.to() - RallyTuning.JUMP_LENGTH + RallyTuning.PRIZE_REACH;
    if (earliest > river.from() - RallyTuning.PRIZE_REACH) {
      return Optional.of(new RoadFlaw(Kind.WIDE_RIVER, river.to() - 1, road.centreAt(river.to())));
    }
    boolean hasRamp =
        plan.things().stream()
            .anyMatch(
                thing ->
                    thing.kind() == RoadThing.Kind.RAMP
                        && thing.at() >= earliest
                        && thing.at() <= river.from());
    double bank = river.from() - RallyTuning.PRIZE_REACH;
    return hasRamp
        ? Optional.empty()
        : Optional.of(new RoadFlaw(Kind.NO_RAMP, bank, road.centreAt(bank)));
  }
}
