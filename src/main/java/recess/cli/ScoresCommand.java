package recess.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import recess.play.Cartridge;
import recess.scores.Ledger;
import recess.scores.Reading;
import recess.scores.ScoreCsv;
import recess.scores.ScoreFolder;
import recess.scores.Station;

/** {@code recess scores}: every round as CSV. */
@Command(
    name = "scores",
    description = "Print every round as CSV, oldest first.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
final class ScoresCommand implements Callable<Integer> {
  private final List<Cartridge<?>> games;

  @Spec private CommandSpec spec;

  @Option(names = "--game", paramLabel = "ID", description = "Only this game's rounds.")
  private @Nullable String gameId;

  @Option(names = "--data-dir", paramLabel = "DIR", description = "Read this data folder.")
  private @Nullable Path dataFolder;

  ScoresCommand(List<Cartridge<?>> games) {
    this.games = games;
  }

  @Override
  public Integer call() throws IOException {
    Arguments arguments = new Arguments(spec);
    arguments.refuseOptionsBeforeName();
    Optional<String> game = Optional.ofNullable(gameId).map(id -> arguments.game(games, id).id());
    Path folder = arguments.dataFolder(dataFolder);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw arguments.wrong(folder + " is a file, not a data folder");
    }
    PrintWriter err = spec.commandLine().getErr();
    if (!Files.exists(folder.resolve("scores"))) {
      err.println("recess: no scores have been saved in " + folder);
    }

    Reading reading = new ScoreFolder(folder, Station::name).read();
    reading.damage().forEach(damage -> err.println("recess: " + damage.describe()));
    Ledger ledger = new Ledger();
    reading.entries().forEach(ledger::add);
    ScoreCsv.write(
        ledger.select(entry -> game.map(entry.board().game()::equals).orElse(true)),
        spec.commandLine().getOut());
    return 0;
  }
}
