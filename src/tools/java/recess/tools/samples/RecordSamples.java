package recess.tools.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import recess.app.Catalog;
import recess.courses.CourseFile;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Bot;
import recess.engine.FriendModes;
import recess.engine.Input;
import recess.engine.Mode;
import recess.engine.Rng;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.Tick;
import recess.engine.bots.Masher;
import recess.engine.bots.Skill;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.replays.ReplayFile;
import recess.storage.BadDataException;

/**
 * Records the sample replays that are missing, for a new mode or a new rules version. It never
 * replaces one: rules that no longer give a sample's result need a new version.
 */
public final class RecordSamples {
  /** Who plays a sample, with which assists, and for how long at most. */
  record Kind(String name, Assists assists, Function<Round<?>, Supplier<Input>> keys, int seconds) {
    Path fileFor(Rulebook<?> rules, Mode mode) {
      String stage = mode.isTour() ? "stage-" + mode.stage() + "-" : "";
      return FOLDER
          .resolve(rules.id())
          .resolve(mode.kind() + "-rules-" + mode.rulesVersion())
          .resolve(stage + name + ReplayFile.SUFFIX);
    }
  }

  static final Path FOLDER = Path.of("src/test/resources/replays");

  private static final int WHOLE = Round.LONGEST_ROUND_SECONDS;

  private static final List<Kind> KINDS =
      List.of(
          new Kind("casual", Assists.NONE, Skill.CASUAL::play, WHOLE),
          new Kind("expert", Assists.NONE, Skill.EXPERT::play, WHOLE),
          new Kind("idle", Assists.NONE, Skill.IDLE::play, 600),
          new Kind("masher", Assists.NONE, Skill.MASHER::play, 60),
          new Kind("cheats", Assists.NONE, RecordSamples::everyKey, 10),
          new Kind("practice", new Assists(70, true, false), Skill.CASUAL::play, WHOLE),
          new Kind("practice-masher", Assists.PRACTICE, Skill.MASHER::play, 90),
          new Kind("one-switch", Assists.ONE_SWITCH, Skill.ONE_SWITCH::play, WHOLE),
          new Kind("every-assist", new Assists(50, true, true), Skill.ONE_SWITCH::play, WHOLE));

  /**
   * The later stages of a tour differ from the first only in their course, and a duel from its
   * basis only in its length.
   */
  private static final Set<String> FEW_KINDS = Set.of("casual", "one-switch");

  /** An endless round in practice would go on for ever. */
  private static final int ENDLESS_PRACTICE_SECONDS = 90;

  private RecordSamples() {}

  static List<Kind> kindsFor(Mode mode) {
    return KINDS.stream()
        .filter(
            kind ->
                (mode.stage() <= 1 && !mode.isCourse() && FriendModes.secondsOf(mode).isEmpty())
                    || FEW_KINDS.contains(kind.name())
                    || (mode.isCourse() && kind.name().equals("masher")))
        .toList();
  }

  /** The example stands for all the levels that people make. */
  static List<Mode> modesOf(Cartridge<?> game) throws BadDataException {
    List<Mode> modes = new ArrayList<>(game.rules().everyMode());
    if (game.editor().isPresent()) {
      CourseFile example =
          CourseFile.parse(
              CourseFile.exampleText(game.id()), Cartridge.formatsOf(List.of(game)), true);
      modes.add(game.rules().modeOf(example.course()));
    }
    return modes;
  }

  public static void main(String[] arguments) throws IOException, BadDataException {
    for (Cartridge<?> game : Catalog.games()) {
      for (Mode mode : modesOf(game)) {
        for (Kind kind : kindsFor(mode)) {
          Path file = kind.fileFor(game.rules(), mode);
          if (!Files.exists(file)) {
            Files.createDirectories(file.getParent());
            Files.write(
                file,
                new ReplayFile(game.rules(), play(game.rules(), mode, kind), Optional.empty())
                    .toBytes());
            System.out.println(file);
          }
        }
      }
    }
  }

  private static Replay play(Rulebook<?> rules, Mode mode, Kind kind) {
    long seed = KINDS.indexOf(kind) + 1L;
    Round<?> round = new Round<>(rules, RoundSpec.of(rules, mode, seed, kind.assists()));

    int seconds =
        (mode.isEndless() || mode.isTogether()) && kind.assists().practice()
            ? ENDLESS_PRACTICE_SECONDS
            : kind.seconds();
    return Recorder.playThrough(round, kind.keys().apply(round), Tick.fromSeconds(seconds));
  }

  /** Unlike the bots, this presses the cheats too. */
  private static Supplier<Input> everyKey(Round<?> round) {
    Bot masher =
        new Masher(round.rules().actionsIn(round.spec().mode()), new Rng(round.spec().seed()));
    return () -> {
      Set<Action> keys = masher.hold();
      return new Input(keys, keys);
    };
  }
}
