package recess.games.breakout.view;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import recess.engine.Ids;
import recess.games.breakout.art.Badge;
import recess.games.breakout.art.Plate;
import recess.games.breakout.art.PowerUpArt;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.art.Rooms;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutTuning;
import recess.games.breakout.rules.WallLevel;
import recess.games.breakout.rules.wall.PowerUp;
import recess.graphics.art.Art;
import recess.graphics.art.ArtFamily;
import recess.graphics.art.Brush;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.art.Sprites;
import recess.graphics.art.Typeface;
import recess.graphics.surface.CachedLayer;
import recess.graphics.surface.Glyphs;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Pose;
import recess.text.Texts;

/** The left pier: the level, the lives, the power-ups' time, and whether a cheat was used. */
final class StatusPanel {
  /** In place of the number of lives, where none can be lost. */
  static final String ENDLESS = "∞";

  private static final double LEFT = 14;
  private static final double X = LEFT + Plate.PANEL_WIDTH / 2;
  private static final double BAR_LENGTH = 146;
  private static final double BAR_HEIGHT = 12;
  private static final int HEARTS_IN_A_ROW = 5;
  private static final Art ENDLESS_LIVES = new Lettering(ENDLESS, 48, Palette.PAPER);

  /** A bar shrinks in steps of a quarter of a second, so its corner of the field mostly rests. */
  private static final double BAR_STEPS_PER_SECOND = 4;

  private static final Art LEVEL_PLATE = Plate.ofHeight(112);
  private static final Art PLATE = Plate.ofHeight(116);
  private static final double SLIM_STEP = 51;
  private static final double SLIM_BAR_LENGTH = 116;
  private static final Art SLIM_PLATE = Plate.ofHeight(47);
  private static final List<PowerUp> CLASSIC_BOOSTS = List.of(PowerUp.WIDE, PowerUp.SLOW);
  private static final Art CHEAT_PLATE = new Plate(Plate.PANEL_WIDTH, 84, Palette.ALARM);
  private static final ArtFamily<Color> SLIM_BAR = bars(SLIM_BAR_LENGTH, BAR_HEIGHT / 2);
  private static final ArtFamily<Color> BAR = bars(BAR_LENGTH, BAR_HEIGHT);
  private static final Color EMPTY = RoomColours.shaded(RoomColours.STONE, 0.4);

  /** A timed power-up, with the steps that its bar has left. */
  private record Gauge(PowerUp boost, int steps, boolean cheat) {}

  /** All that the panel shows. */
  private record Status(
      int level, List<Boolean> passed, int lives, List<Gauge> gauges, boolean cheated) {}

  private final Breakout game;
  private final CachedLayer<Status> panel = new CachedLayer<>(this::paintStatus);
  private final Texts texts;
  private final double textScale;
  private final Glyphs figures;

  StatusPanel(Breakout game, Texts texts, double textScale) {
    this.game = game;
    this.texts = texts;
    this.textScale = textScale;
    figures = Glyphs.like(texts.get("seconds", 0), Math.min(36, 26 * textScale), Palette.PAPER);
  }

  /** What it needs when a level begins and when that level is passed. */
  void plan(Sprites sprites, WallLevel level) {
    int number = level.number();
    sprites.plan(figures, nameOf(level));
    if (game.isClassic()) {
      sprites.plan(
          new Badge(number, false, true),
          new Badge(number, true, true),
          new Badge(number, true, false));
    }
    Stream.of(PowerUp.values()).map(PowerUpArt::falling).forEach(sprites::plan);
  }

  void paint(Painter painter) {
    List<Boolean> passed =
        IntStream.rangeClosed(1, BreakoutTuning.LEVELS).mapToObj(game::hasPassed).toList();
    List<Gauge> gauges =
        (game.isClassic() ? CLASSIC_BOOSTS : PowerUp.TIMED).stream().map(this::gaugeOf).toList();
    panel.paint(
        painter,
        new Status(game.level().number(), passed, game.player().lives(), gauges, game.cheated()));
  }

  private Gauge gaugeOf(PowerUp boost) {
    int steps = (int) Math.ceil(game.player().boosts().secondsLeft(boost) * BAR_STEPS_PER_SECOND);
    return new Gauge(boost, steps, game.player().boosts().cheatSteps(boost) > 0);
  }

  private void paintStatus(Painter painter, Status status) {
    paintLevel(painter, status, 14);
    paintLives(painter, status.lives(), 138);
    for (int index = 0; index < status.gauges().size(); index++) {
      if (game.isClassic()) {
        paintBoost(painter, status.gauges().get(index), 266 + 128 * index);
      } else {
        paintSlimBoost(painter, status.gauges().get(index), 266 + SLIM_STEP * index);
      }
    }
    if (status.cheated()) {
      painter.place(CHEAT_PLATE, LEFT, 526);
      painter.centre(caption("scores.cheated", 21, Palette.ALARM), X, 554);
      painter.centre(caption("cheat.unranked", 18, Palette.PAPER), X, 583);
    }
  }

  private void paintLevel(Painter painter, Status status, double top) {
    int current = status.level();
    painter.place(LEVEL_PLATE, LEFT, top);
    painter.centre(nameOf(game.level()), X, top + 32);
    if (!game.isClassic()) {
      String place =
          game.mode().isTour()
              ? texts.get("tour.stage", game.mode().stage())
              : game.mode().isCourse() ? texts.get("level") : texts.get("endless.wave", current);
      painter.centre(Plate.caption(place, 28 * textScale, Palette.PAPER), X, top + 77);
      return;
    }
    for (int level = 1; level <= BreakoutTuning.LEVELS; level++) {
      double x = X + 39 * (level - (BreakoutTuning.LEVELS + 1) / 2.0);
      painter.centre(
          new Badge(level, status.passed().get(level - 1), level == current), x, top + 77);
    }
  }

  private void paintLives(Painter painter, int count, double top) {
    painter.place(PLATE, LEFT, top);
    painter.centre(caption("lives", 18, Palette.PAPER), X, top + 25);
    if (!game.player().spendsLives()) {
      painter.centre(PowerUpArt.HEART, X - 28, top + 72);
      painter.centre(ENDLESS_LIVES, X + 18, top + 70);
      return;
    }
    double firstRow = top + (count > HEARTS_IN_A_ROW ? 60 : 72);
    for (int heart = 0; heart < count; heart++) {
      int row = heart / HEARTS_IN_A_ROW;
      int inRow = Math.min(HEARTS_IN_A_ROW, count - row * HEARTS_IN_A_ROW);
      double x = X + 32 * (heart % HEARTS_IN_A_ROW - (inRow - 1) / 2.0);
      painter.centre(PowerUpArt.HEART, x, firstRow + 30 * row);
    }
  }

  private void paintBoost(Painter painter, Gauge gauge, double top) {
    PowerUp boost = gauge.boost();
    double left = gauge.steps() / BAR_STEPS_PER_SECOND;
    boolean cheat = gauge.cheat();
    boolean on = left > 0 || cheat;
    Pose pose = Pose.PLAIN.faded(on ? 1 : 0.45);
    painter.place(PLATE, LEFT, top);
    painter.centre(caption("rule." + Ids.of(boost.name()), 18, Palette.PAPER), X, top + 23);
    painter.centre(PowerUpArt.falling(boost), on ? X - 52 : X, top + 62, pose);
    if (left > 0) {
      figures.write(painter, texts.get("seconds", (int) Math.ceil(left)), X + 26, top + 62);
    } else if (cheat) {
      Art cheatOn = new Lettering(texts.get("cheat.on"), 20 * textScale, Palette.ALARM);
      painter.centre(cheatOn, X + 26, top + 62);
    }
    Rectangle2D filled =
        new Rectangle2D(0, 0, BAR_LENGTH * left / BreakoutTuning.secondsOf(boost), BAR_HEIGHT);
    painter.place(BAR.of(EMPTY), X - BAR_LENGTH / 2, top + 92);
    painter.placePart(BAR.of(RoomColours.of(boost)), X - BAR_LENGTH / 2, top + 92, filled);
  }

  /** Five power-ups have room only without their seconds. A cheat fills the bar. */
  private void paintSlimBoost(Painter painter, Gauge gauge, double top) {
    PowerUp boost = gauge.boost();
    double share =
        gauge.cheat() ? 1 : gauge.steps() / BAR_STEPS_PER_SECOND / BreakoutTuning.secondsOf(boost);
    String name = texts.get("rule." + Ids.of(boost.name()));
    double left = LEFT + 50;
    painter.place(SLIM_PLATE, LEFT, top);
    painter.centre(
        new PowerUpArt(boost, 40), LEFT + 26, top + 23.5, Pose.PLAIN.faded(share > 0 ? 1 : 0.4));
    painter.centre(
        new Lettering(name, Typeface.fitted(name, 16 * textScale, SLIM_BAR_LENGTH), Palette.PAPER),
        left + SLIM_BAR_LENGTH / 2,
        top + 17);
    painter.place(SLIM_BAR.of(EMPTY), left, top + 32);
    painter.placePart(
        SLIM_BAR.of(RoomColours.of(boost)),
        left,
        top + 32,
        new Rectangle2D(0, 0, SLIM_BAR_LENGTH * share, BAR_HEIGHT));
  }

  private Art nameOf(WallLevel level) {
    return Plate.caption(
        Rooms.name(level.course().setting(), texts), 24 * textScale, RoomColours.SUNSHINE);
  }

  private Art caption(String key, double size, Color colour) {
    return Plate.caption(texts.get(key), size * textScale, colour);
  }

  private static ArtFamily<Color> bars(double length, double height) {
    return new ArtFamily<>(
        length,
        height,
        (g, colour) ->
            Brush.rounded(
                g,
                0,
                0,
                length,
                height,
                height / 2,
                Brush.downward(Brush.lighter(colour, 0.15), colour)));
  }
}
