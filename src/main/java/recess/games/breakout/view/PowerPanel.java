package recess.games.breakout.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Field;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.Player;
import recess.games.breakout.rules.Tuning;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.paint.Palette;
import recess.text.Texts;

/** The right pier: the streak's meter, and the time bonus. */
final class PowerPanel {
  static final double X = Field.WIDTH - 14 - Plate.PANEL_WIDTH / 2;
  static final double BOLT_Y = 112;

  private static final double LEFT = X - Plate.PANEL_WIDTH / 2;
  private static final Art METER_PLATE = Plate.ofHeight(496);
  private static final Art CHARGED_PLATE = new Plate(Plate.PANEL_WIDTH, 496, Colours.GOLD);
  private static final Art BONUS_PLATE = Plate.ofHeight(84);

  /** One paddle hit. The cells grow wider and hotter towards the top. */
  private record Segment(int hit, boolean lit) implements Art {
    @Override
    public double width() {
      return 64 + 7.0 * hit;
    }

    @Override
    public double height() {
      return 24;
    }

    @Override
    public void paint(GraphicsContext g) {
      Color heat = Colours.GOLD.interpolate(Colours.EMBER, 0.8 * hit / Tuning.STREAK_HITS);
      if (lit) {
        Brush.rounded(g, 0, 0, width(), height(), 8, Brush.downward(Colours.lit(heat, 0.5), heat));
        Brush.rounded(g, 6, 3, width() - 12, 5, 2.5, Brush.faded(Color.WHITE, 0.4));
      } else {
        Brush.rounded(g, 0, 0, width(), height(), 8, Colours.shaded(heat, 0.68));
        Brush.rounded(g, 2, 2, width() - 4, height() - 4, 6, Palette.INK);
      }
    }
  }

  /** The lamp above the meter, which lights when the ball is charged. */
  record Bolt(boolean lit) implements Art {
    @Override
    public double width() {
      return 112;
    }

    @Override
    public double height() {
      return 112;
    }

    @Override
    public void paint(GraphicsContext g) {
      g.translate(56, 56);
      if (lit) {
        Brush.halo(g, 0, 0, 56, Colours.GOLD);
        Brush.star(g, 0, 0, 12, 54, 38, Colours.FLAME);
      }
      Color rim = lit ? Colours.SUNLIGHT : Colours.shaded(Colours.FLAME, 0.55);
      Brush.disc(g, 0, 0, 39, rim);
      Brush.disc(g, 0, 0, 36, lit ? Brush.downward(Colours.FLAME, Colours.EMBER) : Palette.INK);
      Brush.polygon(g, rim, 8, -29, -18, 5, -3, 5, -8, 29, 18, -7, 3, -7);
    }
  }

  private final Breakout game;
  private final Art heading;
  private final Art bonusHeading;

  /** The words under the meter, for each length of streak. */
  private final List<Art> counts = new ArrayList<>();

  PowerPanel(Breakout game, Texts texts) {
    this.game = game;
    heading = Plate.caption(texts.get("rule.power"), 24, Colours.SUNSHINE);
    bonusHeading = Plate.caption(texts.get("bonus.time"), 18, Palette.PAPER);
    for (int hits = 0; hits < Tuning.STREAK_HITS; hits++) {
      counts.add(Plate.caption(texts.get("streak", hits, Tuning.STREAK_HITS), 24, Palette.PAPER));
    }
    counts.add(Plate.caption(texts.get("streak.full"), 24, Palette.GOLD));
    counts.add(Plate.caption(texts.get("streak.charged"), 24, Palette.GOLD));
  }

  void paint(Painter painter) {
    Player player = game.player();
    painter.place(player.isCharged() ? CHARGED_PLATE : METER_PLATE, LEFT, 14);
    painter.centre(heading, X, 44);
    painter.centre(new Bolt(player.isCharged()), X, BOLT_Y);
    for (int hit = 1; hit <= Tuning.STREAK_HITS; hit++) {
      painter.centre(new Segment(hit, hit <= player.streak()), X, 468 - 29.0 * hit);
    }
    painter.centre(counts.get(player.streak()), X, 480);
    painter.place(BONUS_PLATE, LEFT, 526);
    painter.centre(bonusHeading, X, 549);
    Art bonus = new Lettering(String.valueOf(game.level().timeBonus()), 30, Palette.GOLD);
    painter.centre(bonus, X, 583);
  }
}
