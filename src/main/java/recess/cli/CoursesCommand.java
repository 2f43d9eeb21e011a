package recess.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import recess.courses.CourseFile;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.storage.BadDataException;
import recess.storage.JsonObject;

/** {@code recess courses}: the files of the levels that people make. */
@Command(
    name = "courses",
    description = "Print an example of a level's file, or check one.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
final class CoursesCommand implements Runnable {
  private final List<Cartridge<?>> games;

  @Spec private CommandSpec spec;

  CoursesCommand(List<Cartridge<?>> games) {
    this.games = games;
  }

  @Override
  public void run() {
    throw new Arguments(spec).wrong("say example or check");
  }

  @Command(
      description = "Print a level to begin with.",
      mixinStandardHelpOptions = true,
      versionProvider = Version.class)
  void example(
      @Parameters(paramLabel = "GAME", description = "A game with an editor.") String gameId) {
    Arguments arguments = new Arguments(spec);
    arguments.refuseOptionsBeforeName();
    Cartridge<?> game = arguments.gameWithEditor(games, gameId);
    spec.commandLine().getOut().print(CourseFile.exampleText(game.id()));
  }

  @Command(
      description =
          "Say whether a level can be played. Exits 1 with the line, column and cause if not.",
      mixinStandardHelpOptions = true,
      versionProvider = Version.class)
  void check(@Parameters(paramLabel = "FILE", description = "The level.") Path file) {
    new Arguments(spec).refuseOptionsBeforeName();
    CourseFile level = read(file, games);
    spec.commandLine()
        .getOut()
        .print(
            new JsonObject()
                    .put("game", level.game())
                    .put("mode", Mode.idFor(level.course().id()))
                    .put("title", level.title())
                    .put("ok", true)
                + "\n");
  }

  static CourseFile read(Path file, List<Cartridge<?>> games) {
    try {
      return CourseFile.read(file, Cartridge.formatsOf(games), true);
    } catch (BadDataException bad) {
      throw new CommandFailure(file + ": " + bad.getMessage());
    }
  }
}
