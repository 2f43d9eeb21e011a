package recess.tools.desktop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A running program, as Linux sees it from outside. */
public final class Program implements AutoCloseable {
  private final Path folder;
  private final long started;
  private final Process process;

  /** Starts a command in a new folder under the given one, which also takes what it prints. */
  public Program(Path scratch, List<String> command, Map<String, String> variables) {
    try {
      folder = Files.createTempDirectory(scratch, "run");
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      builder.environment().putAll(variables);
      builder.redirectErrorStream(true).redirectOutput(folder.resolve("output").toFile());
      started = System.nanoTime();
      process = builder.start();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Runs a short command, and returns what it printed. */
  public static String answerOf(String... command) {
    return answerOf(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD));
  }

  static String answerOf(ProcessBuilder command) {
    try (InputStream printed = command.start().getInputStream()) {
      return new String(printed.readAllBytes(), UTF_8).strip();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public Path folder() {
    return folder;
  }

  public double millisSinceStart() {
    return Waiting.millisSince(started);
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public String output() {
    return read(folder.resolve("output"));
  }

  /** Waits so long, and returns the CPU time used meanwhile. 100 is one core. */
  public double cpuPercentOver(double seconds) {
    long start = System.nanoTime();
    Duration before = cpuTime();
    Waiting.sleep(seconds);
    return 100 * cpuTime().minus(before).toMillis() / Waiting.millisSince(start);
  }

  public double residentMib() {
    return status("VmRSS") / 1024.0;
  }

  /** The most that has ever been resident. */
  public double peakMib() {
    return status("VmHWM") / 1024.0;
  }

  public long threads() {
    return status("Threads");
  }

  public long openFiles() {
    try (Stream<Path> files = Files.list(proc("fd"))) {
      return files.count();
    } catch (IOException ended) {
      throw new UncheckedIOException(ended);
    }
  }

  /** The size of all live objects. To count them, the program's JVM collects its garbage. */
  public double liveHeapMib() {
    // Some 9 MiB of JavaFX's scratch pictures can outlast one collection, but not two.
    return Math.min(heapMibAfterCollecting(), heapMibAfterCollecting());
  }

  private double heapMibAfterCollecting() {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    String histogram =
        answerOf(
            jcmd.toString(),
            "-J-Dsun.tools.attach.attachTimeout=60000",
            Long.toString(process.pid()),
            "GC.class_histogram");
    return numberAfter("Total\\s+\\d+", histogram) / (1024.0 * 1024);
  }

  @Override
  public void close() {
    process.destroy();
    if (!Waiting.within(15, 0.02, () -> !process.isAlive())) {
      process.destroyForcibly();
    }
  }

  private Duration cpuTime() {
    return process
        .info()
        .totalCpuDuration()
        .orElseThrow(() -> new IllegalStateException("the program has ended: " + output()));
  }

  private long status(String field) {
    return numberAfter(field + ":", read(proc("status")));
  }

  private Path proc(String name) {
    return Path.of("/proc", Long.toString(process.pid()), name);
  }

  private static long numberAfter(String label, String text) {
    Matcher line = Pattern.compile("(?m)^" + label + "\\s+(\\d+)").matcher(text);
    if (!line.find()) {
      throw new IllegalStateException("found no " + label + " in: " + text);
    }
    return Long.parseLong(line.group(1));
  }

  public static String read(Path file) {
    try {
      // Every byte is a character here, so a half-written line cannot fail.
      return Files.readString(file, ISO_8859_1);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
