package recess.access;

import java.util.HashMap;
import java.util.Map;
import recess.engine.Assists;

/**
 * What one player needs: a language, options and keys. Only what differs from the usual is held.
 *
 * @param language a code such as {@code de}, or empty for the station's
 * @param keys the name of a key for each action that has been moved
 */
public record Access(String language, Map<Option, Integer> options, Map<String, String> keys) {
  public static final Access USUAL = new Access("", Map.of(), Map.of());

  public Access {
    options = Map.copyOf(options);
    keys = Map.copyOf(keys);
  }

  public int get(Option option) {
    return options.getOrDefault(option, option.usual());
  }

  public boolean isOn(Option option) {
    return get(option) == Option.ON;
  }

  public Access with(Option option, long value) {
    Map<Option, Integer> changed = new HashMap<>(options);
    changed.put(option, option.nearest(value));
    changed.remove(option, option.usual());
    return new Access(language, changed, keys);
  }

  public Access with(Option option, boolean on) {
    return with(option, on ? Option.ON : Option.OFF);
  }

  public Access withLanguage(String code) {
    return new Access(code, options, keys);
  }

  public Access withKeys(Map<String, String> newKeys) {
    return new Access(language, options, newKeys);
  }

  public Assists assists() {
    return new Assists(get(Option.SPEED), isOn(Option.PRACTICE), isOn(Option.ONE_SWITCH));
  }

  public Sight sight() {
    return new Sight(
        isOn(Option.HIGH_CONTRAST), get(Option.TEXT_SIZE), isOn(Option.REDUCED_MOTION));
  }
}
