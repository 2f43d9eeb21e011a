package recess.graphics.surface;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;
import recess.engine.Field;
import recess.engine.Maths;
import recess.graphics.art.Art;
import recess.graphics.art.Quality;
import recess.player.Sight;

/**
 * Particles, rising scores, banners and the shake, the same for every game. With reduced motion,
 * nothing flies or shakes, and scores and banners only fade.
 */
public final class Effects {
  private static final int MOST_PARTICLES = 400;
  private static final double GRAVITY = 900;
  private static final double RISE_SPEED = 70;
  private static final double RISE_SECONDS = 0.9;
  private static final double BANNER_SECONDS = 1.5;
  private static final double BANNER_HEIGHT = 0.3 * Field.HEIGHT;
  private static final double POP_SECONDS = 0.12;
  private static final double SHAKE_SECONDS = 0.25;

  /** Something thrown at the time {@code born}. Where it is now follows from its age. */
  private record Particle(
      Art art, double x, double y, Point2D velocity, double gravity, double born, double life) {
    void paint(Painter painter, double now) {
      double age = now - born;
      double across = x + velocity.getX() * age;
      double down = y + velocity.getY() * age + gravity * age * age / 2;
      painter.centre(art, across, down, Pose.PLAIN.faded(2.5 * (1 - age / life)));
    }
  }

  // Looks never draw from the rules' generator, or drawing would change a result.
  // With a seed of their own, the same frames give the same picture.
  private final Random random = new Random(1);
  private final Deque<Particle> particles = new ArrayDeque<>();
  private final Sight sight;
  private final Supplier<Quality> quality;
  private double now;
  private @Nullable Art banner;
  private double bannerShown;
  private double shakeEnds;
  private double shakeStrength;

  /** With every particle, however slow the machine. */
  public Effects(Sight sight) {
    this(sight, () -> Quality.FULL);
  }

  public Effects(Sight sight, Supplier<Quality> quality) {
    this.sight = sight;
    this.quality = quality;
  }

  public void advance(double seconds) {
    now += seconds;
    particles.removeIf(particle -> now >= particle.born() + particle.life());
  }

  /** Throws copies of a small piece of art in all directions, at up to the given speed. */
  public void burst(Art piece, double x, double y, int count, double speed) {
    for (int i = 0; i < count * quality.get().particles() && !sight.reducedMotion(); i++) {
      double angle = random.nextDouble(2 * Math.PI);
      Point2D velocity =
          new Point2D(Math.cos(angle), Math.sin(angle) - 0.6)
              .multiply(speed * random.nextDouble(0.35, 1));
      add(new Particle(piece, x, y, velocity, GRAVITY, now, random.nextDouble(0.4, 0.8)));
    }
  }

  /** Lets art, such as the points just won, float upward and fade. */
  public void rise(Art art, double x, double y) {
    Point2D velocity = new Point2D(0, sight.reducedMotion() ? 0 : -RISE_SPEED);
    add(new Particle(art.enlarged(sight.textScale()), x, y, velocity, 0, now, RISE_SECONDS));
  }

  /** Lets art, such as steam or dust, float at a steady velocity and fade. */
  public void drift(Art art, double x, double y, Point2D velocity, double seconds) {
    if (!sight.reducedMotion()) {
      add(new Particle(art, x, y, velocity, 0, now, seconds));
    }
  }

  /** Shows big news across the field for a moment, in place of any earlier news. */
  public void announce(Art news) {
    banner = news.enlarged(sight.textScale());
    bannerShown = now;
  }

  public void shake(double strength) {
    shakeStrength = sight.reducedMotion() ? 0 : strength;
    shakeEnds = now + SHAKE_SECONDS;
  }

  /** Call this before drawing whatever should shake. */
  public void applyShake(Painter painter) {
    double size = shakeStrength * Math.max(0, shakeEnds - now) / SHAKE_SECONDS;
    painter.shift(size * Math.sin(now * 90), size * Math.cos(now * 70));
  }

  /** Call this last: effects lie on top, and do not shake. */
  public void paint(Painter painter) {
    painter.shift(0, 0);
    particles.forEach(particle -> particle.paint(painter, now));
    double age = now - bannerShown;
    if (banner != null && age < BANNER_SECONDS) {
      double size = sight.reducedMotion() ? 1 : Maths.lerp(0.6, 1, Math.min(1, age / POP_SECONDS));
      Pose pose = Pose.PLAIN.scaled(size).faded(4 * (1 - age / BANNER_SECONDS));
      painter.centre(banner, Field.WIDTH / 2, BANNER_HEIGHT, pose);
    }
  }

  private void add(Particle particle) {
    if (particles.size() == MOST_PARTICLES) {
      particles.removeFirst();
    }
    particles.addLast(particle);
  }
}
