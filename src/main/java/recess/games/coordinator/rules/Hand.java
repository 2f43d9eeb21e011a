package recess.games.coordinator.rules;

import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RoadPlan;

/** Each hand steers one car. */
public enum Hand {
  LEFT,
  RIGHT;

  public CoordinatorMove toLeft() {
    return this == LEFT ? CoordinatorMove.LEFT_CAR_LEFT : CoordinatorMove.RIGHT_CAR_LEFT;
  }

  public CoordinatorMove toRight() {
    return this == LEFT ? CoordinatorMove.LEFT_CAR_RIGHT : CoordinatorMove.RIGHT_CAR_RIGHT;
  }

  public RoadPlan roadIn(RallyCourse course) {
    return this == LEFT ? course.left() : course.right();
  }
}
