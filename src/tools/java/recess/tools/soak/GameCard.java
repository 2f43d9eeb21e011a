package recess.tools.soak;

import java.util.List;
import recess.tools.desktop.ArcadeKeys;

/** One game on the launcher. It keeps track of the mode that the start screen will offer. */
final class GameCard {
  private final List<String> modes;
  private int lastPlayed;

  GameCard(List<String> modes) {
    this.modes = modes;
  }

  /** The modes take turns. */
  String modeFor(int lap) {
    return modes.get(lap % modes.size());
  }

  /** Opens the start screen, and chooses a mode and another look. A round must follow. */
  void open(ArcadeKeys keys, String mode) {
    keys.press("Return", "Start");
    for (; lastPlayed != modes.indexOf(mode); lastPlayed = (lastPlayed + 1) % modes.size()) {
      keys.tap("Right");
    }
    keys.tap("c");
  }
}
