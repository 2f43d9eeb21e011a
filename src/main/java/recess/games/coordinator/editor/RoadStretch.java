package recess.games.coordinator.editor;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import recess.games.coordinator.art.CarArt;
import recess.games.coordinator.art.Chequers;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.art.Tarmac;
import recess.games.coordinator.art.ThingArt;
import recess.games.coordinator.art.Water;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;
import recess.player.Sight;

/**
 * The rows of one land that are in sight, drawn as the game draws them, but shorter.
 *
 * @param far the distance at the top
 */
record RoadStretch(RoadPlan plan, Hand hand, double length, double far, int rows) implements Art {
  private static final double SQUEEZE = RoadSquares.SIDE / RoadSquares.ROW;
  private static final double THING_SIZE = 50;

  @Override
  public double width() {
    return CoordinatorTuning.LAND_WIDTH;
  }

  @Override
  public double height() {
    return rows * RoadSquares.SIDE;
  }

  @Override
  public void paint(GraphicsContext g) {
    Road road = Road.of(plan, length);
    RoadColours.Season season = RoadColours.seasonOf(plan.land());
    paintGrass(g, season);
    g.translate(width() / 2, 0);
    paintZones(RoadZone.Kind.BRIDGE, area -> new Water(area, season, Sight.USUAL).paint(g));
    g.save();
    g.scale(1, SQUEEZE);
    new Tarmac(road, hand, far, rows * RoadSquares.ROW, Sight.USUAL, true).paint(g);
    g.restore();
    paintZones(RoadZone.Kind.RIVER, area -> new Water(area, season, Sight.USUAL).paint(g));
    paintZones(
        RoadZone.Kind.NIGHT,
        area ->
            Brush.rect(
                g,
                area.getMinX(),
                area.getMinY(),
                area.getWidth(),
                area.getHeight(),
                Brush.faded(RoadColours.NIGHT, 0.6)));
    for (double line : List.of(0.0, length)) {
      new Chequers(road.widthAt(line), hand).paintAt(g, 0, yOf(line), 1);
    }
    CarArt.of(hand, 0).paintAt(g, 0, yOf(RoadSquares.ROW / 2), 0.8);
    for (RoadPlan.Bend bend : plan.bends()) {
      Brush.disc(g, bend.x(), yOf(bend.at()), 9, Palette.INK);
      Brush.disc(g, bend.x(), yOf(bend.at()), 6, Palette.PAPER);
    }
    for (RoadThing thing : plan.things()) {
      Art art =
          new ThingArt(thing.kind(), thing.kind() == RoadThing.Kind.SHEEP ? thing.heading() : 0);
      if (Math.abs(yOf(thing.at()) - height() / 2) < height() / 2 + THING_SIZE) {
        art.paintAt(
            g,
            road.centreAt(thing.at()) + thing.side(),
            yOf(thing.at()),
            Math.min(0.85, THING_SIZE / art.width()));
      }
    }
    Brush.rect(g, hand == Hand.LEFT ? width() / 2 - 2 : -width() / 2, 0, 2, height(), Palette.INK);
  }

  /** Chequered, to show the squares. They move with the road. */
  private void paintGrass(GraphicsContext g, RoadColours.Season season) {
    Brush.rect(g, 0, 0, width(), height(), season.grass());
    int shift = (int) (far / RoadSquares.ROW) % 2;
    Brush.chequers(
        g,
        0,
        -shift * RoadSquares.SIDE,
        RoadSquares.COLUMNS_A_LAND,
        rows + 1,
        RoadSquares.SIDE,
        RoadColours.darker(season.grass(), 0.07));
  }

  private void paintZones(RoadZone.Kind kind, Consumer<Rectangle2D> painter) {
    plan.zones().stream()
        .filter(zone -> zone.kind() == kind && zone.touches(far - rows * RoadSquares.ROW, far))
        .forEach(
            zone ->
                painter.accept(
                    new Rectangle2D(
                        -width() / 2,
                        yOf(zone.to()),
                        width(),
                        SQUEEZE * (zone.to() - zone.from()))));
  }

  private double yOf(double distance) {
    return SQUEEZE * (far - distance);
  }
}
