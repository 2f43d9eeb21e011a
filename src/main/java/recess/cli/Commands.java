package recess.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import recess.game.Cartridge;
import recess.storage.BrokenResourceException;

/** Reads the command line and runs what it asks for. */
public final class Commands {
  private static final List<String> NAMES =
      List.of(
          "scores",
          "players",
          "simulate",
          "replay",
          "courses",
          "lesson",
          "stations",
          "policy",
          "doctor");

  /** Not {@code policy pin}: its one line would take the place of the policy that it is for. */
  private static final List<String> PRINTING_DATA =
      List.of(
          "scores",
          "simulate",
          "replay verify",
          "courses example",
          "stations",
          "policy example",
          "doctor");

  private Commands() {}

  /** A quick guess, for work that can begin before the arguments have been read in earnest. */
  public static boolean probablyOpensWindow(String... arguments) {
    return arguments.length == 0
        || (arguments[0].startsWith("--") && Stream.of(arguments).allMatch(Commands::isForPlay));
  }

  /** Returns the exit code: 0 if all went well, 2 for a wrong argument, 1 for any other failure. */
  public static int run(
      List<Cartridge<?>> games,
      Machine machine,
      PrintWriter out,
      PrintWriter err,
      String... arguments) {
    CommandLine command = new CommandLine(new PlayCommand(games, machine).spec());
    // Reading the commands' annotations takes a tenth of a second, which a window need not wait.
    if (!probablyOpensWindow(arguments)) {
      command
          .addSubcommand(new ScoresCommand(games, machine))
          .addSubcommand(new PlayersCommand(games, machine))
          .addSubcommand(new SimulateCommand(games))
          .addSubcommand(new ReplayCommand(games, machine))
          .addSubcommand(new CoursesCommand(games))
          .addSubcommand(new LessonCommand(games, machine))
          .addSubcommand(new StationsCommand(games, machine))
          .addSubcommand(new PolicyCommand(games, machine))
          .addSubcommand(new DoctorCommand(games, machine));
      PRINTING_DATA.forEach(words -> OutputFile.offerIn(subcommand(command, words)));
      subcommand(command, "players").getSubcommands().values().forEach(OutputFile::offerIn);
    }
    command
        .setExpandAtFiles(false)
        .setExecutionStrategy(OutputFile::execute)
        .setOut(out)
        .setErr(err)
        .setParameterExceptionHandler(
            (wrong, given) -> report(err, explain(wrong), CommandLine.ExitCode.USAGE))
        .setExecutionExceptionHandler(
            (failure, where, parsed) ->
                report(
                    err,
                    failure instanceof CommandFailure || failure instanceof BrokenResourceException
                        ? String.valueOf(failure.getMessage())
                        : failure.toString(),
                    CommandLine.ExitCode.SOFTWARE));
    int exitCode = command.execute(arguments);
    return out.checkError()
        ? report(err, "the output could not be written", CommandLine.ExitCode.SOFTWARE)
        : exitCode;
  }

  private static CommandLine subcommand(CommandLine top, String words) {
    CommandLine command = top;
    for (String word : words.split(" ", -1)) {
      command = Objects.requireNonNull(command.getSubcommands().get(word));
    }
    return command;
  }

  /** Whether an argument is neither a command's name, nor a call for help or the version. */
  private static boolean isForPlay(String argument) {
    return !NAMES.contains(argument) && !argument.matches("-[hV].*|--(help|version).*");
  }

  private static String explain(CommandLine.ParameterException wrong) {
    String name = wrong.getCommandLine().getCommandSpec().qualifiedName();
    String message =
        String.valueOf(wrong.getMessage())
            .replaceAll("is not (a long|an int)", "is not a whole number in range");
    return message + " (see '" + name + " --help')";
  }

  private static int report(PrintWriter err, String message, int exitCode) {
    err.println("recess: " + message.replaceAll("\\s+", " "));
    err.flush();
    return exitCode;
  }
}
