package recess.scores;

import recess.engine.Mode;
import recess.engine.Rulebook;

/** Rounds are ranked together only if all of this is equal. */
public record BoardKey(String game, String mode, int rulesVersion) {
  public static BoardKey of(Rulebook<?> rules, Mode mode) {
    return new BoardKey(rules.id(), mode.id(), rules.version());
  }
}
