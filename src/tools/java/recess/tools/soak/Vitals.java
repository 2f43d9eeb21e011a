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

  private static final String RESIDENT = "resident MiB";
  private static final int LOOKS = 5;

  private final Program arcade;
  private final Map<String, List<Double>> readings = new LinkedHashMap<>();

  Vitals(Program arcade) {
    this.arcade = arcade;
  }

  /** Takes a reading of each quantity, and returns them as a line. */
  String read() {
    String memory = note(RESIDENT, arcade.residentMib()) + note("heap MiB", arcade.liveHeapMib());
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

  /** Prints the last reading of resident memory, and returns whether it is within a limit. */
  boolean endedWithin(int mostMib) {
    List<Double> resident = readings.get(RESIDENT);
    double last = resident.get(resident.size() - 1);
    System.out.printf(
        Locale.ROOT,
        "At the end %.1f MiB, at most %d: %s%n",
        last,
        mostMib,
        last <= mostMib ? "met" : "NOT MET");
    return last <= mostMib;
  }

  private String note(String quantity, double value) {
    readings.computeIfAbsent(quantity, first -> new ArrayList<>()).add(value);
    return String.format(Locale.ROOT, "  %s %.1f", quantity, value);
  }
}
