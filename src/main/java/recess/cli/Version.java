package recess.cli;

import java.util.ResourceBundle;
import picocli.CommandLine;

/** The version that the build wrote into the program. */
final class Version implements CommandLine.IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "Recess Arcade " + ResourceBundle.getBundle("recess.version").getString("version")
    };
  }
}
