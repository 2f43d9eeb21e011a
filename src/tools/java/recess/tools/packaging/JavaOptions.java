package recess.tools.packaging;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** How the program's JVM is set. The options are linked in, so every launcher has them. */
final class JavaOptions {
  private JavaOptions() {}

  static List<String> forThisJdk() {
    List<String> options = new ArrayList<>();
    // Left to itself, the young generation grows with the scores, and doubles their cost in memory.
    options.addAll(List.of("-XX:+UseSerialGC", "-Xmn8m"));
    // After a full collection, all that is free beyond a reserve goes back to the system.
    options.addAll(List.of("-XX:-ShrinkHeapInSteps", "-XX:MarkSweepDeadRatio=0"));
    if (Runtime.version().feature() >= 25) {
      // The heap grows without a full collection, so it needs no reserve.
      options.addAll(List.of("-Xms24m", "-XX:MinHeapFreeRatio=0", "-XX:MaxHeapFreeRatio=0"));
    } else {
      // An older runtime grows its heap only after a full collection, which stutters.
      options.addAll(List.of("-Xms96m", "-XX:MaxHeapFreeRatio=50"));
    }
    // JavaFX holds the window's pixels weakly. While that reference is young, each collection drops
    // them, and they are allocated anew: 32 MiB at a time on a 4K screen.
    options.add("-XX:+AlwaysTenure");
    // Mapped, every sound and tune that was ever played would stay resident.
    options.addAll(List.of("-Djdk.image.map.all=false", "-Djdk.image.use.jvm.map=false"));
    // JavaFX holds its scratch pictures softly, which by default keeps them for hours.
    options.add("-XX:SoftRefLRUPolicyMSPerMB=0");
    // On most of JavaFX, the optimising compiler spends more time and memory than it saves. These
    // limits, about twenty times the usual, leave it the hot loops, and the rasteriser of 9Lives.
    options.add("-XX:Tier4InvocationThreshold=150000");
    options.add("-XX:Tier4CompileThreshold=300000");
    options.add("-XX:Tier4BackEdgeThreshold=300000");
    options.add("-XX:CompileCommand=quiet");
    options.add(
        "-XX:CompileCommand=CompileThresholdScaling,recess.games.ninelives.view.raster.*::*,0.03");
    // At a random address, every pointer in the class archive would be rewritten at each start.
    options.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"));
    // Most code so stays with the quick compiler, and should not pay for a profile as it runs.
    for (String counted :
        List.of("Calls", "VirtualCalls", "InlinedCalls", "Branches", "Checkcasts")) {
      options.add("-XX:-C1Profile" + counted);
    }
    // FXML calls most methods once, and newer runtimes would generate code for each kind of call.
    options.add("-Djdk.reflect.useNativeAccessorOnly=true");
    // Otherwise every run leaves a file in the temporary folder.
    options.add("-XX:-UsePerfData");
    if (Target.ofThisMachine() == Target.LINUX && knows("TrimNativeHeapInterval")) {
      // The C library would keep what the compiler and the sounds have once used.
      options.add("-XX:TrimNativeHeapInterval=5000");
    }
    if (Runtime.version().feature() >= 24) {
      // Newer runtimes would warn on every start about the way JavaFX 21 works.
      options.add("--enable-native-access=javafx.graphics,javafx.media");
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    return options;
  }

  private static boolean knows(String option) {
    try {
      ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption(option);
      return true;
    } catch (IllegalArgumentException olderJdk) {
      return false;
    }
  }
}
