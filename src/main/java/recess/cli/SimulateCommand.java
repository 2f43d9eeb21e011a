package recess.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import recess.courses.CourseFile;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.engine.Result;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.bots.Skill;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.replays.ReplayFile;
import recess.scores.store.ResultJson;
import recess.storage.FileTrouble;
import recess.storage.JsonObject;

/** {@code recess simulate}: a bot plays the real rules without a window. */
@Command(
    name = "simulate",
    description = "Let a bot play without a window, and print one JSON line a round.",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Version.class)
final class SimulateCommand implements Runnable {
  private static final int MOST_ROUNDS = 1_000_000;

  private final List<Cartridge<?>> games;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "ID", description = "The game.")
  private String gameId = "";

  @Option(names = "--mode", paramLabel = "M", description = "Default: the game's first mode.")
  private @Nullable String modeId;

  @Option(names = "--stage", paramLabel = "N", description = "For --mode tour. Default: 1.")
  private @Nullable Integer stage;

  @Option(
      names = "--course",
      paramLabel = "FILE",
      description = "A level's file, in place of a mode.")
  private @Nullable Path course;

  @Option(
      names = "--bot",
      paramLabel = "BOT",
      description = "idle, masher, casual, expert or one-switch. Default: ${DEFAULT-VALUE}.")
  private String botId = "expert";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Round k, counted from 0, plays seed N+k. Default: 0.")
  private long firstSeed;

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 1;

  @Option(
      names = "--record",
      paramLabel = "DIR",
      description = "Write a replay of each round there.")
  private @Nullable Path recordings;

  SimulateCommand(List<Cartridge<?>> games) {
    this.games = games;
  }

  @Override
  public void run() {
    Arguments arguments = new Arguments(spec);
    arguments.refuseOptionsBeforeName();
    Cartridge<?> game = arguments.game(games, gameId);
    Mode mode = course == null ? namedMode(game, arguments) : levelIn(course, game, arguments);
    Skill bot = arguments.bot(botId);
    if (rounds < 1 || rounds > MOST_ROUNDS) {
      throw arguments.wrong("--rounds must be from 1 to " + MOST_ROUNDS);
    }

    PrintWriter out = spec.commandLine().getOut();
    // checkError also flushes, and ends the run once a reader such as head has had enough.
    for (int round = 0; round < rounds && !out.checkError(); round++) {
      long seed = firstSeed + round;
      JsonObject line =
          new JsonObject().put("game", game.id()).put("mode", mode.id()).put("seed", seed);
      Result result =
          recordings == null
              ? bot.simulate(game.rules(), mode, seed)
              : record(
                  game.rules(),
                  RoundSpec.of(game.rules(), mode, seed, bot.assists()),
                  bot,
                  recordings);
      out.print(ResultJson.withResult(line, result) + "\n");
    }
  }

  private Mode namedMode(Cartridge<?> game, Arguments arguments) {
    Mode mode = modeId == null ? game.rules().modes().get(0) : arguments.anyMode(game, modeId);
    return stage == null ? mode : arguments.stage(game, mode, stage);
  }

  private Mode levelIn(Path file, Cartridge<?> game, Arguments arguments) {
    if (modeId != null || stage != null) {
      throw arguments.wrong("--course cannot stand with --mode or --stage");
    }
    arguments.gameWithEditor(games, game.id());
    CourseFile level = CoursesCommand.read(file, games);
    if (!level.game().equals(game.id())) {
      throw new CommandFailure(file + " is a level of " + level.game() + ", not of " + game.id());
    }
    return game.rules().modeOf(level.course());
  }

  private static Result record(Rulebook<?> rules, RoundSpec spec, Skill bot, Path folder) {
    Round<?> round = new Round<>(rules, spec);
    Replay replay = Recorder.playThrough(round, bot.play(round), Replay.MOST_TICKS);
    String mode = spec.mode().id() + (spec.mode().isTour() ? "-" + spec.mode().stage() : "");
    String name = String.join("-", spec.game(), mode, Ids.of(bot.name()), "seed" + spec.seed());
    Path file = folder.resolve(name + ReplayFile.SUFFIX);
    try {
      Files.createDirectories(folder);
      Files.write(file, new ReplayFile(rules, replay, Optional.empty()).toBytes());
    } catch (IOException trouble) {
      throw new CommandFailure(file + " cannot be written: " + FileTrouble.describe(trouble));
    }
    return replay.result();
  }
}
