package recess.games.coordinator.view;

import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import recess.engine.Field;
import recess.engine.Maths;
import recess.engine.Rng;
import recess.game.ViewContext;
import recess.games.coordinator.art.CarArt;
import recess.games.coordinator.art.Chequers;
import recess.games.coordinator.art.HeadingArt;
import recess.games.coordinator.art.PlayerBadge;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.art.RoadsideArt;
import recess.games.coordinator.art.RoadsidePlacer;
import recess.games.coordinator.art.RoadsideProp;
import recess.games.coordinator.art.Tarmac;
import recess.games.coordinator.art.Vehicle;
import recess.games.coordinator.art.Water;
import recess.games.coordinator.rules.Car;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Drive;
import recess.games.coordinator.rules.RallyRoute;
import recess.games.coordinator.rules.RoadRally;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Quality;
import recess.graphics.art.Sprites;
import recess.graphics.surface.Effects;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Pose;
import recess.player.Sight;

/** One car's part of the field: its land, its road and the car itself. */
final class RoadView {
  private static final int KEY_LEAN = 20;
  private static final int ZIGZAG_LEAN = 30;
  private static final int LEAN_STEP = 5;
  private static final double LEAN_SECONDS = 0.09;

  /** Even a brush with the grass can be seen, and a car on the kerb does not flicker. */
  private static final double SHORTEST_SLIP_SECONDS = 0.34;

  private static final double MOWN_BAND = 96;

  /** Bands that only touched would show a seam between two rows of pixels. */
  private static final double BAND_OVERLAP = 2;

  /** A prop that was rounded onto a dashboard's first pixel would have all of it repainted. */
  private static final double INSET = 1;

  /**
   * With reduced motion or on a slow machine, the many props that are narrower than this are left
   * out.
   */
  private static final double LANDMARK_WIDTH = 100;

  /** Scenery is placed this much road at a time, out of sight. */
  private static final double SCENERY_BATCH = RallyRoute.LAID_AHEAD / 2;

  /** How much larger a car looks at the top of a jump. */
  private static final double JUMP_GROWTH = 0.55;

  private static final double BADGE_BEHIND = 48;

  private static final Art SHADOW =
      Art.of(52, 60, g -> Brush.oval(g, 0, 0, 52, 60, RoadColours.SHADOW));

  private static final Paint MUD =
      Brush.outward(RoadColours.WOOD, RoadColours.WOOD, Brush.faded(RoadColours.WOOD, 0));
  static final Art DIRT = Art.of(13, 13, g -> Brush.oval(g, 0, 0, 13, 13, MUD));

  private final Car car;
  private final Drive game;
  private final Vehicle vehicle;
  private final Sight sight;
  private final boolean oneSwitch;
  private final Rectangle2D area;
  private final double middle;
  private final DoubleFunction<RoadColours.Season> seasonAt;
  private final RoadsidePlacer propPlacer;
  private final Tracks tracks;
  private double sceneryEnds;
  private double lean;
  private double slipShownFor = SHORTEST_SLIP_SECONDS;

  RoadView(Car car, Drive game, ViewContext context, DoubleFunction<RoadColours.Season> seasonAt) {
    this.car = car;
    this.game = game;
    this.seasonAt = seasonAt;
    sight = context.sight();
    vehicle = Vehicle.ofSkin(context.skin());
    oneSwitch = car.steering().oneSwitch();
    middle = game.middleOf(car);
    double width = CoordinatorTuning.LAND_WIDTH;
    area =
        game.cars().size() == 1 && context.width() == Field.WIDTH
            ? new Rectangle2D(
                RouteMap.WIDTH, 0, Field.WIDTH - Dashboard.WIDTH - RouteMap.WIDTH, Field.HEIGHT)
            : new Rectangle2D(middle - width / 2, 0, width, Field.HEIGHT);
    tracks = new Tracks(car, middle);
    // Seeded by the road, so that the same round always looks the same.
    long seed =
        Double.doubleToLongBits(car.road().centreAt(SCENERY_BATCH))
            ^ Double.doubleToLongBits(middle);
    propPlacer = new RoadsidePlacer(car.road(), seasonAt, new Rng(seed));
    sceneryEnds = game.distance() - Field.HEIGHT;
    placeScenery(game.distance());
    lean = mostLean() * car.direction();
  }

  /** The part of the field that it fills. */
  Rectangle2D area() {
    return area;
  }

  /** The car as it looks now, standing straight or leaning. */
  Art carArt(int degrees) {
    return new CarArt(vehicle, car.hand(), looksOff(), degrees);
  }

  Car car() {
    return car;
  }

  double middle() {
    return middle;
  }

  /** Where the car is on the field, between the previous tick and the latest. */
  double carXAt(double blend) {
    return middle + car.xAt(blend);
  }

  void plan(Sprites sprites) {
    for (int degrees = -mostLean(); degrees <= mostLean(); degrees += LEAN_STEP) {
      CarArt art = new CarArt(vehicle, car.hand(), false, degrees);
      sprites.plan(art, art.slipped());
    }
    game.lines().forEach(line -> sprites.plan(chequersAt(line)));
    sprites.plan(DIRT, SHADOW);
    planScenery(sprites, game.distance());
    if (oneSwitch) {
      sprites.plan(HeadingArt.TOWARDS.of(-1), HeadingArt.TOWARDS.of(1));
    }
  }

  /** Plans the props of the country that lies at a distance. */
  void planScenery(Sprites sprites, double distance) {
    RoadColours.Season season = seasonAt.apply(distance);
    Stream.of(RoadsideProp.values())
        .filter(prop -> prop.belongsIn(season))
        .forEach(prop -> sprites.plan(new RoadsideArt(prop, season)));
  }

  /** Keeps up with the car, once a frame. */
  void follow(double blend, double distance, double seconds) {
    slipShownFor += seconds;
    placeScenery(game.distance());
    tracks.extend(car.xAt(blend), distance);
    lean = Maths.approach(lean, mostLean() * car.direction(), mostLean() * seconds / LEAN_SECONDS);
  }

  boolean looksOff() {
    return car.isOff() || slipShownFor < SHORTEST_SLIP_SECONDS;
  }

  /** The car has left the road, and throws up dirt or whatever else is beside it. */
  void slip(Effects effects, Art spray) {
    if (slipShownFor >= SHORTEST_SLIP_SECONDS) {
      slipShownFor = 0;
    }
    effects.burst(spray, carXAt(1), CoordinatorTuning.SIGHT, 12, 340);
  }

  /** Paints the land as it lies when the car has come a distance. */
  void paintLand(Painter painter, double distance) {
    double far = distance + CoordinatorTuning.SIGHT;
    painter.sketch(area, g -> paintGrass(g, far));
    boolean onlyLandmarks = sight.reducedMotion() || painter.quality() != Quality.FULL;
    for (RoadsidePlacer.Placed placed : propPlacer.between(far - Field.HEIGHT, far)) {
      if (onlyLandmarks && placed.art().width() < LANDMARK_WIDTH) {
        continue;
      }
      double left = middle + placed.ground().getMinX();
      Rectangle2D inArea =
          new Rectangle2D(
              area.getMinX() + INSET - left, 0, area.getWidth() - 2 * INSET, placed.art().height());
      painter.placePart(placed.art(), left, far - placed.ground().getMaxY(), inArea);
    }
    paintWater(painter, RoadZone.Kind.BRIDGE, far);
    paintRoad(painter, far);
    for (double line : game.lines()) {
      if (Math.abs(line - distance) < Field.HEIGHT) {
        painter.centre(chequersAt(line), middle + car.road().centreAt(line), far - line);
      }
    }
    tracks.paint(painter, far);
    paintWater(painter, RoadZone.Kind.RIVER, far);
  }

  void paintCar(Painter painter, double blend, double y) {
    int degrees = LEAN_STEP * (int) Math.round(lean / LEAN_STEP);

    double x = carXAt(blend);
    if (oneSwitch) {
      Art heading = HeadingArt.TOWARDS.of(car.direction());
      painter.centre(heading, x, y - heading.height() / 2);
    }
    double flight = car.flightAt(game.distanceAt(blend));
    double height = 4 * flight * (1 - flight);
    if (height > 0) {
      painter.centre(SHADOW, x + 26 * height, y + 34 * height);
    }
    painter.centre(carArt(degrees), x, y, Pose.PLAIN.scaled(1 + JUMP_GROWTH * height));
    if (car.steering().isTogether()) {
      painter.centre(new PlayerBadge(car.hand()), x, y + BADGE_BEHIND);
    }
  }

  private int mostLean() {
    return oneSwitch ? ZIGZAG_LEAN : KEY_LEAN;
  }

  /** Mown bands, in plain fills: without a GPU they cost far less than a picture of grass. */
  private void paintGrass(GraphicsContext g, double far) {
    boolean light = true;
    for (double y = far % (2 * MOWN_BAND) - 2 * MOWN_BAND; y < Field.HEIGHT; y += MOWN_BAND) {
      Color grass =
          sight.highContrast() ? Color.BLACK : seasonAt.apply(far - y - MOWN_BAND / 2).grass();
      boolean mown = light && !sight.highContrast() && !sight.reducedMotion();
      Brush.rect(
          g,
          area.getMinX(),
          y,
          area.getWidth(),
          MOWN_BAND + BAND_OVERLAP,
          mown ? Brush.lighter(grass, 0.09) : grass);
      light = !light;
    }
  }

  private void paintRoad(Painter painter, double far) {
    Tarmac tarmac =
        new Tarmac(car.road(), car.hand(), far, Field.HEIGHT, sight, game instanceof RoadRally);
    painter.shift(middle, 0);
    painter.sketch(tarmac.bounds(), tarmac::paint);
    painter.shift(0, 0);
  }

  private void paintWater(Painter painter, RoadZone.Kind kind, double far) {
    for (RoadZone zone : car.road().zones()) {
      if (zone.kind() == kind && zone.touches(far - Field.HEIGHT, far)) {
        Rectangle2D water =
            new Rectangle2D(
                area.getMinX(), far - zone.to(), area.getWidth(), zone.to() - zone.from());
        painter.sketch(water, new Water(water, seasonAt.apply(zone.from()), sight)::paint);
      }
    }
  }

  private void placeScenery(double distance) {
    while (sceneryEnds < distance + Field.HEIGHT) {
      propPlacer.forgetBefore(distance - Field.HEIGHT);
      propPlacer.fill(
          new Rectangle2D(area.getMinX() - middle, sceneryEnds, area.getWidth(), SCENERY_BATCH));
      sceneryEnds += SCENERY_BATCH;
    }
  }

  private Art chequersAt(double line) {
    return new Chequers(car.road().widthAt(line), car.hand());
  }
}
