package recess.courses;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import recess.engine.course.Course;
import recess.storage.BadDataException;
import recess.storage.JsonObject;

/**
 * A level that somebody is making. Only one station ever writes to a draft's id: another that goes
 * on with it makes a new one, which replaces it. So two who change it at once both keep their work.
 *
 * @param owner a pupil's id, or what a station calls all its guests
 * @param guest a guest's name, by which it can be erased. It may be empty
 * @param saved by the station's clock, for the order of drafts alone
 */
public record Draft(
    Version version,
    Optional<Version> replaces,
    String owner,
    String guest,
    Instant saved,
    CourseFile level,
    Optional<Proof> proof) {
  private static final int VERSION = 1;

  /** The revision is 0 until the draft is first changed. */
  public record Version(UUID id, int revision) {}

  public static Draft of(CourseFile level, String owner, String guest) {
    return new Draft(
        new Version(UUID.randomUUID(), 0),
        Optional.empty(),
        owner,
        guest,
        Instant.EPOCH,
        level,
        Optional.empty());
  }

  public UUID id() {
    return version.id();
  }

  public boolean isBeaten() {
    return proof.filter(won -> won.level().equals(level.course().id())).isPresent();
  }

  /** The proof stays, and counts again if the change is undone. */
  public Draft withCourse(Course course) {
    return revised(
        new CourseFile(level.game(), course.titled(level.title()), level.original()), proof);
  }

  public Draft titled(String typed) {
    return revised(level.titled(typed), proof);
  }

  public Draft madeBy(String name) {
    return new Draft(
        new Version(id(), version.revision() + 1), replaces, owner, name, saved, level, proof);
  }

  public Draft withProof(Proof won) {
    return revised(level, Optional.of(won));
  }

  Draft takenOver() {
    return new Draft(
        new Version(UUID.randomUUID(), 0), Optional.of(version), owner, guest, saved, level, proof);
  }

  Draft savedAt(Instant time) {
    return new Draft(version, replaces, owner, guest, time, level, proof);
  }

  JsonObject toJson() {
    JsonObject json =
        write(version, new JsonObject().put("version", VERSION))
            .put("owner", owner)
            .put("guest", guest)
            .put("saved", saved);
    replaces.ifPresent(old -> json.put("replaces", write(old, new JsonObject())));
    json.put("level", level.toJson());
    proof.ifPresent(
        won ->
            json.put(
                "proof",
                new JsonObject()
                    .put("level", won.level())
                    .put("score", won.score())
                    .put("replay", won.replay())));
    return json;
  }

  static Draft fromJson(JsonObject json, List<CourseFormat<?>> formats) throws BadDataException {
    json.requireVersion(VERSION);
    return new Draft(
        versionIn(json),
        json.has("replaces") ? Optional.of(versionIn(json.object("replaces"))) : Optional.empty(),
        json.text("owner"),
        json.text("guest"),
        json.time("saved"),
        CourseFile.fromJson(json.object("level"), formats, false),
        json.has("proof") ? Optional.of(proofIn(json.object("proof"))) : Optional.empty());
  }

  static Version versionIn(JsonObject json) throws BadDataException {
    return new Version(json.id("id"), json.wholeNumber("revision", 0, Integer.MAX_VALUE - 1));
  }

  private static Proof proofIn(JsonObject json) throws BadDataException {
    return new Proof(
        json.text("level"), json.wholeNumber("score", 0, Integer.MAX_VALUE), json.text("replay"));
  }

  private static JsonObject write(Version version, JsonObject json) {
    return json.put("id", version.id().toString()).put("revision", version.revision());
  }

  private Draft revised(CourseFile newLevel, Optional<Proof> newProof) {
    return new Draft(
        new Version(id(), version.revision() + 1),
        replaces,
        owner,
        guest,
        saved,
        newLevel,
        newProof);
  }
}
