package recess.tools.desktop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Readings of one quantity. */
public final class Samples {
  private final List<Double> values = new ArrayList<>();

  public static Samples of(List<Double> values) {
    Samples samples = new Samples();
    values.forEach(samples::add);
    return samples;
  }

  public void add(double value) {
    values.add(value);
  }

  public int count() {
    return values.size();
  }

  public double median() {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((count() - 1) / 2) + sorted.get(count() / 2)) / 2;
  }

  /** Each reading divided by the one that was taken in the same turn. */
  public Samples dividedBy(Samples other) {
    Samples ratios = new Samples();
    for (int turn = 0; turn < count(); turn++) {
      ratios.add(values.get(turn) / other.values.get(turn));
    }
    return ratios;
  }

  public double least() {
    return Collections.min(values);
  }

  public double most() {
    return Collections.max(values);
  }
}
