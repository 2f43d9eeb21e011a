package recess.games.breakout.view;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Maths;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.Cell;
import recess.games.breakout.rules.Happening;
import recess.games.breakout.rules.Kind;
import recess.games.breakout.rules.PowerUp;
import recess.games.breakout.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Lettering;
import recess.paint.Palette;
import recess.paint.Spark;
import recess.text.Texts;

/** Answers each cue with debris, sparks, words and shakes. */
final class Reactions {
  private static final Art GLINT = new Spark(Colours.SUNLIGHT, 16);
  private static final Art EMBER = new Spark(Colours.FLAME, 28);
  private static final Art STAR = new Spark(Colours.GOLD, 28);
  private static final Art CHIP = new Shard(Colours.lit(Colours.STONE, 0.3), 8);
  private static final int SMOKE_PUFFS = 10;

  /** Rising words stay this far from the court's sides. */
  private static final double MARGIN = 130;

  private final Breakout game;
  private final Texts texts;
  private final Effects effects;

  Reactions(Breakout game, Texts texts, Effects effects) {
    this.game = game;
    this.texts = texts;
    this.effects = effects;
  }

  /** What a blast needs all at once. */
  List<Art> artwork() {
    return List.of(GLINT, EMBER, STAR, CHIP, Blast.FIREBALL, Blast.SHOCK_WAVE, Blast.SMOKE, cry());
  }

  void answer(Cue cue) {
    switch ((Happening) cue.kind()) {
      case NEW_LEVEL -> announceLevel();
      case SERVE, PADDLE -> effects.burst(GLINT, cue.x(), cue.y(), 3, 150);
      case SIDE_WALL -> effects.drift(GLINT, cue.x(), cue.y(), Point2D.ZERO, 0.25);
      case CRACK -> effects.burst(CHIP, cue.x(), cue.y(), 3, 130);
      case CLANG -> effects.burst(GLINT, cue.x(), cue.y(), 4, 220);
      case BREAK -> effects.rise(gain(cue, 20, Palette.PAPER), cue.x(), cue.y());
      case BREAK_RICH -> effects.rise(gain(cue, 28, Palette.GOLD), cue.x(), cue.y());
      case SHATTER -> shatter(cue);
      case BLAST -> explode(cue);
      case CHARGE -> charge(cue);
      case EXTRA_LIFE -> collect("rule.life", PowerUp.LIFE, cue);
      case WIDE_PADDLE -> collect("rule.wide", PowerUp.WIDE, cue);
      case SLOW_BALL -> collect("rule.slow", PowerUp.SLOW, cue);
      case BOOST_OVER -> say("news.worn-off", Palette.PAPER, cue.x());
      case FREED -> say("news.freed", Palette.PAPER, game.player().paddle().x());
      case BALL_LOST -> mourn(cue);
      case BREAKTHROUGH -> celebrate(cue);
    }
  }

  void announceLevel() {
    int number = game.level().number();
    String news = texts.get("news.level", number, Setting.of(number).nameIn(texts));
    effects.announce(new Sign(news));
  }

  private void shatter(Cue cue) {
    Setting setting = Setting.of(game.level().number());
    int row = Cell.rowAt(cue.y());
    Color colour = Colours.of(Kind.worth(cue.amount()), setting, row);
    effects.burst(new Shard(colour, 18), cue.x() - 12, cue.y(), 2, 190);
    effects.burst(new Shard(colour, 11), cue.x() + 12, cue.y(), 3, 260);
  }

  private void explode(Cue cue) {
    for (int puff = 0; puff < SMOKE_PUFFS; puff++) {
      double angle = 2 * Math.PI * puff / SMOKE_PUFFS;
      Point2D way = new Point2D(110 * Math.cos(angle), 60 * Math.sin(angle));
      effects.drift(Blast.SMOKE, cue.x() + way.getX(), cue.y() + way.getY(), way, 0.8);
    }
    Color brick = Colours.brick(Setting.of(game.level().number()), 0);
    effects.burst(new Shard(brick, 28), cue.x(), cue.y(), 12, 760);
    effects.burst(EMBER, cue.x(), cue.y(), 22, 820);
    effects.burst(STAR, cue.x(), cue.y(), 14, 560);
    double x = Maths.clamp(cue.x(), Tuning.COURT_LEFT + 190, Tuning.COURT_RIGHT - 190);
    // The words keep clear of the fireball's heart: above it where there is room, else below.
    double y = cue.y() > 170 ? cue.y() - 105 : cue.y() + 125;
    effects.drift(cry(), x, y, new Point2D(0, -28), 1.4);
    effects.drift(gain(cue, 42, Palette.PAPER), x, y + 50, new Point2D(0, -28), 1.4);
    effects.shake(13);
  }

  private void charge(Cue cue) {
    effects.burst(EMBER, cue.x(), cue.y(), 14, 380);
    effects.burst(STAR, PowerPanel.X, PowerPanel.BOLT_Y, 10, 260);
    say("streak.charged", Palette.GOLD, cue.x());
  }

  private void collect(String key, PowerUp powerUp, Cue cue) {
    effects.burst(new Spark(Colours.of(powerUp), 24), cue.x(), cue.y(), 12, 320);
    say(key, Colours.lit(Colours.of(powerUp), 0.3), cue.x());
  }

  private void mourn(Cue cue) {
    effects.burst(new Spark(Colours.HEART, 24), cue.x(), Field.HEIGHT, 16, 460);
    say("news.lost", Palette.ALARM, cue.x());
    effects.shake(5);
  }

  private void celebrate(Cue cue) {
    effects.burst(STAR, cue.x(), cue.y() + 20, 30, 620);
    effects.burst(new Shard(Palette.PAPER, 14), cue.x(), cue.y(), 16, 420);
    effects.shake(7);
  }

  private void say(String key, Color colour, double x) {
    effects.rise(
        new Lettering(texts.get(key), 28, colour),
        Maths.clamp(x, Tuning.COURT_LEFT + MARGIN, Tuning.COURT_RIGHT - MARGIN),
        Tuning.PADDLE_TOP - 50);
  }

  private Art cry() {
    return new Lettering(texts.get("news.power"), 56, Palette.GOLD);
  }

  private Art gain(Cue cue, double size, Color colour) {
    return new Lettering(texts.get("gain", cue.amount()), size, colour);
  }
}
