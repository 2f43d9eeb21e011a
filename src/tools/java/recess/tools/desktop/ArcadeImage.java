package recess.tools.desktop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The linked image, started each time with no scores and no settings, and in English.
 *
 * @param wrapper the command that starts the launcher, if any
 */
public record ArcadeImage(Path launcher, Path scratch, List<String> wrapper) {
  /** The launcher's title. Every other screen's has its own name in front. */
  public static final String TITLE = "Recess Arcade";

  public ArcadeImage(Path launcher, Path scratch) {
    this(launcher, scratch, List.of());
  }

  /** The same image, with all its threads on the first core. */
  public ArcadeImage onOneCore() {
    return new ArcadeImage(launcher, scratch, List.of("taskset", "--cpu-list", "0"));
  }

  public Program start(List<String> options) {
    return start(options, Map.of());
  }

  public Program start(List<String> options, Map<String, String> variables) {
    return start("data", options, variables);
  }

  /** Starts it on a data folder that has been made ready. */
  public Program startWith(Path data, List<String> options) {
    return start(data.toString(), options, Map.of());
  }

  private Program start(String data, List<String> options, Map<String, String> variables) {
    List<String> command = new ArrayList<>(wrapper);
    command.add(launcher.toString());
    command.addAll(options);
    command.addAll(List.of("--data-dir", data, "--lang", "en"));
    return new Program(scratch, command, variables);
  }

  /** Runs a command that opens no window, and returns what it printed. */
  public String answerTo(String... arguments) {
    return Program.answerOf(
        Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments)).toArray(String[]::new));
  }

  /** The games' ids in the launcher's order. */
  public List<String> games() {
    return choicesIn(new ProcessBuilder(launcher.toString(), "simulate", "?"));
  }

  public List<String> modesOf(String game) {
    return choicesIn(new ProcessBuilder(launcher.toString(), "simulate", game, "--mode", "?"));
  }

  /** The refusal of an unknown name lists the known ones. */
  private static List<String> choicesIn(ProcessBuilder command) {
    String refusal = Program.answerOf(command.redirectErrorStream(true));
    Matcher list = Pattern.compile("choose from (.*) \\(see").matcher(refusal);
    if (!list.find()) {
      throw new IllegalStateException("the image lists no choices: " + refusal);
    }
    return List.of(list.group(1).split(", ", -1));
  }
}
