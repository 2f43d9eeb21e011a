package recess.input;

import javafx.scene.input.KeyCode;
import recess.engine.Action;

/** What the arcade's own keys do. Screens hear these, wherever a player has put the keys. */
public enum ShellAction implements Action {
  // Of two on one key the earlier wins, so that no choice of keys can lock a player out.
  SELECT(KeyCode.ENTER, Use.MENUS),
  BACK(KeyCode.ESCAPE, Use.EVERYWHERE),
  UP(KeyCode.UP, Use.MENUS),
  DOWN(KeyCode.DOWN, Use.MENUS),
  LEFT(KeyCode.LEFT, Use.MENUS),
  RIGHT(KeyCode.RIGHT, Use.MENUS),
  SCORES(KeyCode.H, Use.MENUS),
  SETTINGS(KeyCode.S, Use.MENUS),
  CHALLENGE(KeyCode.C, Use.MENUS),
  NAME(KeyCode.N, Use.MENUS),
  LANGUAGE(KeyCode.L, Use.MENUS),
  COLLECTION(KeyCode.M, Use.MENUS),
  FRIENDS(KeyCode.F, Use.MENUS),
  LEVELS(KeyCode.G, Use.MENUS),
  /** On a key that works beside a field for a name. */
  DETAILS(KeyCode.F6, Use.MENUS),
  FULL_SCREEN(KeyCode.F11, Use.EVERYWHERE),
  PAUSE(KeyCode.P, Use.PLAY),
  HELP(KeyCode.F1, Use.PLAY),
  RESTART(KeyCode.F5, Use.PLAY),
  QUIETER(KeyCode.F7, Use.PLAY),
  LOUDER(KeyCode.F8, Use.PLAY),
  END(KeyCode.F9, Use.PLAY),
  SWITCH(KeyCode.SPACE, Use.ONE_SWITCH),
  /** Presses a button as SELECT does, but submits no text field. */
  PRESS(KeyCode.SPACE, Use.FIXED),
  NEXT(KeyCode.TAB, Use.FIXED),
  PAGE_UP(KeyCode.PAGE_UP, Use.FIXED),
  PAGE_DOWN(KeyCode.PAGE_DOWN, Use.FIXED);

  /** Where a key is listened for. */
  public enum Use {
    MENUS,
    PLAY,
    EVERYWHERE,
    ONE_SWITCH,
    /** On menus, on a key that cannot be moved. */
    FIXED
  }

  private final KeyCode usual;
  private final Use use;

  ShellAction(KeyCode usual, Use use) {
    this.usual = usual;
    this.use = use;
  }

  public KeyCode usual() {
    return usual;
  }

  public Use use() {
    return use;
  }

  public MovableKey key() {
    Binding binding = Binding.of(this, usual);
    // A switch box sends one key, whichever hand works it.
    return new MovableKey(
        MovableKey.ARCADE, this == SWITCH ? binding.withOneHand(usual, usual) : binding);
  }

  boolean worksInPlay() {
    return use == Use.PLAY || use == Use.EVERYWHERE;
  }
}
