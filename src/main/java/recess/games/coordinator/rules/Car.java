package recess.games.coordinator.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import recess.engine.Input;
import recess.engine.Maths;

/** One hand's car on its road. It moves only sideways, and is off the road when its centre is. */
public final class Car {
  /** The whole car stays in view. */
  static final double REACH = Tuning.LAND_WIDTH / 2 - Tuning.MARGIN;

  private final Hand hand;
  private final Road road;
  private final Steering steering;
  private final List<Slip> slips = new ArrayList<>();
  private double x;
  private double previousX;
  private int direction;

  private boolean off;
  private int ticksOff;

  Car(Hand hand, Road road, boolean oneSwitch) {
    this.hand = hand;
    this.road = road;
    steering = oneSwitch ? new SwitchSteering(road) : new KeySteering(hand);
    x = oneSwitch ? road.centreAt(0) : 0;
    previousX = x;
    steer(Input.NONE, 0);
  }

  public Hand hand() {
    return hand;
  }

  public Road road() {
    return road;
  }

  /** Its centre, from the middle of its land. */
  public double x() {
    return x;
  }

  /** Its centre between the previous tick and the latest. */
  public double xAt(double blend) {
    return Maths.lerp(previousX, x, blend);
  }

  /** Which way it is steered: -1, 0 or 1. */
  public int direction() {
    return direction;
  }

  public boolean isOff() {
    return off;
  }

  /** The slips after the lead-in, in order. */
  public List<Slip> slips() {
    return Collections.unmodifiableList(slips);
  }

  int ticksOff() {
    return ticksOff;
  }

  /** Moves for one tick. */
  void steer(Input input, double forward) {
    double slope = steering.slopeAfter(input);
    direction = (int) Math.signum(slope);
    previousX = x;
    x = Maths.clamp(x + slope * forward, -REACH, REACH);
  }

  /** Finds out whether it is on the road at a distance, and returns whether it has just left. */
  boolean leavesRoadAt(double distance) {
    boolean wasOff = off;
    off = !road.holds(x, distance);
    return off && !wasOff;
  }

  /** Counts a tick as off the road, as part of the last slip if that is still going on. */
  void countOff(int tick) {
    ticksOff++;
    int last = slips.size() - 1;
    if (last >= 0 && slips.get(last).firstTick() + slips.get(last).ticks() == tick) {
      slips.set(last, new Slip(slips.get(last).firstTick(), slips.get(last).ticks() + 1));
    } else {
      slips.add(new Slip(tick, 1));
    }
  }
}
