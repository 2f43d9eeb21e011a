package recess.games.coffee.view;

import java.util.stream.Stream;
import recess.engine.Cue;
import recess.engine.Ids;
import recess.games.coffee.rules.Happening;
import recess.games.coffee.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Lettering;
import recess.paint.Palette;
import recess.text.Texts;

/** The words and splashes that answer what happens on the belt. */
final class Reactions {
  private static final double WORD_Y = 318;
  private static final double SPLASH_Y = Tuning.BELT_TOP - 100;

  /** Advice keeps to the left of the pot, where it hides no drink that is still to come. */
  private static final double ADVICE_OFFSET = -170;

  private static final Art PLUS_ONE = new Lettering("+1", 50, Roast.GOLD);
  private static final Art MINUS_ONE = new Lettering("−1", 50, Palette.ALARM);

  private final Effects effects;
  private final Texts texts;

  Reactions(Effects effects, Texts texts) {
    this.effects = effects;
    this.texts = texts;
  }

  Stream<Art> artwork() {
    Stream<Art> words =
        Stream.of(
                Happening.SLURP,
                Happening.BURP,
                Happening.GURGLE,
                Happening.EARLY,
                Happening.LATE,
                Happening.SPILL,
                Happening.MISS)
            .map(this::wordFor);
    return Stream.concat(
        words, Stream.of(PLUS_ONE, MINUS_ONE, Props.SPARK, Props.DROP, Props.GOO, Props.TEAR));
  }

  void cheer(Cue cue) {
    effects.burst(Props.SPARK, cue.x(), SPLASH_Y, 10, 300);
    effects.rise(PLUS_ONE, cue.x() + 66, WORD_Y);
  }

  void retch(Cue cue) {
    effects.burst(Props.GOO, cue.x(), SPLASH_Y, 8, 340);
    effects.burst(Props.DROP, cue.x(), SPLASH_Y, 6, 300);
    effects.rise(wordFor(cue.kind()), cue.x() - 50, WORD_Y);
    effects.rise(MINUS_ONE, cue.x() + 140, WORD_Y);
    effects.shake(6);
  }

  void splash(Cue cue) {
    effects.burst(Props.DROP, cue.x(), cue.y() - 10, 9, 260);
    effects.rise(wordFor(cue.kind()), cue.x() + ADVICE_OFFSET, WORD_Y + 20);
  }

  void sob(Cue cue) {
    effects.burst(Props.TEAR, cue.x() + 30, SPLASH_Y + 40, 12, 360);
    Art word = wordFor(cue.kind());
    effects.rise(MINUS_ONE, cue.x() + 44, WORD_Y + 24);
    effects.rise(word, cue.x() + 84 + word.width() / 2, WORD_Y + 24);
  }

  void announce(String news) {
    effects.announce(new Lettering(news, 40, Roast.GOLD));
  }

  void countDown(long seconds) {
    effects.rise(new Lettering(texts.number(seconds), 72, Roast.MILK), 922, 200);
  }

  private Art wordFor(Cue.Kind kind) {
    return new Lettering(texts.get("word." + Ids.of(kind.name())), 38, Roast.MILK);
  }
}
