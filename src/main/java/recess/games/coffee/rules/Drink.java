package recess.games.coffee.rules;

import java.util.List;
import java.util.stream.Stream;

/** What can come along the belt. The rules know the vessels; the view says what is in them. */
public enum Drink {
  BEST(Happening.POUR),
  PAPER_CUP(Happening.BURP),
  DOMED_CUP(Happening.SLURP),
  JUG(Happening.BURP),
  TEAPOT(Happening.GURGLE),
  STEM_GLASS(Happening.SLURP),
  BOOT(Happening.SLURP),
  FISHBOWL(Happening.GURGLE),
  FLASK(Happening.BURP);

  /** All but the Best Coffee. */
  public static final List<Drink> OTHERS =
      Stream.of(values()).filter(drink -> drink != BEST).toList();

  private final Happening whenPoured;

  Drink(Happening whenPoured) {
    this.whenPoured = whenPoured;
  }

  Happening whenPoured() {
    return whenPoured;
  }
}
