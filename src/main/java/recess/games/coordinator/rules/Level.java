package recess.games.coordinator.rules;

import java.util.List;
import java.util.stream.Stream;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.engine.Ranking;

/** The modes, in the start screen's order. */
public enum Level {
  LEVEL_1(Tuning.GENTLE),
  LEVEL_2(Tuning.BRISK),
  LEVEL_3(Tuning.WILD),
  SUDDEN_DEATH(Tuning.WILD),
  ONE_ROAD(Tuning.BRISK);

  /** The speed gained in a second, as a share of the speed at the start. */
  private static final double GAIN = (Tuning.FINAL_PACE - 1) / Tuning.ROUND_SECONDS;

  private final double roadWidth;
  private final double startSpeed;
  private final double likeness;

  Level(Tuning.Build build) {
    roadWidth = build.width();
    startSpeed = build.speed();
    likeness = build.likeness();
  }

  public static Level of(Mode mode) {
    return Stream.of(values())
        .filter(level -> level.mode().equals(mode))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no mode " + mode.id()));
  }

  public Mode mode() {
    return new Mode(
        Ids.of(name()), this == SUDDEN_DEATH ? Ranking.LONGEST_TIME : Ranking.MOST_POINTS);
  }

  public List<Hand> hands() {
    return this == ONE_ROAD ? List.of(Hand.RIGHT) : List.of(Hand.LEFT, Hand.RIGHT);
  }

  /** Units of road a second. */
  public double speedAt(double seconds) {
    return startSpeed * (1 + GAIN * seconds);
  }

  /** How far the cars have come at a time. */
  public double distanceAt(double seconds) {
    return seconds * (startSpeed + speedAt(seconds)) / 2;
  }

  public double startLine() {
    return distanceAt(Tuning.LEAD_IN_SECONDS);
  }

  public double finishLine() {
    return distanceAt(Tuning.ROUND_SECONDS);
  }

  double roadWidth() {
    return roadWidth;
  }

  /** How far from the middle of the land the centre of a road can go. */
  double sway() {
    return (Tuning.LAND_WIDTH - roadWidth) / 2 - Tuning.MARGIN;
  }

  double likeness() {
    return likeness;
  }
}
