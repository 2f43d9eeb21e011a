package recess.tools.soak;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;

/** What the arcade holds on to, read again and again while it rests on the launcher. */
final class Vitals {

  private static final int LOOKS = 5;

  private final Program arcade;
  private final Map<String, List<Double>> readings = new LinkedHashMap<>();

  Vitals(Program arcade) {
    this.arcade = arcade;
  }

  /** Takes a reading of each quantity, and returns them as a line. */
  String read() {
    String memory =
        note("resident MiB", arcade.residentMib()) + note("heap MiB", arcade.liveHeapMib());
    Samples threads = new Samples();
    Samples files = new Samples();
    // The least of several looks, because the music has two players for a moment at each loop.
    for (int look = 0; look < LOOKS; look++) {
      threads.add((double) arcade.threads());
      files.add((double) arcade.openFiles());
      Waiting.sleep(0.2);
    }
    return memory + note("threads", threads.least()) + note("open files", files.least());
  }

  /** Prints how each quantity grew, and returns whether all stayed under the limit. */
  boolean areFlat(int limitPercent) {
    boolean allFlat = true;
    for (var quantity : readings.entrySet()) {
      Growth growth = Growth.of(quantity.getValue());
      boolean flat = growth.percent() < limitPercent;
      System.out.printf(
          Locale.ROOT,
          "%-13s %6.1f to %6.1f, %+5.1f%%  %s%n",
          quantity.getKey(),
          growth.early(),
          growth.late(),
          growth.percent(),
          flat ? "flat" : "GROWS");
      allFlat &= flat;
    }
    return allFlat;
  }

  private String note(String quantity, double value) {
    readings.computeIfAbsent(quantity, first -> new ArrayList<>()).add(value);
    return String.format(Locale.ROOT, "  %s %.1f", quantity, value);
  }
}
