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

  public double least() {
    return Collections.min(values);
  }

  public double most() {
    return Collections.max(values);
  }
}
