package recess.games.breakout.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import recess.games.breakout.rules.Level;
import recess.games.breakout.rules.Reward;
import recess.games.breakout.rules.Tuning;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Palette;
import recess.paint.Typeface;
import recess.play.Figure;
import recess.text.Texts;

/** The sign that greets a breakthrough, and adds up what it was worth. */
record RewardCard(String heading, List<Figure> lines) implements Art {
  static RewardCard of(Level level, Texts texts) {
    Reward reward = level.reward();
    return new RewardCard(
        texts.get(level.number() == Tuning.LEVELS ? "news.free" : "news.through"),
        List.of(
            new Figure(texts.get("bonus.rubble"), texts.get("gain", reward.rubble())),
            new Figure(texts.get("bonus.level"), texts.get("gain", reward.levelBonus())),
            new Figure(texts.get("bonus.time"), texts.get("gain", reward.timeBonus()))));
  }

  @Override
  public double width() {
    return Math.max(420, Typeface.width(heading, 44) + 60);
  }

  @Override
  public double height() {
    return 200;
  }

  @Override
  public void paint(GraphicsContext g) {
    new Plate(width(), height(), Colours.GOLD).paint(g);
    Brush.label(g, heading, width() / 2, 44, 44, Colours.SUNSHINE);
    g.setFont(Typeface.bold(22));
    double y = 100;
    for (Figure line : lines) {
      g.setTextAlign(TextAlignment.LEFT);
      g.setFill(Palette.PAPER);
      g.fillText(line.label(), 44, y);
      g.setTextAlign(TextAlignment.RIGHT);
      g.setFill(Palette.GOLD);
      g.fillText(line.value(), width() - 44, y);
      y += 33;
    }
  }
}
