package recess;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import recess.cli.Commands;
import recess.play.Cartridge;

/** The {@code recess} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // One line for each message, where Java's default takes two.
    System.setProperty("java.util.logging.SimpleFormatter.format", "recess: %5$s%6$s%n");
    List<Cartridge<?>> games = Catalog.games();
    // System.out would hide a failed write, and would follow the locale instead of being UTF-8.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    int exitCode =
        Commands.run(games, launch -> new ArcadeApp(games, launch).run(), out, err, arguments);
    System.exit(exitCode);
  }
}
