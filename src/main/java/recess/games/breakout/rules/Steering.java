package recess.games.breakout.rules;

import java.util.Set;
import recess.engine.Action;
import recess.engine.Maths;

/** What the bots know: where a ball comes down, where to send it, and which keys do that. */
final class Steering {
  /** The paddle moves about twice this far in a tick at top speed. */
  private static final double CLOSE_ENOUGH = 4;

  private Steering() {}

  /** Where a falling ball reaches the paddle's height, if only the side walls are in its way. */
  static double landing(Ball ball) {
    double unfolded =
        ball.x() + Math.max(0, Ball.RESTING_Y - ball.y()) * ball.headingX() / ball.headingY();
    return Ball.afterSideWalls(unfolded);
  }

  /** The lowest block of the column that takes the fewest hits. */
  static Cell weakestColumn(Wall wall) {
    int[] hits = new int[Tuning.COLUMNS];
    int[] lowest = new int[Tuning.COLUMNS];
    for (Block block : wall.blocks()) {
      int column = block.cell().column();
      hits[column] += Math.min(block.hitsLeft(), Tuning.STREAK_HITS);
      lowest[column] = Math.max(lowest[column], block.cell().row());
    }
    int weakest = 0;
    for (int column = 1; column < Tuning.COLUMNS; column++) {
      weakest = hits[column] < hits[weakest] ? column : weakest;
    }
    return new Cell(weakest, lowest[weakest]);
  }

  /** From the vertical, for a ball that leaves the paddle. */
  static double angleTo(Cell cell, double landing) {
    return StrictMath.atan2(cell.x() - landing, Ball.RESTING_Y - cell.y());
  }

  /** Where the paddle gives the ball an angle, using at most a share of its reach. */
  static double placeToAimFrom(double landing, double angle, double mostReach, Paddle paddle) {
    return landing - Maths.clamp(angle / Tuning.WIDEST_AIM, -mostReach, mostReach) * paddle.reach();
  }

  static Set<Action> towards(double target, Paddle paddle) {
    double distance = target - paddle.x();
    return Math.abs(distance) <= CLOSE_ENOUGH
        ? Set.of()
        : Set.of(distance < 0 ? Move.LEFT : Move.RIGHT);
  }
}
