package recess.tools.packaging;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes the self-contained program in {@code target/image}. Maven's image profile runs it. */
public final class MakeImage {
  private MakeImage() {}

  /** Takes the build folder, the arcade's jar and its version. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path build = Path.of(arguments[0]);
    Path work = Files.createDirectories(build.resolve("packaging"));
    Target target = Target.ofThisMachine();
    Path jar = BinaryStyles.addedTo(Path.of(arguments[1]), work);
    Libraries libraries = Libraries.requiredIn(jar, work.resolve("libraries"));

    Path files = Files.createDirectories(work.resolve("files"));
    Files.writeString(files.resolve("NOTICES.txt"), Notices.of(libraries));
    copyIfThere(target.file("files"), files);

    JavaRuntime runtime = new JavaRuntime(target, work.resolve("runtime"));
    runtime.link(libraries);
    ClassArchive.addTo(runtime.java(), libraries, work);
    runtime.removeCommands();

    jpackage(target, "app-image", arguments[2], build.resolve("image"))
        .with("--runtime-image", work.resolve("runtime"), "--input", files)
        .with("--module", Libraries.MAIN_MODULE + "/recess.Main", "--icon", target.icon)
        .withAll(optionsIn(target.file("image.options")))
        .run();
    if (target == Target.LINUX) {
      replaceLauncher(target.imageIn(build.resolve("image")), target.file("recess"));
    }
  }

  static Command jpackage(Target target, String type, String version, Path destination) {
    return Command.ofJdk("jpackage")
        .with("--type", type, "--name", target.programName, "--app-version", version)
        .with("--dest", destination, "@" + Path.of("packaging", "common.options"));
  }

  static List<String> optionsIn(Path file) {
    return Files.exists(file) ? List.of("@" + file) : List.of();
  }

  /** The script says why it takes the place of jpackage's launcher. */
  private static void replaceLauncher(Path image, Path script) throws IOException {
    Files.copy(script, image.resolve("bin/recess"), REPLACE_EXISTING);
    Files.deleteIfExists(image.resolve("lib/libapplauncher.so"));
  }

  private static void copyIfThere(Path from, Path to) throws IOException {
    if (Files.isDirectory(from)) {
      try (Stream<Path> tree = Files.walk(from)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          Path copy = to.resolve(from.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
  }
}
