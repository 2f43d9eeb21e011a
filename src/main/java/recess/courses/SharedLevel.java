package recess.courses;

import java.util.List;
import recess.scores.Entry;
import recess.scores.store.EntryJson;
import recess.storage.BadDataException;
import recess.storage.JsonObject;

/**
 * A level in the gallery, with the round in which its maker beat it. That round names the maker.
 */
public record SharedLevel(CourseFile level, Entry round) {
  private static final int VERSION = 1;

  public Listing listing() {
    return new Listing(level.game(), level.course().id(), round.tags().pupil(), round.id());
  }

  JsonObject toJson() {
    return new JsonObject()
        .put("version", VERSION)
        .put("round", EntryJson.toJson(round))
        .put("level", level.toJson());
  }

  static SharedLevel fromJson(JsonObject json, List<CourseFormat<?>> formats)
      throws BadDataException {
    json.requireVersion(VERSION);
    return new SharedLevel(
        CourseFile.fromJson(json.object("level"), formats, true),
        EntryJson.fromJson(json.object("round")));
  }
}
