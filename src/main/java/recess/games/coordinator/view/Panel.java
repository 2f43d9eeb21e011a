package recess.games.coordinator.view;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import recess.engine.Field;
import recess.engine.Maths;
import recess.engine.Rng;
import recess.games.coordinator.rules.Car;
import recess.games.coordinator.rules.Level;
import recess.games.coordinator.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Painter;

/** One car's part of the field: its land, its road and the car itself. */
final class Panel {
  private static final int MOST_LEAN = 20;
  private static final int LEAN_STEP = 5;
  private static final double LEAN_PER_SECOND = 220;

  /** Even a brush with the grass can be seen, and a car on the kerb does not flicker. */
  private static final double SHORTEST_SLIP_SECONDS = 0.34;

  private static final double MOWN_BAND = 96;

  /** Bands that only touched would show a seam between two rows of pixels. */
  private static final double BAND_OVERLAP = 2;

  /** A prop that was rounded onto a dashboard's first pixel would have all of it repainted. */
  private static final double INSET = 1;

  private static final Art DIRT = new Puff(Colours.WOOD, 13);

  private final Car car;
  private final Level level;
  private final Rectangle2D area;
  private final double middle;
  private final Colours.Season season;
  private final Scenery scenery;
  private final Tracks tracks;
  private double lean;
  private double slipShownFor = SHORTEST_SLIP_SECONDS;

  /** The road swings about {@code middle}. That and the area are places on the field. */
  Panel(Car car, Level level, Rectangle2D area, double middle) {
    this.car = car;
    this.level = level;
    this.area = area;
    this.middle = middle;
    tracks = new Tracks(car, middle);
    season = Colours.seasonOf(level, car.hand());
    double length = level.finishLine() + 2 * Field.HEIGHT;
    Rectangle2D land =
        new Rectangle2D(area.getMinX() - middle, -Field.HEIGHT, area.getWidth(), length);
    // Seeded by the road, so that the same round always looks the same.
    Rng rng = new Rng(Double.doubleToLongBits(car.road().centreAt(level.finishLine())));
    scenery = new Scenery(car.road(), land, rng);
  }

  Car car() {
    return car;
  }

  double middle() {
    return middle;
  }

  /** Where the car is on the field. */
  double carX() {
    return middle + car.x();
  }

  Stream<Art> artwork() {
    Stream<Art> props = Stream.of(Prop.values()).map(prop -> new PropArt(prop, season));
    Stream<Art> cars =
        IntStream.iterate(
                -MOST_LEAN, degrees -> degrees <= MOST_LEAN, degrees -> degrees + LEAN_STEP)
            .mapToObj(degrees -> new CarArt(car.hand(), false, degrees));
    Stream<Art> others = Stream.of(CarArt.slipped(car.hand()), chequers(), DIRT);
    return Stream.of(props, cars, others).flatMap(art -> art);
  }

  /** Keeps up with the car, once a frame. */
  void follow(double blend, double distance, double seconds) {
    slipShownFor += seconds;
    tracks.extend(car.xAt(blend), distance);
    lean = Maths.approach(lean, MOST_LEAN * car.direction(), LEAN_PER_SECOND * seconds);
  }

  boolean looksOff() {
    return car.isOff() || slipShownFor < SHORTEST_SLIP_SECONDS;
  }

  void slip(Effects effects) {
    if (slipShownFor >= SHORTEST_SLIP_SECONDS) {
      slipShownFor = 0;
    }
    effects.shake(4);
    effects.burst(DIRT, carX(), Tuning.SIGHT, 10, 260);
  }

  /** Paints the land as it lies when the car has come a distance. */
  void paintLand(Painter painter, double distance) {
    double far = distance + Tuning.SIGHT;
    painter.sketch(area, g -> paintGrass(g, far));
    for (Scenery.Placed placed : scenery.between(far - Field.HEIGHT, far)) {
      double left = middle + placed.ground().getMinX();
      Rectangle2D inPanel =
          new Rectangle2D(
              area.getMinX() + INSET - left, 0, area.getWidth() - 2 * INSET, placed.prop().height);
      painter.placePart(
          new PropArt(placed.prop(), season), left, far - placed.ground().getMaxY(), inPanel);
    }
    paintRoad(painter, far);
    for (double line : new double[] {level.startLine(), level.finishLine()}) {
      painter.centre(chequers(), middle + car.road().centreAt(line), far - line);
    }
    tracks.paint(painter, far);
  }

  void paintCar(Painter painter, double blend, double y) {
    int degrees = LEAN_STEP * (int) Math.round(lean / LEAN_STEP);
    Art art = looksOff() ? CarArt.slipped(car.hand()) : new CarArt(car.hand(), false, degrees);
    painter.centre(art, middle + car.xAt(blend), y);
  }

  /** Mown bands, in plain fills: without a GPU they cost far less than a picture of grass. */
  private void paintGrass(GraphicsContext g, double far) {
    boolean light = true;
    for (double y = far % (2 * MOWN_BAND) - 2 * MOWN_BAND; y < Field.HEIGHT; y += MOWN_BAND) {
      g.setFill(light ? Colours.lighter(season.grass(), 0.09) : season.grass());
      g.fillRect(area.getMinX(), y, area.getWidth(), MOWN_BAND + BAND_OVERLAP);
      light = !light;
    }
  }

  private void paintRoad(Painter painter, double far) {
    Tarmac tarmac = new Tarmac(car.road(), car.hand(), far, Field.HEIGHT);
    painter.shift(middle, 0);
    painter.sketch(tarmac.bounds(), tarmac::paint);
    painter.shift(0, 0);
  }

  private Art chequers() {
    return new Chequers(car.road().width(), car.hand());
  }
}
