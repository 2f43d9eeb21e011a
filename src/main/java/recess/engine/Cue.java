package recess.engine;

/**
 * Something that just happened, for sound and effects to answer. Rules never play or draw anything.
 *
 * @param x where on the field, which also places the sound between the speakers
 * @param amount a figure that belongs to the event, such as the points gained
 */
public record Cue(Kind kind, double x, double y, int amount) {
  /** Each game lists its kinds in an enum. {@code BIG_WIN} plays the game's {@code big-win.wav}. */
  public interface Kind {
    /** The enum constant's name. */
    String name();

    /** A kind that is only drawn has no sound file. */
    default boolean isSilent() {
      return false;
    }
  }

  /** A cue that has no place of its own. */
  public static Cue of(Kind kind) {
    return at(kind, Field.WIDTH / 2, Field.HEIGHT / 2);
  }

  public static Cue at(Kind kind, double x, double y) {
    return new Cue(kind, x, y, 0);
  }
}
