package recess.games.coordinator.editor;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.games.coordinator.art.IdeaPictures;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.rules.course.RallyIdea;
import recess.games.coordinator.rules.course.RoadZone;
import recess.graphics.art.Art;
import recess.graphics.art.ArtFamily;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;

/** The palette's pictures of what shapes and covers a road. */
final class RoadSigns {
  private static final double SIZE = 60;

  static final Art BEND =
      Art.of(
          SIZE,
          SIZE,
          g -> {
            paintRoad(g, 17, "M20 70C20 46 42 48 42 30S20 14 20-10");
            Brush.disc(g, 42, 30, 5, Palette.PAPER);
          });

  private static final ArtFamily<RoadBuilder.Size> SIZES =
      new ArtFamily<>(SIZE, SIZE, RoadSigns::paintSize);

  private static final Art RIVER =
      Art.of(
          SIZE,
          SIZE,
          g -> {
            paintRoad(g, 24, "M30-10V70");
            Brush.rect(g, 0, 16, SIZE, 28, RoadColours.SPRING.water());
            Brush.line(g, Color.WHITE, 2.5, "M6 26Q12 21 18 26T30 26M30 36Q36 31 42 36T54 36");
          });

  private RoadSigns() {}

  static Art of(RoadBuilder.Size size) {
    return SIZES.of(size);
  }

  static Art of(RoadZone.Kind kind) {
    return switch (kind) {
      case BRIDGE -> IdeaPictures.of(RallyIdea.BRIDGES);
      case RIVER -> RIVER;
      case ICE -> IdeaPictures.of(RallyIdea.ICE);
      case NIGHT -> IdeaPictures.of(RallyIdea.NIGHT);
    };
  }

  private static void paintSize(GraphicsContext g, RoadBuilder.Size size) {
    boolean forks = size.fork() > 0;
    paintRoad(
        g,
        forks ? 13 : size.width() / 4 - 16,
        forks ? "M30 70V56Q30 44 14 32V-10M30 56Q30 44 46 32V-10" : "M30-10V70");
  }

  private static void paintRoad(GraphicsContext g, double width, String path) {
    Brush.rounded(g, 0, 0, SIZE, SIZE, 8, RoadColours.SPRING.grass());
    Brush.line(g, RoadColours.CHALK, width + 5, path);
    Brush.line(g, RoadColours.ASPHALT, width, path);
  }
}
