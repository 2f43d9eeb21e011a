package recess.play;

import java.util.EnumSet;
import java.util.List;
import recess.engine.Action;
import recess.engine.Ids;

/**
 * An action whose key can be moved.
 *
 * @param owner a game's id, or {@link #ARCADE}
 * @param binding its usual keys
 */
public record Slot(String owner, Binding binding) {
  static final String ARCADE = "arcade";

  /** Each action of a game once, whichever modes it belongs to. */
  public static List<Slot> allOf(Cartridge<?> game) {
    return game.rules().modes().stream()
        .flatMap(mode -> game.controls(mode).stream())
        .flatMap(control -> control.bindings().stream())
        .distinct()
        .map(binding -> new Slot(game.id(), binding))
        .toList();
  }

  public Action action() {
    return binding.action();
  }

  /** Its name in settings.json, such as {@code breakout.serve}. */
  String id() {
    return owner + "." + Ids.of(action().name());
  }

  /** Whether there is a moment at which one key would mean both. */
  boolean meets(Slot other) {
    if (action() instanceof ArcadeKey mine && other.action() instanceof ArcadeKey theirs) {
      // The pause panel is a menu that also hears the keys of play. The switch replaces the menu's.
      return !EnumSet.of(mine.use(), theirs.use())
          .equals(EnumSet.of(ArcadeKey.Use.ONE_SWITCH, ArcadeKey.Use.MENUS));
    }
    if (action() instanceof ArcadeKey mine) {
      // The key that starts a round is easily pressed once too often.
      return mine.worksInPlay() || (mine == ArcadeKey.SELECT && other.action().isCheat());
    }
    return other.action() instanceof ArcadeKey ? other.meets(this) : owner.equals(other.owner);
  }
}
