package recess.engine;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named figures in a fixed order. Two arrays, not a map: a year of rounds is held in memory. */
public final class Details {
  public static final Details NONE = new Details(new String[0], new double[0]);

  private final String[] names;
  private final double[] values;

  private Details(String[] names, double[] values) {
    this.names = names;
    this.values = values;
  }

  /** Returns a copy with one more figure. */
  public Details with(String name, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("the detail " + name + " is not a finite number");
    }
    Details longer =
        new Details(
            Arrays.copyOf(names, names.length + 1), Arrays.copyOf(values, names.length + 1));
    longer.names[names.length] = name;
    // Adding zero turns -0.0 into 0.0, which is how it would be read back.
    longer.values[names.length] = value + 0.0;
    return longer;
  }

  /** The same figures, in less memory if the other's have the same names. */
  public Details sharingNamesWith(Details other) {
    return Arrays.equals(names, other.names) ? new Details(other.names, values) : this;
  }

  /** Returns a figure, or zero for a round that was stored without it. */
  public double get(String name) {
    int index = Arrays.asList(names).indexOf(name);
    return index < 0 ? 0 : values[index];
  }

  public int count(String name) {
    return (int) get(name);
  }

  public Map<String, Double> toMap() {
    Map<String, Double> map = new LinkedHashMap<>();
    for (int i = 0; i < names.length; i++) {
      map.put(names[i], values[i]);
    }
    return map;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Details details && toMap().equals(details.toMap());
  }

  @Override
  public int hashCode() {
    return toMap().hashCode();
  }

  @Override
  public String toString() {
    return toMap().toString();
  }
}
