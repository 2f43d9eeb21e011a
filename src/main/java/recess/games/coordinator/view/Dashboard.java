package recess.games.coordinator.view;

import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import recess.engine.Field;
import recess.engine.Ids;
import recess.games.coordinator.rules.Car;
import recess.games.coordinator.rules.Coordinator;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.Level;
import recess.games.coordinator.rules.Move;
import recess.games.coordinator.rules.Tuning;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.paint.Palette;
import recess.paint.Typeface;
import recess.play.ViewContext;
import recess.text.Texts;

/** The column beside a road: whose it is, its time off the road, and its keys. */
final class Dashboard {
  static final double WIDTH = 128;

  private static final double METER_TOP = 214;
  private static final double METER_WIDTH = 30;
  private static final double METER_HEIGHT = 310;

  /** The winning limit stands half way up the meter. */
  private static final double FULL_PERCENT = 2.0 * Tuning.WINNING_PERCENT;

  private static final double FIGURE_SIZE = 28;
  private static final double KEYS_Y = 576;
  private static final Art FILLING = Art.of(METER_WIDTH, METER_HEIGHT, Dashboard::paintFilling);

  private final Coordinator game;
  private final Panel panel;
  private final Car car;
  private final ViewContext context;
  private final double left;
  private final Art back = Art.of(WIDTH, Field.HEIGHT, this::paintBack);

  Dashboard(Coordinator game, Panel panel, ViewContext context) {
    this.game = game;
    this.panel = panel;
    this.car = panel.car();
    this.context = context;
    left = car.hand() == Hand.LEFT ? 0 : Field.WIDTH - WIDTH;
  }

  Stream<Art> artwork() {
    Stream<Art> digits = "0123456789".chars().mapToObj(Dashboard::glyph);
    return Stream.concat(digits, Stream.of(FILLING, key(-1, true), key(1, true)));
  }

  void notePress() {}

  void paint(Painter painter) {
    painter.place(back, left, 0);
    double middle = left + WIDTH / 2;
    painter.centre(new CarArt(car.hand(), panel.looksOff(), 0), middle, 86);
    if (game.level() != Level.SUDDEN_DEATH) {
      double percent = game.percentOff(car);
      paintFigure(painter, Percent.text(percent, context.texts()), middle, 150);
      double filled = METER_HEIGHT * Math.min(1, percent / FULL_PERCENT);
      Rectangle2D part = new Rectangle2D(0, METER_HEIGHT - filled, METER_WIDTH, filled);
      painter.placePart(FILLING, middle - METER_WIDTH / 2, METER_TOP, part);
    }
    for (int side = -1; side <= 1; side += 2) {
      painter.centre(key(side, car.direction() == side), middle + 26 * side, KEYS_Y);
    }
  }

  private Art key(int side, boolean down) {
    Move move = side < 0 ? car.hand().toLeft() : car.hand().toRight();
    return new KeyCap(context.keyName(move), car.hand(), down);
  }

  /** Sign by sign: a sprite for each new figure would be rendered many times a second. */
  private static void paintFigure(Painter painter, String figure, double middle, double y) {
    double x = middle - figure.chars().mapToDouble(Dashboard::advance).sum() / 2;
    for (int sign : figure.chars().toArray()) {
      painter.centre(glyph(sign), x + advance(sign) / 2, y);
      x += advance(sign);
    }
  }

  private static Art glyph(int sign) {
    return new Lettering(Character.toString(sign), FIGURE_SIZE, Palette.PAPER);
  }

  private static double advance(int sign) {
    return FIGURE_SIZE * (Character.isDigit(sign) ? 0.67 : sign == '%' ? 1.05 : 0.34);
  }

  private void paintBack(GraphicsContext g) {
    Texts texts = context.texts();
    Color colour = Colours.of(car.hand());
    Color tint = Colours.DASHBOARD.interpolate(colour, 0.16);
    Brush.rounded(
        g, 0, 0, WIDTH, Field.HEIGHT, 0, Brush.downward(tint, Colours.DASHBOARD, Palette.INK));
    Brush.rounded(g, car.hand() == Hand.LEFT ? WIDTH - 4 : 0, 0, 4, Field.HEIGHT, 0, colour);
    caption(g, texts.get("hand." + Ids.of(car.hand().name())), 28, 19, colour);
    if (game.level() == Level.SUDDEN_DEATH) {
      paintOneLife(g, texts);
    } else {
      caption(g, texts.get("dashboard.off"), 180, 15, Palette.PAPER);
      paintMeter(g, texts);
    }
  }

  private static void paintMeter(GraphicsContext g, Texts texts) {
    double x = (WIDTH - METER_WIDTH) / 2;
    Brush.rounded(
        g, x - 4, METER_TOP - 4, METER_WIDTH + 8, METER_HEIGHT + 8, 14, Colours.DASHBOARD_RIM);
    Brush.rounded(g, x, METER_TOP, METER_WIDTH, METER_HEIGHT, 10, Palette.INK);
    double limit = METER_TOP + METER_HEIGHT / 2;
    Brush.rounded(g, 12, limit - 1.5, WIDTH - 24, 3, 1.5, Palette.PAPER);
    String mark = texts.get("dashboard.limit", Tuning.WINNING_PERCENT);
    Brush.label(g, mark, 24, limit - 14, 15, Palette.PAPER);
  }

  private static void paintOneLife(GraphicsContext g, Texts texts) {
    double x = WIDTH / 2;
    Brush.halo(g, x, 300, 58, Brush.faded(Colours.DANGER, 0.6));
    Brush.disc(g, x - 15, 288, 19, Colours.DANGER);
    Brush.disc(g, x + 15, 288, 19, Colours.DANGER);
    Brush.polygon(g, Colours.DANGER, x - 29, 301, x, 288, x + 29, 301, x, 332);
    Brush.disc(g, x - 19, 282, 5, Colours.lighter(Colours.DANGER, 0.6));
    caption(g, texts.get("dashboard.one-life"), 360, 19, Palette.PAPER);
  }

  /** Shrinks words that are too long for the column. */
  private static void caption(GraphicsContext g, String text, double y, double size, Color colour) {
    double fit = Math.min(1, (WIDTH - 16) / Typeface.width(text, size));
    Brush.label(g, text, WIDTH / 2, y, size * fit, colour);
  }

  private static void paintFilling(GraphicsContext g) {
    Paint warning =
        Brush.downward(
            Colours.DANGER, Colours.DANGER, Colours.AUTUMN.crop(), Palette.GOLD, Colours.GOOD);
    Brush.rounded(g, 0, 0, METER_WIDTH, METER_HEIGHT, 10, warning);
  }

  /** A key, which sinks and is tinted with its hand's colour while it is down. */
  private record KeyCap(String name, Hand hand, boolean down) implements Art {
    @Override
    public double width() {
      return 46;
    }

    @Override
    public double height() {
      return 48;
    }

    @Override
    public void paint(GraphicsContext g) {
      double top = down ? 6 : 0;
      Brush.rounded(g, 0, 6, 46, 42, 10, Colours.darker(Colours.of(hand), 0.25));
      Brush.rounded(
          g, 0, top, 46, 42, 10, down ? Colours.lighter(Colours.of(hand), 0.55) : Palette.PAPER);
      Brush.label(g, name, 23, top + 21, 23, Palette.INK);
    }
  }
}
