package recess.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import recess.play.Cartridge;
import recess.school.PolicyReport;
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

  private final Machine machine;

  @Spec private CommandSpec spec;

  @Option(names = "--game", paramLabel = "ID", description = "Only this game's rounds.")
  private @Nullable String gameId;

  @Mixin private SchoolOptions school;

  ScoresCommand(List<Cartridge<?>> games, Machine machine) {
    this.machine = machine;
    this.games = games;
  }

  @Override
  public Integer call() throws IOException {
    Arguments arguments = new Arguments(spec);
    arguments.refuseOptionsBeforeName();
    Optional<String> game = Optional.ofNullable(gameId).map(id -> arguments.game(games, id).id());
    // Reading another folder, such as a backup, loosens no policy.
    Path folder = school.givenFolder().orElseGet(this::folderOfPlay);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw arguments.wrong(folder + " is a file, not a data folder");
    }

    if (!Files.exists(folder.resolve("scores"))) {
      arguments.note("no scores have been saved in " + folder);
    }

    Reading reading = new ScoreFolder(folder, Station::name).read();
    reading.damage().forEach(damage -> arguments.note(damage.describe()));
    Ledger ledger = new Ledger();
    reading.entries().forEach(ledger::add);
    ScoreCsv.write(
        ledger.select(entry -> game.map(entry.board().game()::equals).orElse(true)),
        spec.commandLine().getOut());
    return 0;
  }

  private Path folderOfPlay() {
    PolicyReport report = school.policy(machine.policyPlaces(), games);
    if (report.isBroken()) {
      throw new CommandFailure(report.file().orElseThrow() + ": " + report.problems().get(0));
    }
    return school.folderForPlay(report.policy());
  }
}
