package recess.tools.packaging;

import java.nio.file.Path;
import java.util.List;

/** The systems that the arcade is packaged for. jpackage builds only for the one it runs on. */
enum Target {
  LINUX("linux", "recess", "lib", "recess.png"),
  WINDOWS("windows", "Recess Arcade", "bin/javafx", "recess.ico"),
  MACOS("macos", "Recess Arcade", "lib", "recess.icns");

  /** The name of the image's folder and of its main launcher. */
  final String programName;

  /** Where in a runtime JavaFX looks for its native libraries before it unpacks any. */
  final String nativeFolder;

  final Path icon;
  private final Path folder;

  Target(String folder, String programName, String nativeFolder, String icon) {
    this.folder = Path.of("packaging", folder);
    this.programName = programName;
    this.nativeFolder = nativeFolder;
    this.icon = Path.of("packaging", "icons", icon);
  }

  static Target ofThisMachine() {
    String system = System.getProperty("os.name");
    return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
  }

  /** One of this system's files under {@code packaging}. */
  Path file(String name) {
    return folder.resolve(name);
  }

  Path imageIn(Path parent) {
    return parent.resolve(this == MACOS ? programName + ".app" : programName);
  }

  List<String> installerTypes() {
    return switch (this) {
      case WINDOWS -> List.of("msi");
      case MACOS -> List.of("dmg");
      case LINUX -> {
        boolean deb = Command.isOnPath("dpkg-deb") && Command.isOnPath("fakeroot");
        boolean rpm = Command.isOnPath("rpmbuild");
        if (!deb && !rpm) {
          throw new IllegalStateException(
              "Install fakeroot and dpkg to make a .deb, or rpmbuild to make an .rpm.");
        }
        yield deb && rpm ? List.of("deb", "rpm") : List.of(deb ? "deb" : "rpm");
      }
    };
  }
}
