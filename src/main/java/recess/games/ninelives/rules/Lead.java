package recess.games.ninelives.rules;

import java.util.List;

/**
 * Something in view that the one-switch arrow rests on.
 *
 * @param spot where the arrow points
 * @param way the points of a path, from the cat to its end; empty for the other kinds
 */
public record Lead(Kind kind, Spot spot, List<Spot> way) {
  /** Wrong flowers are things too: telling them apart is the player's task. */
  public enum Kind {
    THING,
    GOAL,
    PATH,
    FIREFLIES
  }

  public Lead {
    way = List.copyOf(way);
  }

  static Lead to(Kind kind, Spot spot) {
    return new Lead(kind, spot, List.of());
  }
}
