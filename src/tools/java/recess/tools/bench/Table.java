package recess.tools.bench;

import java.util.Locale;
import recess.tools.desktop.Samples;

/** Prints the results as they come, one line each: median, range, goal and verdict. */
final class Table {
  private Table() {}

  static void note(String measure, Samples samples, String unit) {
    print(measure, figure(samples, unit), "", "");
  }

  static void atMost(String measure, Samples samples, String unit, int goal) {
    print(
        measure,
        figure(samples, unit),
        "at most " + goal + " " + unit,
        verdict(samples.median() <= goal));
  }

  static void atLeast(String measure, Samples samples, String unit, int goal) {
    print(
        measure,
        figure(samples, unit),
        "at least " + goal + " " + unit,
        verdict(samples.median() >= goal));
  }

  static void againstPeer(String measure, Samples samples, Samples peer, String unit, double goal) {
    double ratio = samples.median() / peer.median();
    String against = String.format(Locale.ROOT, "%.2fx FXGL, at most %.2fx", ratio, goal);
    print(measure, figure(samples, unit), against, verdict(ratio <= goal));
  }

  private static String figure(Samples samples, String unit) {
    String range = String.format(Locale.ROOT, " (%.1f to %.1f)", samples.least(), samples.most());
    return String.format(
        Locale.ROOT, "%6.1f %s%s", samples.median(), unit, samples.count() > 1 ? range : "");
  }

  private static String verdict(boolean met) {
    return met ? "met" : "NOT MET";
  }

  private static void print(String measure, String figure, String goal, String verdict) {
    System.out.println(
        "%-58s %-30s %-26s %s".formatted(measure, figure, goal, verdict).stripTrailing());
  }
}
