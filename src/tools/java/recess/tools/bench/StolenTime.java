package recess.tools.bench;

import java.nio.file.Path;
import recess.tools.desktop.Program;

/** On a virtual machine, the time for which its host ran something else. Frames wait for it. */
record StolenTime(long hundredths) {
  private static final int COLUMN = 8;

  static StolenTime soFar() {
    String allCores = Program.read(Path.of("/proc/stat")).lines().findFirst().orElseThrow();
    return new StolenTime(Long.parseLong(allCores.split("\\s+", -1)[COLUMN]));
  }

  double secondsSince() {
    return (soFar().hundredths() - hundredths) / 100.0;
  }
}
