package recess.engine;

import java.util.Optional;
import recess.engine.course.Course;

/**
 * A way to play a game, with a board of its own.
 *
 * @param id stored with scores
 * @param rulesVersion raised by any change that alters this mode's results, so that unlike rounds
 *     share no board
 * @param stage counted from 1 in a tour, whose stages have a board each. 0 in any other mode
 * @param course a level that somebody has made. Each is a mode of its own
 */
public record Mode(
    String id, Ranking ranking, int rulesVersion, int stage, Optional<Course> course) {
  public static final String TOUR = "tour";
  public static final String ENDLESS = "endless";
  public static final String DUEL = "duel";
  public static final String TOGETHER = "together";
  public static final String PARTY = "party";
  private static final String SPRINT = "sprint";
  private static final String COURSE = "course";

  /** The name of the detail in which an endless round tells how far it came, counted from 1. */
  public static final String WAVE = "wave";

  public Mode(String id, Ranking ranking, int rulesVersion) {
    this(id, ranking, rulesVersion, 0);
  }

  public Mode(String id, Ranking ranking, int rulesVersion, int stage) {
    this(id, ranking, rulesVersion, stage, Optional.empty());
  }

  /** The id of the mode in which a level is played. */
  public static String idFor(String courseId) {
    return COURSE + "-" + courseId;
  }

  /** Whether a stored round or challenge is on a level that somebody has made. */
  public static boolean namesCourse(String id) {
    return id.startsWith(idFor(""));
  }

  /** A tour, at its first stage. */
  public static Mode tour(int rulesVersion) {
    return new Mode(TOUR, Ranking.MOST_POINTS, rulesVersion, 1);
  }

  /** A mode that grows harder until the player fails, and so is never won. */
  public static Mode endless(int rulesVersion) {
    return new Mode(ENDLESS, Ranking.MOST_POINTS, rulesVersion);
  }

  /** One round for two players, whose second plays with {@link Partner} actions. */
  public static Mode together(int rulesVersion) {
    return new Mode(TOGETHER, Ranking.MOST_POINTS, rulesVersion);
  }

  /** Waves in which nobody is ever out, as the basis of duels. It is not offered alone. */
  public static Mode sprint(int rulesVersion) {
    return new Mode(SPRINT, Ranking.MOST_POINTS, rulesVersion);
  }

  public boolean isSprint() {
    return id.equals(SPRINT);
  }

  public boolean isTogether() {
    return id.equals(TOGETHER);
  }

  public boolean isTour() {
    return id.equals(TOUR);
  }

  public boolean isCourse() {
    return namesCourse(id);
  }

  /** Whether it is played by the tour's rules, on a stage or on somebody's level. */
  public boolean hasTourRules() {
    return isTour() || isCourse();
  }

  /** What its texts go by. It is the same for all levels. */
  public String kind() {
    return isCourse() ? COURSE : id;
  }

  public boolean isEndless() {
    return id.equals(ENDLESS);
  }

  public Mode atStage(int number) {
    return new Mode(id, ranking, rulesVersion, number, course);
  }

  /** Names an earlier board. It can be looked at, but not played. */
  public Mode underRules(int version) {
    return new Mode(id, ranking, version, stage, course);
  }
}
