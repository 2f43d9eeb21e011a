package recess.games.coordinator.view;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.engine.Field;
import recess.games.coordinator.art.Darkness;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.art.ThingArt;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.RallyDriver;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;
import recess.graphics.art.Quality;
import recess.graphics.art.Spark;
import recess.graphics.art.Sprites;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Pose;
import recess.player.Sight;

/** What a rally adds to one road: the things on it, and the night. */
record RallyRoadView(RallyDriver driver, RoadView roadView, Sight sight) {
  private static final double COIN_POSES_A_SECOND = 7;
  private static final double COIN_POSES_APART = 60;

  /** Night falls, and lifts, over this much road. */
  private static final double DUSK = 260;

  /** Each is a sprite. */
  private static final int DUSK_STEPS = 8;

  private static final double DEEPEST_NIGHT = 0.93;

  /** High contrast is for players who see little, so its night hides less. */
  private static final double STARK_NIGHT = 0.55;

  private static final double REFLECTOR_GAP = 64;
  private static final double OUT_OF_SIGHT = 40;
  private static final Art REFLECTOR =
      Art.of(8, 8, g -> Brush.disc(g, 4, 4, 3.5, RoadColours.CHALK));
  private static final Art GLINT = new Spark(Palette.GOLD, 20);
  private static final Art WARNING =
      Art.of(20, 18, g -> Brush.polygon(g, RoadColours.ORANGE, 10, 0, 20, 18, 0, 18));

  static void plan(Sprites sprites) {
    Stream.of(RoadThing.Kind.values()).map(ThingArt::of).forEach(sprites::plan);
    IntStream.range(0, ThingArt.COIN_POSES)
        .forEach(pose -> sprites.plan(new ThingArt(RoadThing.Kind.COIN, pose)));
    sprites.plan(new ThingArt(RoadThing.Kind.SHEEP, -1), REFLECTOR, GLINT, WARNING);
  }

  boolean isNightAt(double distance) {
    return road().has(RoadZone.Kind.NIGHT, distance);
  }

  void planDusk(Sprites sprites) {
    IntStream.rangeClosed(1, DUSK_STEPS)
        .forEach(step -> sprites.plan(darknessOf((double) step / DUSK_STEPS, sprites.quality())));
  }

  void paint(Painter painter, double distance, double blend, double now) {
    double far = distance + CoordinatorTuning.SIGHT;
    List<RoadThing> inSight =
        Stream.concat(driver.behind().stream(), driver.ahead().stream())
            .takeWhile(thing -> thing.at() < far + OUT_OF_SIGHT)
            .filter(
                thing ->
                    Math.abs(road().placeOf(thing, distance)) < CoordinatorTuning.LAND_WIDTH / 2)
            .toList();
    inSight.forEach(
        thing -> painter.centre(artOf(thing, now), xOf(thing, distance), far - thing.at()));
    double night = nightAt(distance);
    if (night > 0) {

      darknessOf(night, painter.quality())
          .cover(painter, roadView.area(), roadView.carXAt(blend), CoordinatorTuning.SIGHT);
      paintReflectors(painter, far, Pose.PLAIN.faded(night));
      for (RoadThing thing : inSight) {
        if (thing.at() > distance + 0.8 * Darkness.BEAM) {
          painter.centre(
              thing.kind().isHazard() ? WARNING : GLINT,
              xOf(thing, distance),
              far - thing.at(),
              Pose.PLAIN.faded(night));
        }
      }
    }
  }

  private Darkness darknessOf(double night, Quality quality) {
    double steps = Math.ceil(night * DUSK_STEPS) / DUSK_STEPS;
    // A night that hides all needs no mixing, and so takes half the time.
    double deepest = quality == Quality.LOWEST && steps == 1 ? 1 : DEEPEST_NIGHT;
    return new Darkness(steps * (sight.highContrast() ? STARK_NIGHT : deepest));
  }

  private void paintReflectors(Painter painter, double far, Pose pose) {
    for (double at = far - far % REFLECTOR_GAP; at > far - Field.HEIGHT; at -= REFLECTOR_GAP) {
      double centre = roadView.middle() + road().centreAt(at);
      painter.centre(REFLECTOR, centre - road().reachAt(at), far - at, pose);
      painter.centre(REFLECTOR, centre + road().reachAt(at), far - at, pose);
    }
  }

  private double nightAt(double distance) {
    return road().zones().stream()
        .filter(zone -> zone.kind() == RoadZone.Kind.NIGHT)
        .mapToDouble(
            zone -> Math.min(1, Math.min(distance - zone.from(), zone.to() - distance) / DUSK))
        .max()
        .orElse(0);
  }

  private Art artOf(RoadThing thing, double now) {
    int turn =
        (int) (now * COIN_POSES_A_SECOND + thing.at() / COIN_POSES_APART) % ThingArt.COIN_POSES;
    return switch (thing.kind()) {
      case COIN -> new ThingArt(thing.kind(), sight.reducedMotion() ? 0 : turn);
      case SHEEP -> new ThingArt(thing.kind(), thing.heading());
      default -> ThingArt.of(thing.kind());
    };
  }

  private double xOf(RoadThing thing, double distance) {
    return roadView.middle() + road().placeOf(thing, distance);
  }

  private Road road() {
    return driver.car().road();
  }
}
