package recess.games.coffee.view;

import recess.games.coffee.rules.Drink;

/** What the café serves, and the picture of each drink in each mood. */
public enum Menu {
  WITH_WINE,
  /** A milkshake stands in for the wine. */
  SOFT;

  Guest guest(Drink drink) {
    return switch (drink) {
      case BEST -> new Guest("best", Vessels::goldenCup, Face.CHEERY, -54, -92);
      case PAPER_CUP -> new Guest("brown-water", Vessels::paperCup, Face.SLEEPY, -66, -108);
      case DOMED_CUP -> new Guest("diluted", Vessels::domedCup, Face.SMUG, -66, -112);
      case JUG -> new Guest("lemonade", Vessels::lemonade, Face.GOOFY, -46, -104);
      case TEAPOT -> new Guest("tea", Vessels::teapot, Face.SMUG, -38, -80);
      case STEM_GLASS ->
          this == WITH_WINE
              ? new Guest("wine", Vessels::wine, Face.SMUG, -86, -134)
              : new Guest("milkshake", Vessels::milkshake, Face.CHEERY, -68, -118);
      case BOOT -> new Guest("boot", Vessels::boot, Face.GOOFY, -58, -104);
      case FISHBOWL -> new Guest("fish", Vessels::fishbowl, Face.CHEERY, -42, -98);
      case FLASK -> new Guest("slime", Vessels::flask, Face.GOOFY, -32, -116);
    };
  }

  DrinkArt waiting(Drink drink) {
    return new DrinkArt(this, drink, guest(drink).face());
  }

  /** As the pot looms. */
  DrinkArt near(Drink drink) {
    return new DrinkArt(this, drink, drink == Drink.BEST ? Face.EAGER : Face.SCARED);
  }

  DrinkArt poured(Drink drink) {
    return new DrinkArt(this, drink, drink == Drink.BEST ? Face.DELIGHTED : Face.SICK);
  }

  /** Once it has got by without a drop. */
  DrinkArt passed(Drink drink) {
    return drink == Drink.BEST ? new DrinkArt(this, drink, Face.CRYING) : waiting(drink);
  }
}
