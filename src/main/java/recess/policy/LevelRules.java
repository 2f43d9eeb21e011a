package recess.policy;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a school allows of the levels that pupils make.
 *
 * @param approval whether a level waits for a teacher. Empty where that follows from the setting
 */
public record LevelRules(boolean editors, Optional<Boolean> approval) {
  static final LevelRules USUAL = new LevelRules(true, Optional.empty());

  /** Each key with its value, for a technician to read. */
  Map<String, String> describe() {
    Map<String, String> keys = new LinkedHashMap<>();
    keys.put("editors", String.valueOf(editors));
    keys.put("level_approval", approval.map(String::valueOf).orElse("on a share or kiosk"));
    return keys;
  }
}
