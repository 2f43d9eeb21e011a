package recess.games.ninelives.view;

import java.util.List;
import javafx.geometry.Point2D;
import recess.engine.Cue;
import recess.engine.Field;
import recess.games.ninelives.rules.Happening;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.rules.Quest;
import recess.games.ninelives.rules.Tuning;
import recess.games.ninelives.view.scene.Colours;
import recess.games.ninelives.view.scene.Rgb;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Lettering;
import recess.paint.Palette;
import recess.paint.Spark;
import recess.text.Texts;

/** Answers what happens with sparks, rising words and banners. */
final class Reactions {
  /** From a cue's place on the ground up to the cat's head, in field units. */
  private static final double HEAD = 80;

  private final NineLives game;
  private final Texts texts;
  private final Effects effects;

  Reactions(NineLives game, Texts texts, Effects effects) {
    this.game = game;
    this.texts = texts;
    this.effects = effects;
  }

  /** What should be ready before its first use. */
  List<Art> artwork() {
    return List.of(
        sparkOf(Colours.HEART),
        sparkOf(Colours.STAR),
        sparkOf(Colours.FISH),
        sparkOf(Colours.ICE),
        pointsOf(Tuning.FIND_POINTS));
  }

  void answer(Cue cue) {
    int level = game.level().number();
    switch ((Happening) cue.kind()) {
      case LEVEL_START -> announce(texts.get("news.start." + level), Colours.WHITE);
      case HEART_FOUND -> celebrateFind(cue, Colours.HEART);
      case FLOWER_FOUND -> celebrateFind(cue, Colours.STAR);
      case FISH_FOUND -> celebrateFind(cue, Colours.FISH);
      case HEARTS_LAID -> burst(cue, Colours.HEART, 8 + 2 * cue.amount());
      case POTION_BREWED -> burst(cue, Colours.POTION, 30);
      case FROZEN, THAWED -> burst(cue, Colours.ICE, 16);
      case MEOW -> say(cue, new Lettering(texts.get("meow." + level), 26, Palette.PAPER));
      case FIREFLIES -> whisper(texts.get("news.fireflies"));
      case HURRY ->
          effects.rise(
              new Lettering(texts.number(cue.amount()), 72, Palette.GOLD), Field.WIDTH / 2, 130);
      case LEVEL_PASSED, HOME -> {
        announce(texts.get("news.passed." + level), Colours.STAR);
        burst(cue, Colours.STAR, 30);
        if (game.isTimed()) {
          say(cue, pointsOf(cue.amount()));
        }
      }
      case TIME_UP -> effects.announce(new Lettering(texts.get("news.time-up"), 54, Palette.ALARM));
    }
  }

  private void celebrateFind(Cue cue, int colour) {
    burst(cue, colour, 16);
    Quest quest = game.quest();
    say(
        cue,
        game.isTimed()
            ? pointsOf(cue.amount())
            : new Lettering(texts.get("tally", quest.found(), quest.total()), 34, Palette.GOLD));
  }

  private void burst(Cue cue, int colour, int sparks) {
    effects.burst(sparkOf(colour), cue.x(), cue.y() - HEAD / 2, sparks, 240 + 6.0 * sparks);
  }

  private void say(Cue cue, Art words) {
    effects.rise(words, cue.x(), cue.y() - 1.5 * HEAD);
  }

  private void whisper(String words) {
    Art line = new Lettering(words, 28, Palette.GOLD);
    effects.drift(line, Field.WIDTH / 2, Field.HEIGHT - 40, Point2D.ZERO, 3);
  }

  /** High up, where it covers neither the cat nor its goal. */
  private void announce(String news, int colour) {
    Art line = new Lettering(news, 50, Rgb.toColor(colour, 1));
    effects.drift(line, Field.WIDTH / 2, 124, new Point2D(0, -6), 2.6);
  }

  private Art pointsOf(int points) {
    return new Lettering("+" + texts.number(points), 34, Palette.GOLD);
  }

  private static Art sparkOf(int colour) {
    return new Spark(Rgb.toColor(colour, 1), 26);
  }
}
