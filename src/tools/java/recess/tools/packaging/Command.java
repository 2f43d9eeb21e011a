package recess.tools.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A run of another program, whose failure ends the build. */
final class Command {
  private static final int PATIENCE_MINUTES = 20;

  private final ProcessBuilder process = new ProcessBuilder(new ArrayList<String>()).inheritIO();

  Command(Path program) {
    with(program);
  }

  /** A tool of the JDK that runs the build. */
  static Command ofJdk(String tool) {
    return new Command(Path.of(System.getProperty("java.home"), "bin", tool));
  }

  static boolean isOnPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }

  Command with(Object... arguments) {
    return withAll(List.of(arguments));
  }

  Command withAll(List<?> arguments) {
    arguments.forEach(argument -> process.command().add(argument.toString()));
    return this;
  }

  Command withVariable(String name, Path value) {
    process.environment().put(name, value.toAbsolutePath().toString());
    return this;
  }

  Command loggingTo(Path log) {
    process.redirectErrorStream(true).redirectOutput(log.toFile());
    return this;
  }

  void run() throws IOException, InterruptedException {
    Process running = process.start();
    if (!running.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) || running.exitValue() != 0) {
      running.destroyForcibly();
      File log = process.redirectOutput().file();
      throw new IOException(
          process.command().get(0) + " failed. See " + (log == null ? "its words above" : log));
    }
  }
}
