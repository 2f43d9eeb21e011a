package recess.courses;

/** Where a level stands in the gallery, the strictest last. */
public enum LevelState {
  /** For a teacher to look at it. */
  WAITING,
  SHOWN,
  /** By its maker. It stays, so that copies still credit them. */
  WITHDRAWN,
  /** By a teacher. */
  HIDDEN
}
