package recess.games.coordinator.rules;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import recess.engine.Action;
import recess.engine.Bot;
import recess.engine.Rng;

/** Looks at one road at a time, picks a spot ahead on it, and steers each car to its last spot. */
final class DriverBot implements Bot {
  private final Coordinator game;
  private final Tuning.Driving driving;
  private final Rng rng;
  private final Map<Hand, Double> aims = new EnumMap<>(Hand.class);
  private int glances;
  private double nextGlance = Tuning.LEAD_IN_SECONDS;

  DriverBot(Coordinator game, Tuning.Driving driving, Rng rng) {
    this.game = game;
    this.driving = driving;
    this.rng = rng;
  }

  @Override
  public Set<Action> hold() {
    if (game.seconds() >= nextGlance) {
      glanceAt(game.cars().get(glances++ % game.cars().size()));
    }
    Set<Action> keys = new HashSet<>();
    for (Car car : game.cars()) {
      double way = aims.getOrDefault(car.hand(), 0.0) - car.x();
      // A key that is down stays down until the aim is reached, or the car would only twitch.
      if (Math.abs(way) > driving.slack() || way * car.direction() > 0) {
        keys.add(way < 0 ? car.hand().toLeft() : car.hand().toRight());
      }
    }
    return keys;
  }

  private void glanceAt(Car car) {
    double ahead = game.level().distanceAt(game.seconds() + driving.foresightSeconds());
    aims.put(car.hand(), car.road().centreAt(ahead) + rng.scatter(driving.aimError()));
    nextGlance = game.seconds() + driving.glanceSeconds() * rng.between(0.5, 1.5);
  }
}
