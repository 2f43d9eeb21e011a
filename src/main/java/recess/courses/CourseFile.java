package recess.courses;

import java.nio.file.Path;
import java.util.List;
import recess.engine.course.Course;
import recess.scores.PlayerName;
import recess.storage.BadDataException;
import recess.storage.Folders;
import recess.storage.JsonObject;
import recess.storage.Resources;
import recess.storage.SavedText;
import recess.storage.TypedJson;

/**
 * A level as a file. It names no maker, so it can leave the school. docs/level-files.md describes
 * the format.
 *
 * @param original the id of the level of which it began as a copy, or empty
 */
public record CourseFile(String game, Course course, String original) {
  public static final int LARGEST_FILE = 256 << 10;
  public static final int LONGEST_TITLE = 24;

  /** What an export is called. A title could be anything, and so stays out of it. */
  public static final String FILE_NAME = "level.json";

  private static final int VERSION = 1;

  /** Any file may be given. A fault has its line and column. */
  public static CourseFile read(Path file, List<CourseFormat<?>> formats, boolean mustBePlayable)
      throws BadDataException {
    return parse(
        SavedText.decode(SavedText.bytesOf(file, LARGEST_FILE)).text(), formats, mustBePlayable);
  }

  public static CourseFile parse(String text, List<CourseFormat<?>> formats, boolean mustBePlayable)
      throws BadDataException {
    return TypedJson.read(text, json -> fromJson(json, formats, mustBePlayable));
  }

  /** Of a game that has an editor, typed as a person would. */
  public static String exampleText(String game) {
    return Resources.text("media/levels/example-" + game + ".json");
  }

  /** Notepad adds an ending of its own, unless it is told not to. */
  public static boolean isNamedLikeOne(Path file) {
    return Folders.endsIn(file, ".json") || Folders.endsIn(file, ".json.txt");
  }

  /** The part of some typed text that a title keeps. */
  public static String titleOf(String typed) {
    return PlayerName.clean(typed, LONGEST_TITLE);
  }

  public String title() {
    return course.title();
  }

  public CourseFile titled(String typed) {
    return new CourseFile(game, course.titled(titleOf(typed)), original);
  }

  /** A copy of a copy credits the first. */
  public CourseFile copy() {
    return new CourseFile(game, course, original.isEmpty() ? course.id() : original);
  }

  public String text() {
    return TypedJson.write(toJson());
  }

  static CourseFile fromJson(JsonObject any, List<CourseFormat<?>> formats, boolean mustBePlayable)
      throws BadDataException {
    // First, since a newer version may have fields that are not known here.
    if (any.has("version")) {
      any.requireVersion(VERSION);
    }
    // The last three are a stage's, or a note for people. They play no part in a level.
    JsonObject json =
        any.withOnly("version", "game", "title", "original", "course", "maker", "id", "stars");
    json.requireVersion(VERSION);
    CourseFormat<?> format = formatOf(json, formats);
    Course course = format.read(json.object("course"), mustBePlayable);
    return new CourseFile(format.game(), course, json.text("original", ""))
        .titled(json.text("title", ""));
  }

  JsonObject toJson() {
    JsonObject json =
        new JsonObject().put("version", VERSION).put("game", game).put("title", title());
    if (!original.isEmpty()) {
      json.put("original", original);
    }
    try {
      return json.put("course", JsonObject.parse(course.text()));
    } catch (BadDataException writtenByUs) {
      throw new IllegalStateException(writtenByUs);
    }
  }

  /** A tour's stage does not name its game. */
  private static CourseFormat<?> formatOf(JsonObject json, List<CourseFormat<?>> formats)
      throws BadDataException {
    for (CourseFormat<?> format : formats) {
      if (json.has("game")
          ? json.text("game").strip().equalsIgnoreCase(format.game())
          : format.recognises(json.object("course"))) {
        return format;
      }
    }
    List<String> games = formats.stream().map(CourseFormat::game).toList();
    throw json.fault("game", "\"game\" must be one of " + String.join(", ", games));
  }
}
