package recess.games.coordinator.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import recess.engine.Field;
import recess.engine.Maths;
import recess.engine.Rng;
import recess.games.coordinator.rules.course.Landscape;
import recess.games.coordinator.rules.course.RallyCourse;

/** The courses of a rally, laid end to end as the cars come near. Each is a lap. */
public final class RallyRoute {
  /** There is always this much road ahead, for views to place their scenery along. */
  public static final double LAID_AHEAD = 3000;

  private final IntFunction<RallyCourse> courseOfLap;
  private final int mostLaps;
  private final List<RouteRoad> roads;
  private final List<RallyCourse> courses = new ArrayList<>();
  private final List<Double> lines = new ArrayList<>();

  /** Laps are counted from 1. With one switch, the chance shapes the zigzag. */
  RallyRoute(
      IntFunction<RallyCourse> courseOfLap, int mostLaps, List<Steering> steerings, Rng rng) {
    this.courseOfLap = courseOfLap;
    this.mostLaps = mostLaps;
    roads = steerings.stream().map(steering -> new RouteRoad(steering, rng)).toList();
    RallyCourse first = courseOfLap.apply(1);
    lines.add(first.speed() * CoordinatorTuning.LEAD_IN_SECONDS);
    lay(first);
    layAheadOf(0);
  }

  public Landscape landAt(Hand hand, double distance) {
    int index = courses.size() - 1;
    while (index > 0 && lines.get(index) > distance) {
      index--;
    }
    return hand.roadIn(courses.get(index)).land();
  }

  List<RouteRoad> roads() {
    return roads;
  }

  /** The start line, and the finish line of each lap so far laid. */
  List<Double> lines() {
    return Collections.unmodifiableList(lines);
  }

  double shareOf(int lap, double distance) {
    return Maths.clamp((distance - lines.get(lap - 1)) / courses.get(lap - 1).length(), 0, 1);
  }

  double speedAt(int lap, double distance) {
    RallyCourse course = courses.get(lap - 1);
    return Maths.lerp(course.speed(), course.finalSpeed(), shareOf(lap, distance));
  }

  void layAheadOf(double distance) {
    while (courses.size() < mostLaps && lines.get(courses.size()) < distance + LAID_AHEAD) {
      roads.forEach(laid -> laid.road().forgetZonesBefore(distance - Field.HEIGHT));
      lay(courseOfLap.apply(courses.size() + 1));
    }
  }

  private void lay(RallyCourse course) {
    double start = lines.get(courses.size());
    roads.forEach(road -> road.lay(road.steering().hand().roadIn(course), start, course.length()));
    courses.add(course);
    lines.add(start + course.length());
  }
}
