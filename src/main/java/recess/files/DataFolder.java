package recess.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where each system expects a program to keep a user's data. */
public final class DataFolder {
  private DataFolder() {}

  public static Path ofThisUser() {
    return of(System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
  }

  static Path of(String system, Map<String, String> environment, String accountHome) {
    if (system.startsWith("Windows")) {
      String appData = environment.getOrDefault("APPDATA", "");
      Path roaming =
          appData.isBlank() ? Path.of(accountHome, "AppData", "Roaming") : Path.of(appData);
      return roaming.resolve("Recess Arcade");
    }
    // Java takes the home from the account database, but labs often redirect it with HOME.
    Path home = absolute(environment, "HOME").orElse(Path.of(accountHome));
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Recess Arcade");
    }
    return absolute(environment, "XDG_DATA_HOME")
        .orElse(home.resolve(".local/share"))
        .resolve("recess");
  }

  private static Optional<Path> absolute(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(path -> path.startsWith("/"))
        .map(Path::of);
  }
}
