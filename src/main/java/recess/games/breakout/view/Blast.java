package recess.games.breakout.view;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Maths;
import recess.engine.Rng;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Painter;
import recess.paint.Pose;

/** A POWER HIT's explosion: one fireball that swells and fades, inside a shock wave. */
record Blast(double x, double y, double born) {
  static final Art FIREBALL = Art.of(400, 300, Blast::paintFireball);
  static final Art SHOCK_WAVE = Art.of(400, 280, Blast::paintShockWave);
  static final Art SMOKE =
      Art.of(72, 72, g -> Brush.halo(g, 36, 36, 36, Colours.lit(Colours.STONE, 0.35)));

  private static final double FIRE_SECONDS = 0.65;
  private static final double SWELL_SECONDS = 0.14;
  private static final double WAVE_SECONDS = 0.45;

  void paint(Painter painter, double now) {
    double age = now - born;
    double size = Maths.lerp(0.35, 1, Math.min(1, age / SWELL_SECONDS));
    painter.centre(FIREBALL, x, y, Pose.PLAIN.scaled(size).faded(2 * (1 - age / FIRE_SECONDS)));
    double spread = age / WAVE_SECONDS;
    painter.centre(
        SHOCK_WAVE, x, y, Pose.PLAIN.scaled(0.3 + 1.4 * Math.sqrt(spread)).faded(2 - 2 * spread));
  }

  private static void paintFireball(GraphicsContext g) {
    g.translate(200, 150);
    g.scale(1, 0.75);
    Brush.halo(g, 0, 0, 200, Colours.FLAME);
    Rng rng = new Rng(3);
    paintSpikes(g, rng, 198, Colours.shaded(Colours.EMBER, 0.15));
    paintSpikes(g, rng, 165, Colours.FLAME);
    paintSpikes(g, rng, 126, Colours.GOLD);
    paintSpikes(g, rng, 84, Colours.SUNLIGHT);
    Brush.halo(g, 0, 0, 90, Color.WHITE);
  }

  private static void paintSpikes(GraphicsContext g, Rng rng, double reach, Color colour) {
    int corners = 30;
    double[] outline = new double[2 * corners];
    for (int i = 0; i < corners; i++) {
      double radius = reach * (i % 2 == 0 ? rng.between(0.78, 1) : rng.between(0.52, 0.62));
      outline[2 * i] = radius * Math.cos(2 * Math.PI * i / corners);
      outline[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / corners);
    }
    Brush.polygon(g, colour, outline);
  }

  private static void paintShockWave(GraphicsContext g) {
    for (int ring = 0; ring < 6; ring++) {
      double inset = 3 + 4.0 * ring;
      g.setStroke(Brush.faded(Colours.SUNLIGHT, 0.9 / (1 + ring * ring)));
      g.setLineWidth(4);
      g.strokeOval(inset, inset, 400 - 2 * inset, 280 - 2 * inset);
    }
  }
}
