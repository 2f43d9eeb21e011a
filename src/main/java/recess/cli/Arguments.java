package recess.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import recess.classroom.roster.Roster;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.engine.bots.Skill;
import recess.game.Cartridge;
import recess.policy.PolicyReport;

/** Checks one command's arguments. A refusal names the choices. */
final class Arguments {
  private final CommandSpec command;

  Arguments(CommandSpec command) {
    this.command = command;
  }

  Cartridge<?> game(List<Cartridge<?>> games, String id) {
    return oneOf("game", games, Cartridge::id, id);
  }

  Cartridge<?> gameWithEditor(List<Cartridge<?>> games, String id) {
    return oneOf(
        "editor for",
        games.stream().filter(game -> game.editor().isPresent()).toList(),
        Cartridge::id,
        id);
  }

  Mode mode(Cartridge<?> game, String id) {
    return oneOf("mode", game.rules().modes(), Mode::id, id);
  }

  /** A bot can play both parts of a mode for friends. */
  Mode anyMode(Cartridge<?> game, String id) {
    return game.rules().anyMode(id).orElseGet(() -> mode(game, id));
  }

  Skill bot(String id) {
    return oneOf("bot", List.of(Skill.values()), skill -> Ids.of(skill.name()), id);
  }

  /** Tells the user something, apart from the command's own output. */
  void note(String message) {
    command.commandLine().getErr().println("recess: " + message);
  }

  void noteProblems(PolicyReport report) {
    report.problems().forEach(problem -> note(report.file().orElseThrow() + ": " + problem));
  }

  /** An option before a command's name would belong to play, and be silently ignored. */
  void refuseOptionsBeforeName() {
    List<CommandLine.Model.OptionSpec> early =
        command.parent().commandLine().getParseResult().matchedOptions();
    if (!early.isEmpty()) {
      throw wrong(early.get(0).longestName() + " cannot stand before '" + command.name() + "'");
    }
  }

  CommandLine.ParameterException wrong(String message) {
    return new CommandLine.ParameterException(command.commandLine(), message);
  }

  <T> T oneOf(String what, List<T> choices, Function<T, String> name, String given) {
    return choices.stream()
        .filter(choice -> name.apply(choice).equalsIgnoreCase(given))
        .findFirst()
        .orElseThrow(
            () ->
                wrong(
                    "there is no "
                        + what
                        + " '"
                        + given
                        + "'; choose from "
                        + choices.stream().map(name).collect(Collectors.joining(", "))));
  }

  Mode stage(Cartridge<?> game, Mode mode, int number) {
    if (!mode.isTour()) {
      throw wrong("--stage needs --mode " + Mode.TOUR);
    }
    int stages = game.rules().stages().size();
    if (number < 1 || number > stages) {
      throw wrong("--stage must be from 1 to " + stages);
    }
    return mode.atStage(number);
  }

  void requireClass(Roster roster, String group) {
    if (roster.inGroup(group).isEmpty()) {
      String known =
          roster.groups().isEmpty()
              ? "no class list names one"
              : "choose from " + String.join(", ", roster.groups());
      throw wrong("there is no class '" + group + "'; " + known);
    }
  }
}
