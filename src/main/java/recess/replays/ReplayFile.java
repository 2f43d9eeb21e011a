package recess.replays;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import recess.engine.Action;
import recess.engine.Ids;
import recess.engine.Input;
import recess.engine.Mode;
import recess.engine.Partner;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.Switch;
import recess.engine.course.Course;
import recess.engine.replay.Replay;
import recess.scores.store.ResultJson;
import recess.storage.BadDataException;
import recess.storage.JsonObject;
import recess.storage.SavedText;
import recess.storage.StoredLines;

/**
 * A replay as it is stored: a line of JSON, perhaps a pupil's level, the inputs, and a checksum of
 * all. It holds no name. docs/replays.md describes the format.
 *
 * @param round the id of the stored round that it belongs to. A bot's has none
 */
public record ReplayFile(Rulebook<?> rules, Replay replay, Optional<UUID> round) {
  public static final String SUFFIX = ".replay";
  public static final int LARGEST_FILE = 512 << 10;

  private static final int VERSION = 1;
  private static final int LONGEST_HEAD = 4096;

  /** Any file may be given. One that is too large is refused unread. */
  public static ReplayFile read(Path file, List<Rulebook<?>> games) throws BadDataException {
    return parse(SavedText.bytesOf(file, LARGEST_FILE), games);
  }

  public static ReplayFile parse(byte[] bytes, List<Rulebook<?>> games) throws BadDataException {
    String start =
        new String(bytes, 0, Math.min(bytes.length, LONGEST_HEAD), StandardCharsets.ISO_8859_1);
    if (!start.startsWith(StoredLines.OPENING)) {
      throw new BadDataException("it is not a replay");
    }
    int headEnd = start.indexOf('\n');
    int end = bytes.length - Integer.BYTES;
    if (headEnd < 0
        || headEnd >= end
        || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
      throw new BadDataException("it is cut off or has been altered");
    }
    JsonObject head = JsonObject.parse(new String(bytes, 0, headEnd, UTF_8));
    head.requireVersion(VERSION);
    Rulebook<?> rules = gameIn(head, games);
    int levelSize =
        head.has("levelBytes") ? head.wholeNumber("levelBytes", 1, end - headEnd - 1) : 0;
    int inputsStart = headEnd + 1 + levelSize;
    RoundSpec spec =
        specIn(
            head, rules, levelIn(new ByteArrayInputStream(bytes, headEnd + 1, levelSize), rules));
    long ticks = head.wholeNumber("ticks");
    if (ticks < 0 || ticks > Replay.MOST_TICKS) {
      throw new BadDataException("it must last from 0 to " + Replay.MOST_MINUTES + " minutes");
    }
    try {
      List<Input> inputs =
          new InputBytes(actionsIn(head, rules, spec.mode()))
              .read(new ByteArrayInputStream(bytes, inputsStart, end - inputsStart), (int) ticks);
      return new ReplayFile(
          rules,
          new Replay(spec, inputs, ResultJson.resultIn(head), head.flag("cheated")),
          head.has("round") ? Optional.of(head.id("round")) : Optional.empty());
    } catch (IOException damaged) {
      throw new BadDataException("its inputs are damaged, or are not those of " + ticks + " ticks");
    }
  }

  public byte[] toBytes() {
    List<Action> used =
        replay.inputs().stream()
            .distinct()
            .flatMap(input -> Stream.concat(input.held().stream(), input.pressed().stream()))
            .distinct()
            .sorted(Comparator.comparing(Action::name))
            .toList();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      byte[] level = packedLevel();
      out.writeBytes((head(used, level.length) + "\n").getBytes(UTF_8));
      out.writeBytes(level);
      new InputBytes(used).write(replay.inputs(), out);
    } catch (IOException impossibleInMemory) {
      throw new UncheckedIOException(impossibleInMemory);
    }
    return sealed(out.toByteArray());
  }

  /** Some bytes with their checksum after them. */
  static byte[] sealed(byte[] content) {
    return ByteBuffer.allocate(content.length + Integer.BYTES)
        .put(content)
        .putInt(checksum(content, content.length))
        .array();
  }

  private byte[] packedLevel() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Optional<Course> level = replay.spec().mode().course();
    if (level.isPresent()) {
      try (OutputStream packing = new DeflaterOutputStream(packed)) {
        packing.write(level.get().text().getBytes(UTF_8));
      }
    }
    return packed.toByteArray();
  }

  private static Optional<Course> levelIn(ByteArrayInputStream packed, Rulebook<?> rules) {
    try (InputStream text = new InflaterInputStream(packed)) {
      return rules.courseReader().apply(new String(text.readNBytes(LARGEST_FILE), UTF_8));
    } catch (IOException noneOrDamaged) {
      return Optional.empty();
    }
  }

  private JsonObject head(List<Action> used, int levelSize) {
    RoundSpec spec = replay.spec();
    JsonObject json = new JsonObject().put("version", VERSION);
    round.ifPresent(id -> json.put("round", id.toString()));
    json.put("game", spec.game())
        .put("mode", spec.mode().id())
        .put("rules", spec.mode().rulesVersion())
        .put("stage", spec.mode().stage())
        .put("seed", spec.seed());
    if (levelSize > 0) {
      json.put("levelBytes", levelSize);
    }
    if (spec.partnerHasSwitch()) {
      json.put("partnerSwitch", true);
    }
    ResultJson.withAssists(json, spec.assists())
        .put("ticks", replay.inputs().size())
        .put("actions", used.stream().map(ReplayFile::idOf).collect(Collectors.joining(" ")))
        .put("cheated", replay.cheated());
    return ResultJson.withResult(json, replay.result());
  }

  private static Rulebook<?> gameIn(JsonObject head, List<Rulebook<?>> games)
      throws BadDataException {
    String id = head.text("game");
    return games.stream()
        .filter(rules -> rules.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new BadDataException("its game is not offered here"));
  }

  private static RoundSpec specIn(JsonObject head, Rulebook<?> rules, Optional<Course> level)
      throws BadDataException {
    int version = head.wholeNumber("rules", 1, Integer.MAX_VALUE);
    int stage = head.wholeNumber("stage", 0, Integer.MAX_VALUE);
    String id = head.text("mode");
    Mode mode =
        level
            .map(rules::modeOf)
            .filter(own -> own.id().equals(id))
            .or(() -> rules.anyMode(id))
            .map(named -> named.underRules(version).atStage(stage))
            .filter(rules::canPlay)
            .orElseThrow(
                () -> new BadDataException("this release lacks its mode, stage or rules version"));
    return new RoundSpec(
        rules.id(),
        mode,
        head.wholeNumber("seed"),
        ResultJson.assistsIn(head),
        mode.isTogether() && head.flag("partnerSwitch", false));
  }

  private static List<Action> actionsIn(JsonObject head, Rulebook<?> rules, Mode mode)
      throws BadDataException {
    Map<String, Action> unused = new HashMap<>();
    Stream.concat(
            rules.actionsIn(mode).stream(), Stream.of(Switch.PRESS, new Partner(Switch.PRESS)))
        .forEach(action -> unused.put(idOf(action), action));
    List<Action> actions = new ArrayList<>();
    String ids = head.text("actions");
    for (String id : ids.isEmpty() ? new String[0] : ids.split(" ", -1)) {
      Action action = unused.remove(id);
      if (action == null) {
        throw new BadDataException("\"actions\" must name actions of its mode, each once");
      }
      actions.add(action);
    }
    return actions;
  }

  private static String idOf(Action action) {
    return Ids.of(action.name());
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }
}
