package recess.games.ninelives.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Puts the stops of a level into a good order. */
final class Tour {
  private Tour() {}

  /** Always the nearest stop next, as a person would choose. Start and end are included. */
  static List<Spot> nearestFirst(Spot start, List<Spot> stops, Spot end) {
    List<Spot> left = new ArrayList<>(stops);
    List<Spot> tour = new ArrayList<>(List.of(start));
    while (!left.isEmpty()) {
      Spot next =
          Collections.min(left, Comparator.comparingDouble(tour.get(tour.size() - 1)::distanceTo));
      left.remove(next);
      tour.add(next);
    }
    tour.add(end);
    return tour;
  }

  /** Walks stretches of a tour backwards for as long as that shortens it (2-opt). */
  static List<Spot> untangled(List<Spot> tangled) {
    List<Spot> tour = new ArrayList<>(tangled);
    boolean improved = true;
    while (improved) {
      improved = false;
      for (int first = 1; first < tour.size() - 2; first++) {
        for (int last = first + 1; last < tour.size() - 1; last++) {
          Spot before = tour.get(first - 1);
          Spot after = tour.get(last + 1);
          double now = before.distanceTo(tour.get(first)) + tour.get(last).distanceTo(after);
          if (before.distanceTo(tour.get(last)) + tour.get(first).distanceTo(after) < now) {
            Collections.reverse(tour.subList(first, last + 1));
            improved = true;
          }
        }
      }
    }
    return tour;
  }
}
