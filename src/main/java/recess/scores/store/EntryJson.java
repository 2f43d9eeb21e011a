package recess.scores.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import recess.engine.Result;
import recess.scores.BoardKey;
import recess.scores.ContestMark;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.storage.BadDataException;
import recess.storage.JsonObject;

/** An entry as one line of a score file. docs/data.md describes the format. */
public final class EntryJson {
  private static final int VERSION = 1;

  private EntryJson() {}

  public static String write(Entry entry) {
    return toJson(entry).toString();
  }

  public static JsonObject toJson(Entry entry) {
    JsonObject json =
        new JsonObject()
            .put("version", VERSION)
            .put("id", entry.id().toString())
            .put("revision", entry.revision())
            .put("game", entry.board().game())
            .put("mode", entry.board().mode())
            .put("rules", entry.board().rulesVersion())
            .put("seed", entry.seed());
    // These come before the name, so that a torn line which still shows a name can be erased too.
    if (entry.tags().isPupil()) {
      json.put("pupil", entry.tags().pupil());
    }
    if (entry.tags().isSpared()) {
      json.put("spared", String.join(" ", new TreeSet<>(entry.tags().sparedBy())));
    }
    json.put("time", entry.time()).put("player", entry.player()).put("cheated", entry.cheated());
    if (entry.tags().isChallenge()) {
      json.put("challenge", entry.tags().challenge());
    }
    entry
        .tags()
        .mark()
        .ifPresent(
            mark -> {
              json.put("shareTime", mark.shareTime());
              if (mark.team() > 0) {
                json.put("team", mark.team());
              }
            });
    if (entry.tags().hidden()) {
      json.put("hidden", true);
    }
    if (entry.tags().untouched()) {
      json.put("untouched", true);
    }
    if (entry.tags().ghostRace()) {
      json.put("ghost", true);
    }
    entry.tags().friendsRound().ifPresent(id -> json.put("with", id.toString()));
    return ResultJson.withResult(ResultJson.withAssists(json, entry.assists()), entry.result());
  }

  static boolean isWhole(String line) {
    try {
      read(line);
      return true;
    } catch (BadDataException damaged) {
      return false;
    }
  }

  static Entry read(String line) throws BadDataException {
    return fromJson(JsonObject.parse(line));
  }

  public static Entry fromJson(JsonObject json) throws BadDataException {
    json.requireVersion(VERSION);
    BoardKey board =
        new BoardKey(
            json.text("game"),
            json.text("mode"),
            json.wholeNumber("rules", 1, Integer.MAX_VALUE),
            ResultJson.assistsIn(json));
    Result result = ResultJson.resultIn(json);
    return new Entry(
        json.id("id"),
        json.wholeNumber("revision", 1, Integer.MAX_VALUE),
        board,
        json.wholeNumber("seed"),
        json.text("player"),
        json.time("time"),
        result,
        json.flag("cheated"),
        new Tags(
            json.text("pupil", ""),
            json.text("challenge", ""),
            json.flag("hidden", false),
            json.flag("untouched", false),
            json.has("spared") ? Set.copyOf(List.of(json.text("spared").split(" ", -1))) : Set.of(),
            json.flag("ghost", false),
            json.has("with") ? Optional.of(json.id("with")) : Optional.empty(),
            markIn(json)));
  }

  private static Optional<ContestMark> markIn(JsonObject json) throws BadDataException {
    if (!json.has("shareTime")) {
      return Optional.empty();
    }
    int team = json.has("team") ? json.wholeNumber("team", 0, ContestMark.MOST_TEAMS) : 0;
    return Optional.of(new ContestMark(json.time("shareTime"), team));
  }
}
