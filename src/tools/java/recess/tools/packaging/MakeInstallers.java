package recess.tools.packaging;

import java.io.IOException;
import java.nio.file.Path;

/** Makes the image and then this system's installers in {@code target/installer}. */
public final class MakeInstallers {
  private MakeInstallers() {}

  /** Takes the same arguments as {@link MakeImage}. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path build = Path.of(arguments[0]);
    Target target = Target.ofThisMachine();
    var types = target.installerTypes();
    MakeImage.main(arguments);
    for (String type : types) {
      MakeImage.jpackage(target, type, arguments[2], build.resolve("installer"))
          .with("--app-image", target.imageIn(build.resolve("image")))
          .withAll(MakeImage.optionsIn(target.file("installer.options")))
          .run();
    }
  }
}
