package recess.tools.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Stores the classes that a start needs, ready parsed, where the runtime finds them by itself. */
final class ClassArchive {
  private ClassArchive() {}

  static void addTo(Path java, Path work) throws IOException, InterruptedException {
    Path classList = work.resolve("classes.txt");
    try {
      rehearse(classList, work);
    } catch (IOException failure) {
      // A build machine may lack the libraries that JavaFX draws text with.
      System.err.println("The image will start more slowly: " + failure.getMessage());
      return;
    }
    new Command(java)
        .with("-Xshare:dump", "-XX:SharedClassListFile=" + classList)
        .with("--add-modules", Libraries.MAIN_MODULE)
        .loggingTo(work.resolve("archive.log"))
        .run();
    try (Stream<Path> files = Files.walk(java.getParent().getParent())) {
      // The archive is made read-only, and Windows would refuse to delete it.
      files
          .filter(file -> file.toString().endsWith(".jsa"))
          .forEach(file -> file.toFile().setWritable(true));
    }
  }

  /** Starts the arcade on the tests' window system, which needs no display. */
  private static void rehearse(Path classList, Path work) throws IOException, InterruptedException {
    Path home = work.resolve("home").toAbsolutePath();
    Command.ofJdk("java")
        .with("-XX:DumpLoadedClassList=" + classList, "-XX:TieredStopAtLevel=1")
        .with("-Dglass.platform=Monocle", "-Dmonocle.platform=Headless", "-Dprism.order=sw")
        .with("-cp", System.getProperty("java.class.path"), Rehearsal.class.getName())
        .with("--mute", "--data-dir", home)
        .withVariable("HOME", home)
        .withVariable("XDG_STATE_HOME", home)
        .withVariable("LOCALAPPDATA", home)
        .loggingTo(work.resolve("rehearsal.log"))
        .run();
  }
}
