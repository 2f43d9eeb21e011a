package recess.tools.packaging;

import java.util.ArrayList;
import java.util.List;

/** How the program's JVM is set. The options are linked in, so every launcher has them. */
final class JavaOptions {
  /** Uncapped, the young generation grows with the scores, and doubles their cost in memory. */
  private static final List<String> MEMORY =
      List.of("-XX:+UseSerialGC", "-Xms48m", "-XX:MaxNewSize=16m");

  /**
   * The optimising compiler would spend more time and memory on JavaFX than it saves, just while
   * the arcade starts. So it takes only what runs millions of times, and 9Lives' rasteriser at
   * once. All else stays with the quick compiler, which then need not gather a profile.
   */
  private static final List<String> COMPILERS =
      List.of(
          "-XX:Tier4InvocationThreshold=3000000",
          "-XX:Tier4CompileThreshold=3000000",
          "-XX:Tier4BackEdgeThreshold=3000000",
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=CompileThresholdScaling,recess.games.ninelives.view.*::*,0.02",
          "-XX:-C1ProfileCalls",
          "-XX:-C1ProfileVirtualCalls",
          "-XX:-C1ProfileInlinedCalls",
          "-XX:-C1ProfileCheckcasts",
          "-XX:-C1ProfileBranches",
          "-XX:TypeProfileLevel=0");

  private JavaOptions() {}

  static List<String> forThisJdk() {
    List<String> options = new ArrayList<>(List.of("-XX:+UnlockDiagnosticVMOptions"));
    options.addAll(MEMORY);
    options.addAll(COMPILERS);
    // Moved to a random address, all of the class archive would be read and rewritten.
    options.add("-XX:ArchiveRelocationMode=0");
    // Otherwise every run leaves a file in the temporary folder.
    options.add("-XX:-UsePerfData");
    if (Runtime.version().feature() >= 24) {
      // Newer runtimes would warn on every start about the way JavaFX 21 works.
      options.add("--enable-native-access=javafx.graphics,javafx.media");
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    return options;
  }
}
