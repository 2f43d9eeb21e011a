package recess.engine.course;

import org.jspecify.annotations.Nullable;

/**
 * A level that somebody has made. Two with the same id are one level, whatever their titles.
 *
 * @param id a hash of the text
 * @param text the one way in which the level is written, however it was typed
 * @param plan what its game plays, as a tour's stage has it too
 * @param title empty where it is not known, as in a replay
 */
public record Course(String id, String text, Object plan, String title) {
  /** Everyone plays a level on this seed, so that any round can be raced and still be ranked. */
  public static final long SEED = 1;

  public Course titled(String newTitle) {
    return new Course(id, text, plan, newTitle);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Course course && id.equals(course.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }
}
