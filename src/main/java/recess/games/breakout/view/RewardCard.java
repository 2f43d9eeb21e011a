package recess.games.breakout.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import recess.engine.Field;
import recess.engine.Mode;
import recess.games.breakout.art.Plate;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutTuning;
import recess.games.breakout.rules.WallLevel;
import recess.games.breakout.rules.wall.Reward;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;
import recess.graphics.art.Sprites;
import recess.graphics.art.Typeface;
import recess.graphics.surface.Glyphs;
import recess.graphics.surface.Painter;
import recess.text.Texts;

/** The sign that greets a breakthrough, and adds up what it was worth. */
final class RewardCard {
  private static final double MIDDLE_Y = 430;

  private static final double MARGIN = 44;
  private static final double FIRST_LINE = 100;
  private static final double LINE = 33;
  private static final double TEXT_SIZE = 22;

  /** The card without its figures, so that it can be rendered before they are known. */
  private record Blank(String heading, List<String> labels, double width, double height)
      implements Art {

    @Override
    public void paint(GraphicsContext g) {
      new Plate(width, height, RoomColours.GOLD).paint(g);
      Brush.label(g, heading, width / 2, 44, 44, RoomColours.SUNSHINE);
      g.setFont(Typeface.bold(TEXT_SIZE));
      g.setTextAlign(TextAlignment.LEFT);
      g.setFill(Palette.PAPER);
      for (int line = 0; line < labels.size(); line++) {
        g.fillText(labels.get(line), MARGIN, FIRST_LINE + line * LINE);
      }
    }
  }

  private final Breakout game;
  private final int lines;
  private final Texts texts;
  private final double scale;
  private final Art blank;
  private final Glyphs figures;

  RewardCard(Breakout game, WallLevel level, Texts texts, double textScale) {
    this.game = game;
    this.texts = texts;
    scale = textScale;
    boolean classic = game.isClassic();
    String heading =
        texts.get(
            classic && level.number() == BreakoutTuning.LEVELS ? "news.free" : "news.through");
    List<String> labels = labels(game.mode()).stream().map(texts::get).toList();
    lines = labels.size();
    double width = Math.max(classic ? 420 : 480, Typeface.width(heading, 44) + 60);
    blank = new Blank(heading, labels, width, FIRST_LINE + lines * LINE).enlarged(scale);
    figures =
        Glyphs.like(texts.get("gain", BreakoutTuning.STAGE_BONUS), TEXT_SIZE * scale, Palette.GOLD);
  }

  private static List<String> labels(Mode mode) {
    if (mode.hasTourRules()) {
      return List.of("bonus.rubble", "bonus.through", "bonus.time", "bonus.lives");
    }
    return Breakout.hasWaves(mode)
        ? List.of("bonus.rubble", "bonus.through", "bonus.time", "bonus.clean")
        : List.of("bonus.rubble", "bonus.level", "bonus.time");
  }

  void plan(Sprites sprites) {
    sprites.plan(blank, figures);
  }

  void paint(Painter painter) {
    painter.centre(blank, Field.WIDTH / 2, MIDDLE_Y);
    Reward reward = game.lastReward();
    double right = (Field.WIDTH + blank.width()) / 2 - MARGIN * scale;
    double y = MIDDLE_Y + FIRST_LINE * scale - blank.height() / 2;
    for (int points :
        List.of(reward.rubble(), reward.levelBonus(), reward.timeBonus(), reward.careBonus())
            .subList(0, lines)) {
      String gain = texts.get("gain", points);
      figures.write(painter, gain, right - figures.widthOf(gain) / 2, y);
      y += LINE * scale;
    }
  }
}
