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
    against(measure, samples, unit, "FXGL", peer, goal);
  }

  /** For a goal that must hold in every run, each against the peer's run beside it. */
  static void everyRunAgainstPeer(String measure, Samples samples, Samples peer, double goal) {
    Samples ratios = samples.dividedBy(peer);
    String figure = String.format(Locale.ROOT, "%6.2fx to %.2fx", ratios.least(), ratios.most());
    print(
        measure,
        figure,
        String.format(Locale.ROOT, "at most %.2fx FXGL", goal),
        verdict(ratios.most() <= goal));
  }

  static void against(
      String measure, Samples samples, String unit, String name, Samples other, double goal) {
    double ratio = samples.median() / other.median();
    String against = String.format(Locale.ROOT, "%.2fx %s, at most %.2fx", ratio, name, goal);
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
