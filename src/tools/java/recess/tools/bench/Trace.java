package recess.tools.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The frames and sounds that the arcade printed under {@code -Drecess.trace=true}. */
final class Trace {
  private final List<Double> frameMillis = new ArrayList<>();

  /** For each sound, the number of the frame after the one in which it first played. */
  private final Map<String, Integer> firstHeard = new LinkedHashMap<>();

  Trace(String output) {
    // The last line may be half written.
    for (String line : output.substring(0, output.lastIndexOf('\n') + 1).lines().toList()) {
      String value = line.substring(line.indexOf(' ') + 1);
      if (line.startsWith("frame ") && !value.equals("0")) {
        frameMillis.add(Long.parseLong(value) / 1e6);
      } else if (line.startsWith("sound ")) {
        firstHeard.putIfAbsent(value, frameMillis.size());
      }
    }
  }

  /** The frames that begin after so many milliseconds of play. */
  List<Double> framesAfter(double millis) {
    return frameMillis.subList(frameAfter(0, millis), frameMillis.size());
  }

  String firstSound() {
    return firstHeard.keySet().iterator().next();
  }

  /** The frames of so many milliseconds from the moment that a sound first played. */
  List<Double> framesFrom(String sound, double millis) {
    int from = firstHeard.get(sound);
    return frameMillis.subList(from, frameAfter(from, millis));
  }

  static double rateOf(List<Double> frames) {
    return 1000 * frames.size() / frames.stream().mapToDouble(Double::doubleValue).sum();
  }

  static double percentWithin(double millis, List<Double> frames) {
    return 100.0 * frames.stream().filter(frame -> frame <= millis).count() / frames.size();
  }

  private int frameAfter(int from, double millis) {
    int frame = from;
    for (double passed = 0; passed < millis && frame < frameMillis.size(); frame++) {
      passed += frameMillis.get(frame);
    }
    return frame;
  }
}
