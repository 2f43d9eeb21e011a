package recess.games.ninelives.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import recess.engine.Tick;

/** A walk that one press has started: to a lead, or straight on. */
final class Errand {
  private static final double POINT_REACHED = 1.2;

  /** Slower than this share of its speed, the cat has met the edge of the forest. */
  private static final double STUCK_SHARE = 0.5;

  private static final double STUCK_SECONDS = 0.3;

  private final @Nullable Lead lead;
  private final Spot direction;
  private final Deque<Spot> route;
  private int stuckTicks;

  private Errand(@Nullable Lead lead, Spot direction, List<Spot> route) {
    this.lead = lead;
    this.direction = direction;
    this.route = new ArrayDeque<>(route);
  }

  /** Sets out the way that the arrow points. */
  static Errand shownBy(Arrow arrow, NineLives game) {
    Lead lead = arrow.lead().orElse(null);
    return new Errand(
        lead, Spot.along(arrow.heading(), 1), lead == null ? List.of() : routeTo(lead, game));
  }

  Optional<Lead> lead() {
    return Optional.ofNullable(lead);
  }

  /** Whether the player chose the thing or the goal that a prompt is about. */
  boolean isFor(Prompt prompt) {
    return lead != null && lead.spot().equals(prompt.spot());
  }

  /** Plays one tick: the way to go, or nothing once the walk is over. */
  Optional<Spot> step(Cat cat, Level level) {
    stuckTicks = cat.speed() < STUCK_SHARE * level.speed() ? stuckTicks + 1 : 0;
    if (stuckTicks > Tick.fromSeconds(STUCK_SECONDS)) {
      return Optional.empty();
    }
    if (route.isEmpty()) {
      return Optional.of(direction);
    }
    while (route.size() > 1 && route.getFirst().distanceTo(cat.spot()) < POINT_REACHED) {
      route.removeFirst();
    }
    Spot ahead = route.getFirst().minus(cat.spot());
    return ahead.length() < Tuning.CAT_RADIUS ? Optional.empty() : Optional.of(ahead);
  }

  private static List<Spot> routeTo(Lead lead, NineLives game) {
    RouteFinder routes = new RouteFinder(game.forest().terrain(game.level()));
    return switch (lead.kind()) {
      case THING -> routes.find(game.cat().spot(), lead.spot());
      case GOAL -> routes.find(game.cat().spot(), game.forest().doorstep(game.level()));
      case PATH -> lead.way().subList(1, lead.way().size());
      case FIREFLIES -> List.of();
    };
  }
}
