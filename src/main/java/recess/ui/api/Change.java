package recess.ui.api;

/** What has changed around the open screens. */
public enum Change {
  SCORES,
  /** The class list, the lesson, the levels, or who is playing. */
  CLASS,
  /** An assist, a key or the language. */
  ACCESS,
  /** What the policy's file says. What is in force changes only between screens. */
  POLICY,
  /** A second has passed, and the teacher's orders may have changed. */
  ROOM,
  /** Any setting. */
  SETTINGS
}
