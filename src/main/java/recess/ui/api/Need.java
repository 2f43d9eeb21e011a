package recess.ui.api;

/** What a screen can ask of the shell. The shell never asks what a screen is. */
public enum Need {
  /** Keys steer a round, instead of moving the focus. */
  GAME_KEYS,
  /** A field is in motion, though nobody steers it. Work in the background waits. */
  SMOOTH_FRAMES,

  /** Keys do nothing, and go on doing nothing until they are let go. */
  NO_KEYS,
  /** When a panel over the screen closes, the focus comes back to where it was. */
  FOCUS_KEPT,
  /** The data folder is read as the screen comes up. */
  FRESH_DATA,
  /**
   * Holding a key offers one-switch play. For all that one key, pressed again and again, reaches.
   */
  SWITCH_OFFER,
  /** It keeps the pupil from everything beneath it, whose title it hides too. */
  FREEZES,
  /** It may lie over a freeze, since it is the way to lift one. */
  OVER_FREEZE,
  /** It shows the state of the room, and hears of {@link Change#ROOM}. */
  ROOM_NEWS,
  /** The gallery is read as long as it is open. At other times that would be for nothing. */
  GALLERY_NEWS,

  NO_SCANNING,
  NO_TEACHER_CALL,
  /** People watch without pressing keys, so a kiosk must not go idle. */
  NO_IDLING,
  /** Closing time waits for the screen, as for a round. */
  LATE_CLOSING,
  /** It waits only for a while, since this could go on for ever. */
  CLOSING_AFTER_GRACE,
  /** It waits only as long as keys are pressed. */
  CLOSING_WHEN_UNTOUCHED
}
