package recess.games.coordinator.editor;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Maths;
import recess.game.editor.CoursePicture;
import recess.games.coordinator.art.CarArt;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.art.ThingArt;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RoadPlan;
import recess.games.coordinator.rules.course.RoadThing;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;

/** Both roads from left to right, for the gallery. */
record RoadMap(RallyCourse course) implements CoursePicture {
  private static final int PIECES = 160;
  private static final int TREES = 17;
  private static final double MARGIN = 22;

  /** The length is drawn much shorter than the width, which would make every bend a spike. */
  private static final double SQUEEZE = 0.72;

  @Override
  public void paint(GraphicsContext g) {
    paint(g, Hand.LEFT);
    g.translate(0, height() / 2);
    paint(g, Hand.RIGHT);
    Brush.rect(g, 0, -1, width(), 2, Palette.INK);
  }

  private void paint(GraphicsContext g, Hand hand) {
    RoadPlan plan = hand.roadIn(course);
    Road road = Road.of(plan, course.length());
    RoadColours.Season season = RoadColours.seasonOf(plan.land());
    Brush.rect(g, 0, 0, width(), height() / 2, season.grass());
    paintTrees(g, season);
    paintZones(g, plan, RoadZone.Kind.BRIDGE, season.water());
    paintLanes(g, road, 0, course.length(), 8, RoadColours.of(hand));
    paintLanes(g, road, 0, course.length(), -2, RoadColours.ASPHALT);
    for (RoadZone zone : plan.zones()) {
      if (zone.kind() == RoadZone.Kind.ICE || zone.kind() == RoadZone.Kind.BRIDGE) {
        paintLanes(
            g,
            road,
            zone.from(),
            zone.to(),
            -2,
            zone.isWater() ? RoadColours.PLANKS : RoadColours.ICE);
      }
    }
    paintZones(g, plan, RoadZone.Kind.RIVER, season.water());
    paintZones(g, plan, RoadZone.Kind.NIGHT, Brush.faded(RoadColours.NIGHT, 0.6));
    for (RoadThing thing : plan.things()) {
      double y = yOf(road.centreAt(thing.at()) + thing.side());
      if (thing.kind() == RoadThing.Kind.COIN) {
        Brush.disc(g, xOf(thing.at()), y, 3.5, Palette.GOLD);
      } else {
        ThingArt.of(thing.kind()).paintAt(g, xOf(thing.at()), y, 0.32);
      }
    }
    Brush.rect(g, width() - MARGIN, yOf(0) - 32, 16, 64, Palette.INK);
    Brush.chequers(g, width() - MARGIN, yOf(0) - 32, 2, 8, 8, RoadColours.CHALK);
    Brush.at(
        g,
        MARGIN,
        yOf(0),
        0.6,
        () -> {
          g.rotate(90);
          CarArt.of(hand, 0).paintAt(g, 0, 0, 1);
        });
  }

  private void paintTrees(GraphicsContext g, RoadColours.Season season) {
    for (int tree = 0; tree < TREES; tree++) {
      double x = width() * (tree + 0.5) / TREES;
      double y = tree % 2 == 0 ? 6 + tree % 3 * 3 : height() / 2 - 6 - tree % 3 * 3;
      Brush.disc(g, x, y, 7 + tree % 4, season.leaves());
      Brush.disc(g, x - 2, y - 2, 4 + tree % 4, Brush.lighter(season.leaves(), 0.18));
    }
  }

  private void paintLanes(
      GraphicsContext g, Road road, double from, double to, double kerb, Color colour) {
    for (int side : List.of(-1, 1)) {
      double[] corners = new double[4 * (PIECES + 1)];
      for (int piece = 0; piece <= PIECES; piece++) {
        double at = Maths.lerp(from, to, (double) piece / PIECES);
        double middle = road.centreAt(at) + side * road.forkAt(at);
        int back = corners.length - 2 - 2 * piece;
        corners[2 * piece] = xOf(at);
        corners[2 * piece + 1] = yOf(middle - road.widthAt(at) / 2 - kerb);
        corners[back] = xOf(at);
        corners[back + 1] = yOf(middle + road.widthAt(at) / 2 + kerb);
      }
      Brush.polygon(g, colour, corners);
    }
  }

  private void paintZones(GraphicsContext g, RoadPlan plan, RoadZone.Kind kind, Color colour) {
    plan.zones().stream()
        .filter(zone -> zone.kind() == kind)
        .forEach(
            zone ->
                Brush.rect(
                    g,
                    xOf(zone.from()),
                    0,
                    xOf(zone.to()) - xOf(zone.from()),
                    height() / 2,
                    colour));
  }

  private double xOf(double distance) {
    return MARGIN + (width() - 2 * MARGIN) * distance / course.length();
  }

  private double yOf(double x) {
    return height() / 2 * (0.5 + SQUEEZE * x / CoordinatorTuning.LAND_WIDTH);
  }
}
