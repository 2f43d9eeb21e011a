package recess.courses;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import recess.engine.Mode;
import recess.engine.TourStage;
import recess.engine.course.Course;
import recess.storage.BadDataException;
import recess.storage.BrokenResourceException;
import recess.storage.JsonObject;
import recess.text.Texts;

/**
 * How one game writes the stages of its tour and the levels that people make. Its texts are those
 * of the implementing class's package.
 *
 * @param <C> what the game plays
 */
public abstract class CourseFormat<C> {
  private static final int ID_BYTES = 8;

  private final String game;
  private final Class<C> type;
  private final List<String> fields;

  /** The first of the fields is one that every course of this game has, and none of another. */
  protected CourseFormat(String game, Class<C> type, String... fields) {
    this.game = game;
    this.type = type;
    this.fields = List.of(fields);
  }

  /** Takes whatever is well formed, since a draft may have flaws. */
  protected abstract C planIn(JsonObject course) throws BadDataException;

  /**
   * Equal plans must give equal text, in this release and all later ones: a level's id and so its
   * board depend on it. A field that is added later has to be left out at its default.
   */
  protected abstract JsonObject write(C plan);

  public abstract Optional<Flaw> flawIn(C plan);

  public final String game() {
    return game;
  }

  public final C readPlayable(JsonObject json) throws BadDataException {
    JsonObject course = withOwnFields(json);
    C plan = planIn(course);
    Optional<Flaw> flaw = flawIn(plan);
    if (flaw.isPresent()) {
      Texts english = Texts.in(Locale.UK).withPackage(getClass().getPackageName());
      throw new BadDataException(flaw.get().cause().in(english))
          .at(flaw.get().inFile().read(course));
    }
    return plan;
  }

  /** The level is played as it reads back from its text. One that is past a limit is refused. */
  public final Course courseOf(C plan) throws BadDataException {
    String text = write(plan).toString();
    return new Course(idOf(text), text, planIn(withOwnFields(JsonObject.parse(text))), "");
  }

  public final C planOf(Course course) {
    return type.cast(course.plan());
  }

  /** What a mode with the tour's rules is played on. */
  public final C planOf(Mode mode, List<TourStage<C>> stages) {
    return mode.course().map(this::planOf).orElseGet(() -> stages.get(mode.stage() - 1).course());
  }

  /** A tour's stage as a level of one's own. */
  public final Course copyOf(TourStage<?> stage) {
    return builtIn(type.cast(stage.course()));
  }

  /** For a plan of the program's own, which is known to be within the limits. */
  public final Course builtIn(C plan) {
    try {
      return courseOf(plan);
    } catch (BadDataException fault) {
      throw new BrokenResourceException(
          "A level of " + game + " cannot be used: " + fault.getMessage());
    }
  }

  /** For {@link Rulebook#courseReader}. */
  public final Optional<Course> parse(String text) {
    try {
      return Optional.of(read(JsonObject.parse(text), true));
    } catch (BadDataException damaged) {
      return Optional.empty();
    }
  }

  final Course read(JsonObject json, boolean mustBePlayable) throws BadDataException {
    return courseOf(mustBePlayable ? readPlayable(json) : planIn(withOwnFields(json)));
  }

  final boolean recognises(JsonObject course) {
    return course.names().stream().anyMatch(fields.get(0)::equalsIgnoreCase);
  }

  private JsonObject withOwnFields(JsonObject course) throws BadDataException {
    return course.withOnly(fields.toArray(String[]::new));
  }

  private String idOf(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest((game + text).getBytes(UTF_8));
      return HexFormat.of().formatHex(hash, 0, ID_BYTES);
    } catch (NoSuchAlgorithmException inEveryJava) {
      throw new IllegalStateException(inEveryJava);
    }
  }
}
