package recess.games.coordinator.art;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.RallyTuning;
import recess.games.coordinator.rules.Road;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;
import recess.player.Sight;

/**
 * Paints a stretch of road, with x from the middle of the land and y down from its far end.
 *
 * @param far the distance along the road at the top of the picture
 * @param length how much road is shown
 * @param marksMiddle whether the middle of the road pays, and so has a golden stripe
 */
public record Tarmac(
    Road road, Hand hand, double far, double length, Sight sight, boolean marksMiddle) {
  private static final double KERB_WIDTH = 9;
  private static final double RIM = 2;
  private static final double STRIPE = 32;

  /** Curves are drawn as straight pieces of at most this length. */
  private static final double PIECE = STRIPE / 2;

  private static final Color MIDDLE = Brush.faded(Palette.GOLD, 0.45);

  /** The ground that the road can touch. */
  public Rectangle2D bounds() {
    DoubleSummaryStatistics edges = new DoubleSummaryStatistics();
    for (double distance = nearestStripe(); distance < far + STRIPE; distance += PIECE) {
      double reach = road.reachAt(distance) + RIM + 1;
      edges.accept(road.centreAt(distance) - reach);
      edges.accept(road.centreAt(distance) + reach);
    }
    return new Rectangle2D(edges.getMin(), 0, edges.getMax() - edges.getMin(), length);
  }

  public void paint(GraphicsContext g) {
    double near = nearestStripe();
    boolean forks =
        DoubleStream.iterate(near, at -> at < far + STRIPE, at -> at + STRIPE)
            .anyMatch(at -> road.forkAt(at) > 0);
    List<Lane> lanes = forks ? List.of(new Lane(g, -1), new Lane(g, 1)) : List.of(new Lane(g, 0));
    Color asphalt = sight.highContrast() ? RoadColours.STARK_ASPHALT : RoadColours.ASPHALT;
    lanes.forEach(lane -> lane.cover(asphalt, -RIM, near, far));
    lanes.forEach(lane -> lane.paintKerbs(near));
    if (forks) {
      // Where the lanes overlap, each hides the other's kerb.
      lanes.forEach(lane -> lane.cover(asphalt, KERB_WIDTH, near, far));
    }
    for (RoadZone zone : road.zones()) {
      if (hasOwnSurface(zone) && zone.touches(near, far)) {
        lanes.forEach(lane -> lane.paintSurface(zone, near));
      }
    }
    // Mixed once where only asphalt lies under it, since a see-through fill is slow without a GPU.
    boolean isPlain =
        road.zones().stream().noneMatch(zone -> hasOwnSurface(zone) && zone.touches(near, far));
    Color stripe = isPlain ? asphalt.interpolate(Palette.GOLD, MIDDLE.getOpacity()) : MIDDLE;
    lanes.forEach(lane -> lane.paintMiddle(stripe, near));
  }

  /** Stripes flicker as they pass, and break up the line that matters most. */
  private Color kerbColour(boolean even) {
    boolean coloured = !sight.highContrast() && (even || sight.reducedMotion());
    return coloured ? RoadColours.of(hand) : RoadColours.CHALK;
  }

  private double nearestStripe() {
    return Math.floor((far - length) / STRIPE) * STRIPE;
  }

  private static boolean hasOwnSurface(RoadZone zone) {
    return zone.kind() == RoadZone.Kind.ICE || zone.kind() == RoadZone.Kind.BRIDGE;
  }

  private static boolean isEven(double stripe) {
    return Math.round(stripe / STRIPE) % 2 == 0;
  }

  /** The left or right lane of a fork, or with side 0 a road that is one. */
  private final class Lane {
    private final GraphicsContext g;
    private final int side;

    Lane(GraphicsContext g, int side) {
      this.g = g;
      this.side = side;
    }

    void cover(Color colour, double inset, double from, double to) {
      band(colour, from, to, half -> inset - half, half -> half - inset);
    }

    void paintKerbs(double near) {
      for (double from = near; from < far; from += STRIPE) {
        Color colour = kerbColour(isEven(from));
        band(colour, from, from + STRIPE, half -> -half, half -> KERB_WIDTH - half);
        band(colour, from, from + STRIPE, half -> half - KERB_WIDTH, half -> half);
      }
    }

    /** Planks lie across a bridge and streaks along ice, so neither is told by colour alone. */
    void paintSurface(RoadZone zone, double near) {
      boolean ice = zone.kind() == RoadZone.Kind.ICE;

      double from = Math.max(near, zone.from());
      double to = Math.min(far, zone.to());
      if (!sight.highContrast()) {
        cover(ice ? RoadColours.ICE : RoadColours.PLANKS, KERB_WIDTH, from, to);
      }
      for (double at = Math.ceil(from / STRIPE) * STRIPE; at < to - PIECE; at += STRIPE) {
        if (ice) {
          double share = (isEven(at) ? -1 : 1) * (0.58 + 0.14 * Math.sin(at));
          band(Color.WHITE, at, at + 22, half -> share * half - 1.5, half -> share * half + 1.5);
        } else {
          cover(RoadColours.GLASS, KERB_WIDTH, at, at + 2.5);
        }
      }
    }

    void paintMiddle(Color stripe, double near) {
      if (marksMiddle) {
        band(stripe, near, far, half -> -RallyTuning.MIDDLE, half -> RallyTuning.MIDDLE);
      }
      for (double from = near; from < far; from += STRIPE) {
        if (isEven(from)) {
          band(
              marksMiddle ? Palette.GOLD : RoadColours.CHALK,
              from,
              from + STRIPE,
              half -> -2,
              half -> 2);
        }
      }
    }

    /** Fills a strip that follows the lane. Its edges are worked out from half the lane's width. */
    private void band(
        Color colour, double from, double to, DoubleUnaryOperator left, DoubleUnaryOperator right) {
      int pieces = (int) Math.max(1, Math.ceil((to - from) / PIECE));
      int corners = 2 * (pieces + 1);
      double[] xs = new double[corners];
      double[] ys = new double[corners];
      for (int up = 0; up <= pieces; up++) {
        int down = corners - 1 - up;
        double distance = Math.min(to, from + up * PIECE);
        double middle = road.centreAt(distance) + side * road.forkAt(distance);
        double half = road.widthAt(distance) / 2;
        xs[up] = middle + left.applyAsDouble(half);
        xs[down] = middle + right.applyAsDouble(half);
        ys[up] = far - distance;
        ys[down] = far - distance;
      }
      g.setFill(colour);
      g.fillPolygon(xs, ys, corners);
    }
  }
}
