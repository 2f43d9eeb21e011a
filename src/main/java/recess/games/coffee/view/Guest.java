package recess.games.coffee.view;

import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import recess.games.coffee.rules.Drink;

/**
 * Who comes along the belt for a {@link Drink} of the rules. To replace one, change its line in
 * {@link #of} and its texts: no rule or result depends on either.
 *
 * @param id its texts are {@code drink.ID} and {@code review.ID}
 * @param vessel draws it, with the origin in the middle of its base
 * @param faceY how far below the origin its face is, so negative
 * @param rimY where the coffee goes in
 */
record Guest(String id, Consumer<GraphicsContext> vessel, Face face, double faceY, double rimY) {
  static Guest of(Drink drink) {
    return switch (drink) {
      case BEST -> new Guest("best", Vessels::goldenCup, Face.CHEERY, -54, -92);
      case PAPER_CUP -> new Guest("brown-water", Vessels::paperCup, Face.SLEEPY, -66, -108);
      case DOMED_CUP -> new Guest("diluted", Vessels::domedCup, Face.SMUG, -66, -112);
      case JUG -> new Guest("lemonade", Vessels::lemonade, Face.GOOFY, -46, -104);
      case TEAPOT -> new Guest("tea", Vessels::teapot, Face.SMUG, -38, -80);
      case STEM_GLASS -> new Guest("wine", Vessels::wine, Face.SMUG, -86, -134);
      case BOOT -> new Guest("boot", Vessels::boot, Face.GOOFY, -58, -104);
      case FISHBOWL -> new Guest("fish", Vessels::fishbowl, Face.CHEERY, -42, -98);
      case FLASK -> new Guest("slime", Vessels::flask, Face.GOOFY, -32, -116);
    };
  }
}
