package recess.ui.editor;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import recess.input.Key;
import recess.input.ShellAction;
import recess.session.PlayerControls;

/** The editor's own keys. Where a player has moved a key of the menus onto one, that one wins. */
public enum EditorKey {
  ERASE(KeyCode.DELETE, KeyCode.BACK_SPACE, KeyCode.X),
  FILL(KeyCode.F),
  MIRROR(KeyCode.M),
  UNDO(KeyCode.Z),
  REDO(KeyCode.Y),
  OPTIONS(KeyCode.O),
  TRY(KeyCode.T),
  SHARE(KeyCode.S);

  private static final Set<ShellAction> STRONGER =
      EnumSet.range(ShellAction.SELECT, ShellAction.RIGHT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  private final List<KeyCode> codes;

  EditorKey(KeyCode... codes) {
    this.codes = List.of(codes);
  }

  /** The one that is shown. */
  public Key key() {
    return Key.of(codes.get(0));
  }

  static Optional<EditorKey> on(Key key, PlayerControls controls) {
    boolean isTaken =
        controls.isSwitch(key)
            || controls.keys().actionOnMenus(key).filter(STRONGER::contains).isPresent();
    return Stream.of(values())
        .filter(own -> !isTaken && own.codes.contains(key.code()))
        .findFirst();
  }
}
