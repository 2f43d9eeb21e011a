package recess.games.breakout.rules;

/**
 * The points for breaking through.
 *
 * @param rubble for the blocks that were still standing
 */
public record Reward(int rubble, int levelBonus, int timeBonus) {
  static final Reward NONE = new Reward(0, 0, 0);

  int total() {
    return rubble + levelBonus + timeBonus;
  }

  Reward plus(Reward other) {
    return new Reward(
        rubble + other.rubble, levelBonus + other.levelBonus, timeBonus + other.timeBonus);
  }
}
