package recess.games.ninelives.rules.course;

import java.util.List;
import recess.games.ninelives.rules.Form;

/** What a square of a course holds. A thing or a creature stands on grass. */
public enum Piece {
  THICKET,
  /** Looks like thicket, but any cat gets through. */
  GAP,
  TREE,
  /** What suits the setting, such as a lamp or a parasol. */
  ORNAMENT,
  GRASS,
  PATH,
  HEDGE,
  WATER,
  /** Water that a pumpkin turns into a bridge. */
  FORD,
  ICE,
  /** Earth that the zombie digs away for good. */
  HEAP,
  /** The zombie comes up at the other one with the same character. */
  BURROW,
  GHOST_RING,
  ZOMBIE_RING,
  LIVING_RING,
  PLATE,
  /** Open while something lies on the nearest plate. */
  GATE,
  START,
  GOAL,
  FIND,
  FISH,
  APPLE,
  SECRET,
  PUMPKIN,
  /** Blocks the way until it gets an apple. */
  HEDGEHOG,
  /** Hops ahead to the secret. */
  RABBIT,
  GOOSE_ACROSS,
  GOOSE_ALONG;

  /** In the order of the constants. Levels' ids depend on these. */
  private static final String SYMBOLS = "#%T!.:H~wim1GZL_=@X*fa?ohr>v";

  /** Its usual character on a map. Each pair of burrows has a digit, from this one on. */
  public char symbol() {
    return SYMBOLS.charAt(List.of(values()).indexOf(this));
  }

  /** Whether no cat can ever stand here. */
  public boolean isSolid() {
    return this == THICKET || this == TREE || this == ORNAMENT || this == GOAL || this == WATER;
  }

  /** Whether it is plain ground, over which a pumpkin rolls and a goose walks. */
  public boolean isLevel() {
    return switch (this) {
      case GRASS, PATH, START, FIND, FISH, APPLE, PUMPKIN, RABBIT, GOOSE_ACROSS, GOOSE_ALONG ->
          true;
      default -> false;
    };
  }

  /** The form that a cat has after stepping here. */
  public Form formAfter(Form before) {
    return switch (this) {
      case GHOST_RING -> Form.GHOST;
      case ZOMBIE_RING -> Form.ZOMBIE;
      case LIVING_RING -> Form.LIVING;
      default -> before;
    };
  }
}
