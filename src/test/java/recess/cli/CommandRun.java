package recess.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import recess.Catalog;

/** One run of the command line, with what it printed and the window that it asked for. */
record CommandRun(int exitCode, String out, String err, List<Launch> launches) {
  static CommandRun of(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<Launch> launches = new ArrayList<>();
    int exitCode =
        Commands.run(
            Catalog.games(), launches::add, new PrintWriter(out), new PrintWriter(err), arguments);
    return new CommandRun(exitCode, out.toString(), err.toString(), launches);
  }
}
