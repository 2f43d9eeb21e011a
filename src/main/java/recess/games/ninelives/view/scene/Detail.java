package recess.games.ninelives.view.scene;

import recess.games.ninelives.art.GroundLayer;
import recess.games.ninelives.rules.terrain.Prop;

/** How much decoration a frame has. Each of these shows all that matters to the game. */
public enum Detail {
  FULL,

  /** For a slow machine: no undergrowth, pattern in the grass, haze or large glows. */
  PLAIN,

  /** For high contrast: barer still, and paths and ponds have a line round them. */
  STARK;

  private static final double LARGEST_PLAIN_GLOW = 1.25;

  boolean shows(GroundLayer layer) {
    return switch (layer) {
      case PATH, WORN_PATH, WATER, ICE, ICE_SHINE -> true;
      case VERGE, BANK -> this != PLAIN;
      case SHADOW -> this != STARK;
      default -> this == FULL;
    };
  }

  boolean shows(Prop.Kind kind) {
    return switch (kind) {
      case GRASS, PEBBLES, DAISIES -> this == FULL;
      case MUSHROOMS, REEDS, LILY_PAD -> this != STARK;
      default -> true;
    };
  }

  boolean showsGlow(double radius) {
    return this == FULL || radius <= LARGEST_PLAIN_GLOW;
  }
}
