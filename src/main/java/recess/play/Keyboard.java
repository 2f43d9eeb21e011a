package recess.play;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Which keys are down. JavaFX does not say, nor whether a press is only the key repeating. */
public final class Keyboard {
  /** What a key-pressed event turns out to be. */
  public enum Stroke {
    FRESH,
    REPEAT,
    /** The repeat of a key that has been down since an earlier screen. */
    STALE
  }

  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
  private final Set<KeyCode> stale = EnumSet.noneOf(KeyCode.class);
  private final Set<KeyCode> tapped = EnumSet.noneOf(KeyCode.class);
  private final Set<Integer> typed = new HashSet<>();
  private Stroke lastStroke = Stroke.FRESH;

  public Stroke press(KeyCode key) {
    if (down.add(key)) {
      tapped.add(key);
      lastStroke = Stroke.FRESH;
    } else {
      lastStroke = stale.contains(key) ? Stroke.STALE : Stroke.REPEAT;
    }
    return lastStroke;
  }

  /** Notes typed text. It follows its key's press, so it is the same kind of stroke. */
  public Stroke type(String characters) {
    if (lastStroke == Stroke.FRESH) {
      characters.codePoints().forEach(typed::add);
    }
    return lastStroke;
  }

  public void release(KeyCode key) {
    down.remove(key);
    stale.remove(key);
    if (down.isEmpty()) {
      // Input methods and on-screen keyboards can type without pressing any key.
      lastStroke = Stroke.FRESH;
    }
  }

  /** Keys that are down now do nothing on a menu until they are let go. They can still steer. */
  public void disregardHeldKeys() {
    stale.addAll(down);
    lastStroke = down.isEmpty() ? Stroke.FRESH : Stroke.STALE;
    forgetTaps();
  }

  /** For when the window loses the focus, after which no release would arrive. */
  public void releaseAll() {
    down.clear();
    stale.clear();
    disregardHeldKeys();
  }

  boolean isDown(Binding binding) {
    return !Collections.disjoint(down, binding.keys());
  }

  boolean wasTapped(Binding binding) {
    return !Collections.disjoint(tapped, binding.keys())
        || (!typed.isEmpty() && binding.characters().codePoints().anyMatch(typed::contains));
  }

  void forgetTaps() {
    tapped.clear();
    typed.clear();
  }
}
