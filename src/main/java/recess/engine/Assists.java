package recess.engine;

/**
 * The help with which a round is played. Rounds are ranked only among those with the same.
 *
 * @param speed how fast time passes, in per cent. The rules never see a difference
 * @param practice nothing is lost and no clock runs out
 * @param oneSwitch the game hears only {@link Switch#PRESS}, and has a scheme for it
 */
public record Assists(int speed, boolean practice, boolean oneSwitch) {
  public static final int FULL_SPEED = 100;
  public static final int LOWEST_SPEED = 50;

  public static final Assists NONE = new Assists(FULL_SPEED, false, false);
  public static final Assists PRACTICE = new Assists(FULL_SPEED, true, false);
  public static final Assists ONE_SWITCH = new Assists(FULL_SPEED, false, true);

  public boolean isNone() {
    return equals(NONE);
  }
}
