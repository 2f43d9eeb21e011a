package recess.games.breakout.rules;

import java.util.Set;
import recess.engine.Action;

/** What both bots know: where a ball comes down, and which keys bring the paddle there. */
final class Steering {
  /** The paddle moves about twice this far in a tick at top speed. */
  private static final double CLOSE_ENOUGH = 4;

  private static final double LEFTMOST = Tuning.COURT_LEFT + Tuning.BALL_RADIUS;
  private static final double SPAN = Tuning.COURT_WIDTH - 2 * Tuning.BALL_RADIUS;

  private Steering() {}

  /** Where a falling ball reaches the paddle's height, if only the side walls are in its way. */
  static double landing(Ball ball) {
    double unfolded =
        ball.x() + Math.max(0, Ball.RESTING_Y - ball.y()) * ball.headingX() / ball.headingY();
    return LEFTMOST + Math.abs(Math.IEEEremainder(unfolded - LEFTMOST, 2 * SPAN));
  }

  static Set<Action> towards(double target, Paddle paddle) {
    double distance = target - paddle.x();
    return Math.abs(distance) <= CLOSE_ENOUGH
        ? Set.of()
        : Set.of(distance < 0 ? Move.LEFT : Move.RIGHT);
  }
}
