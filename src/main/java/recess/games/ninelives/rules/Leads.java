package recess.games.ninelives.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds where a cat could go from where it stands. */
final class Leads {
  /** A path is offered from anywhere in its clearing. */
  private static final double NEAR_PATH = 5;

  /** The arrow points this far along a path, where those of one clearing have parted. */
  private static final double ALONG_PATH = 4.5;

  private Leads() {}

  static List<Lead> around(NineLives game) {
    Spot cat = game.cat().spot();
    Quest quest = game.quest();
    List<Spot> sought = quest.soughtSpots();
    List<Lead> leads = new ArrayList<>();
    for (Item item : quest.items()) {
      // A bed without a star flower would only make the turn longer.
      boolean offersAChoice =
          sought.stream().anyMatch(spot -> spot.distanceTo(item.spot()) < 2 * Hiding.BED_RADIUS);
      if (offersAChoice && isInView(item.spot(), cat)) {
        leads.add(Lead.to(Lead.Kind.THING, item.spot()));
      }
    }
    Spot goal = game.forest().goal(game.level()).spot();
    if (quest.hasBusinessAtGoal() && isInView(goal, cat)) {
      leads.add(Lead.to(Lead.Kind.GOAL, goal));
    }
    List<Spot> hint = quest.hint();
    if (!hint.isEmpty()) {
      leads.add(Lead.to(Lead.Kind.FIREFLIES, hint.get(hint.size() - 1)));
    }
    Terrain terrain = game.forest().terrain(game.level());
    for (Footpath path : game.forest().paths()) {
      List<Spot> backwards = new ArrayList<>(path.points());
      Collections.reverse(backwards);
      along(path.points(), cat, terrain).ifPresent(leads::add);
      along(backwards, cat, terrain).ifPresent(leads::add);
    }
    return leads;
  }

  static boolean isInView(Spot spot, Spot cat) {
    return spot.distanceTo(cat) <= Tuning.ARROW_RANGE && new Camera(cat).sees(spot);
  }

  private static Optional<Lead> along(List<Spot> points, Spot cat, Terrain terrain) {
    Spot nearest = Collections.min(points, Comparator.comparingDouble(cat::distanceTo));
    if (nearest.distanceTo(cat) > NEAR_PATH) {
      return Optional.empty();
    }
    List<Spot> way =
        points.stream()
            .skip(points.indexOf(nearest))
            .takeWhile(point -> terrain.region().depthOf(point) > 0)
            .filter(point -> terrain.roomToEdge(point) > 0)
            .toList();
    return way.stream()
        .skip(1)
        .filter(point -> point.distanceTo(cat) > ALONG_PATH && point.distanceTo(nearest) > 2)
        .findFirst()
        .map(point -> new Lead(Lead.Kind.PATH, point, way));
  }
}
