package recess.games.breakout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import recess.engine.Ids;
import recess.game.RuleCard;
import recess.games.breakout.rules.wall.BlockKind;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.WallLayout;
import recess.games.breakout.view.BreakoutPictures;
import recess.games.breakout.view.TogetherPictures;

/** The rules in pictures, for each mode and stage. */
final class BreakoutRuleCards {
  /** Something that a wall may have, and the card that explains it. */
  private record Idea(RuleCard card, Predicate<Brick> shownBy) {}

  private static final int IDEAS_A_STAGE = 2;
  private static final RuleCard GOAL = new RuleCard("goal", BreakoutPictures.GOAL);
  private static final RuleCard AIM = new RuleCard("aim", BreakoutPictures.AIM);
  private static final RuleCard POWER = new RuleCard("power", BreakoutPictures.POWER_HIT);

  /**
   * The key comes first, since there is no way through without it. Then come those that the tour
   * brings in last, so that a stage shows what is new in it.
   */
  private static final List<Idea> IDEAS =
      List.of(
          idea(BlockKind.KEY),
          idea(BlockKind.ROCKET),
          idea(BlockKind.VINE),
          idea(PowerUp.FIREBALL),
          idea(BlockKind.LIGHTNING),
          idea(PowerUp.STICKY),
          new Idea(new RuleCard("movers", BreakoutPictures.MOVERS), Brick::moves),
          idea(PowerUp.LASER),
          idea(PowerUp.NET),
          idea(BlockKind.BOMB),
          idea(PowerUp.MULTIBALL),
          idea(PowerUp.WIDE),
          idea(BlockKind.TOUGH));

  static final List<RuleCard> CLASSIC =
      List.of(
          GOAL,
          card(BlockKind.PLAIN),
          card(BlockKind.GOLD),
          card(BlockKind.STONE),
          card(BlockKind.STEEL),
          AIM,
          POWER,
          card(PowerUp.LIFE),
          card(PowerUp.WIDE),
          card(PowerUp.SLOW));

  static final List<RuleCard> ENDLESS =
      List.of(
          GOAL,
          new RuleCard("chain", BreakoutPictures.block(BlockKind.BOMB)),
          new RuleCard("shave", BreakoutPictures.AIM),
          new RuleCard("clean", BreakoutPictures.powerUp(PowerUp.LIFE)));

  static final List<RuleCard> TOGETHER =
      List.of(
          new RuleCard("lanes", TogetherPictures.LANES),
          new RuleCard("two-balls", TogetherPictures.TWO_BALLS),
          new RuleCard("pass", TogetherPictures.PASS),
          new RuleCard("share", BreakoutPictures.powerUp(PowerUp.WIDE)));

  private BreakoutRuleCards() {}

  static List<RuleCard> of(WallLayout wall, boolean hasStars) {
    List<RuleCard> cards = new ArrayList<>();
    cards.add(hasStars ? new RuleCard("stage", BreakoutPictures.GOAL) : GOAL);
    IDEAS.stream()
        .filter(idea -> !wall.cellsWhere(idea.shownBy()).isEmpty())
        .limit(IDEAS_A_STAGE)
        .map(Idea::card)
        .forEach(cards::add);
    cards.add(POWER);
    return cards;
  }

  private static Idea idea(BlockKind kind) {
    return new Idea(card(kind), brick -> brick.kind() == kind);
  }

  private static Idea idea(PowerUp powerUp) {
    return new Idea(card(powerUp), brick -> brick.powerUp().equals(Optional.of(powerUp)));
  }

  private static RuleCard card(BlockKind kind) {
    return new RuleCard(Ids.of(kind.name()), BreakoutPictures.block(kind));
  }

  private static RuleCard card(PowerUp powerUp) {
    return new RuleCard(Ids.of(powerUp.name()), BreakoutPictures.powerUp(powerUp));
  }
}
