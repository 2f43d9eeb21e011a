package recess.games.ninelives.view.scene;

import recess.games.ninelives.rules.Prop;

/** How much decoration a shot has. Both levels show all that matters to the game. */
public enum Detail {
  FULL,
  /** For weak 3D hardware: no undergrowth, pattern in the grass, haze or large glows. */
  PLAIN;

  private static final double LARGEST_PLAIN_GLOW = 1.25;

  boolean shows(Ink ink) {
    return this == FULL
        || switch (ink) {
          case PATH, WORN_PATH, WATER, SHADOW -> true;
          default -> false;
        };
  }

  boolean shows(Prop.Kind kind) {
    return this == FULL
        || (kind != Prop.Kind.GRASS && kind != Prop.Kind.PEBBLES && kind != Prop.Kind.DAISIES);
  }

  boolean showsGlow(double radius) {
    return this == FULL || radius <= LARGEST_PLAIN_GLOW;
  }
}
