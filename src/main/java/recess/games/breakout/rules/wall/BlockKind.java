package recess.games.breakout.rules.wall;

import java.util.Map;
import java.util.Optional;

/** The kinds of block, each with the hits that it takes, and its points. */
public enum BlockKind {
  PLAIN(1, 1),
  GOLD(1, 3),
  STONE(5, 5),
  STEEL(100, 10),
  TOUGH(2, 2),
  /** Takes the blocks around it. */
  BOMB(1, 2),
  /** Takes its row. */
  LIGHTNING(1, 2),
  /** Takes the blocks above it. */
  ROCKET(1, 2),
  /** Grows back. */
  VINE(1, 1),
  /** Opens the nearest door. */
  KEY(1, 10),
  /** Only a key removes it. Locks that touch are one door. */
  LOCK(1, 2);

  private static final Map<Integer, BlockKind> SYMBOLS =
      Map.of((int) '1', PLAIN, (int) '3', GOLD, (int) '5', STONE, (int) 'X', STEEL);

  private final int hits;
  private final int points;

  BlockKind(int hits, int points) {
    this.hits = hits;
    this.points = points;
  }

  /** The kind that a character in a classic level's file stands for, in either letter case. */
  public static Optional<BlockKind> written(int character) {
    return Optional.ofNullable(SYMBOLS.get(Character.toUpperCase(character)));
  }

  public int hits() {
    return hits;
  }

  public int points() {
    return points;
  }

  /** Steel does give way at last, but nobody should have to wait for that. */
  public boolean isBreakable() {
    return this != STEEL && this != LOCK;
  }

  /** The others have colours of their own. */
  public boolean takesPaint() {
    return this == PLAIN || this == TOUGH;
  }

  /** Whether a fireball flies on through it. */
  public boolean burns() {
    return isBreakable() && this != STONE;
  }
}
