package recess.games.breakout.view;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import recess.engine.Field;
import recess.games.breakout.rules.Cell;
import recess.games.breakout.rules.Tuning;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Painter;
import recess.paint.Pose;

/**
 * The place where the ball broke through. Sunlight pours in, and the wall falls outward from it.
 */
record Breach(double x, double born, Art card) {
  private static final Art SUNBURST = Art.of(560, 420, Breach::paintSunburst);

  private static final double COLLAPSE_SPEED = 1500;
  private static final double GRAVITY = 2200;
  private static final double GLARE_SECONDS = 1.4;
  private static final double CARD_DELAY = 0.25;
  private static final double FADE_IN_SECONDS = 0.15;

  /** How far a block has fallen. */
  double fall(Cell cell, double now) {
    double delay = Math.hypot(cell.x() - x, cell.y() - Tuning.FAR_WALL) / COLLAPSE_SPEED;
    double age = Math.max(0, now - born - delay);
    return GRAVITY * age * age / 2;
  }

  void paint(Painter painter, double now) {
    double age = now - born;
    double glare = Math.min(age / FADE_IN_SECONDS, 2 * (1 - age / GLARE_SECONDS));
    painter.centre(SUNBURST, x, Tuning.FAR_WALL, Pose.PLAIN.faded(glare));
    painter.centre(
        card, Field.WIDTH / 2, 430, Pose.PLAIN.faded((age - CARD_DELAY) / FADE_IN_SECONDS));
  }

  private static void paintSunburst(GraphicsContext g) {
    g.translate(280, 210);
    g.scale(1, 0.75);
    Paint light =
        Brush.outward(Color.WHITE, Brush.faded(Colours.GOLD, 0.7), Brush.faded(Colours.GOLD, 0));
    Brush.star(g, 0, 0, 16, 280, 70, light);
    Brush.halo(g, 0, 0, 170, Color.WHITE);
  }
}
