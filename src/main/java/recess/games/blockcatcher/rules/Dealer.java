package recess.games.blockcatcher.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.engine.Field;
import recess.engine.Rng;
import recess.engine.Tick;

/** Deals a round's blocks so that skill decides it: every seed offers the same points in reach. */
final class Dealer {
  private static final int ROUND_TICKS = Tick.fromSeconds(Tuning.ROUND_SECONDS);

  private Dealer() {}

  /** The blocks in the order in which they appear, one a second. */
  static List<Block> deal(Rng rng) {
    List<Kind> kinds = shuffledBag(rng);
    List<Block> byLanding =
        IntStream.range(0, kinds.size())
            .mapToObj(second -> new Block(kinds.get(second), 0, Tick.fromSeconds(second)))
            .sorted(Comparator.comparingInt(Block::landingTick))
            .toList();
    List<Block> placed = new ArrayList<>();
    double lastX = Field.WIDTH / 2;
    int lastLanding = 0;
    for (Block block : byLanding) {
      // The bar can set off once the last block has landed and this one is in sight.
      int ticksToTravel = block.landingTick() - Math.max(lastLanding, block.dropTick());
      lastX = placeWithinReach(lastX, ticksToTravel, rng);
      lastLanding = block.landingTick();
      placed.add(new Block(block.kind(), lastX, block.dropTick()));
    }
    placed.sort(Comparator.comparingInt(Block::dropTick));
    return placed;
  }

  private static List<Kind> shuffledBag(Rng rng) {
    List<Kind> bag =
        Stream.of(Kind.values())
            .flatMap(kind -> Collections.nCopies(Tuning.BLOCKS_OF_A_KIND, kind).stream())
            .toList();
    List<Kind> order;
    do {
      order = rng.shuffled(bag);
    } while (!allLandInTime(order));
    return order;
  }

  private static boolean allLandInTime(List<Kind> order) {
    return IntStream.range(0, order.size())
        .allMatch(
            second -> Tick.fromSeconds(second) + order.get(second).ticksToLand() <= ROUND_TICKS);
  }

  private static double placeWithinReach(double from, int ticks, Rng rng) {
    double reach =
        Math.max(
            Tuning.SHARED_LANDING_SPREAD,
            Tuning.REACH_SHARE * Tuning.BAR_TOP_SPEED * Tick.toSeconds(ticks));
    double low = Math.max(Bar.LEFTMOST, from - reach);
    double high = Math.min(Bar.RIGHTMOST, from + reach);
    // The farther of two draws, so that a bar that is left standing catches little.
    double first = rng.between(low, high);
    double second = rng.between(low, high);
    return Math.abs(first - from) > Math.abs(second - from) ? first : second;
  }
}
