package recess.games.ninelives.view.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import recess.engine.Field;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.GroundLayer;
import recess.games.ninelives.art.Rgb;
import recess.games.ninelives.rules.terrain.Spot;
import recess.games.ninelives.view.scene.Daytime;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.games.ninelives.view.scene.Haze;
import recess.games.ninelives.view.scene.Patch;
import recess.graphics.mesh.Point3;

/** Draws whole frames into a raster, without any help from JavaFX. */
public final class FramePainter {

  private final Raster raster;
  private final double scale;
  private final ActorPainter actors;

  private final int[][] colourByRow;
  private final GlowPainter glows;
  private final Corners outline = new Corners();
  private @Nullable Daytime colouredFor;

  /** The scale is in pixels to a field unit. */
  public FramePainter(double scale) {
    this.scale = scale;
    raster = new Raster(widthAt(scale), heightAt(scale));
    actors = new ActorPainter(raster);
    colourByRow = new int[GroundLayer.values().length][raster.height()];
    glows = new GlowPainter(raster);
  }

  public static int widthAt(double scale) {
    return (int) Math.round(Field.WIDTH * scale);
  }

  public static int heightAt(double scale) {
    return (int) Math.ceil(Field.HEIGHT * scale);
  }

  public Raster raster() {
    return raster;
  }

  public void paint(ForestFrame frame) {
    Projection projection = Projection.of(frame.camera(), scale);
    Lighting lighting = new Lighting(frame.daytime(), projection);
    mixGroundColours(frame.daytime());
    raster.clear(rowsOf(GroundLayer.GRASS));
    for (Patch patch : frame.ground()) {
      if (frame.camera().sees(patch.bounds().centre(), patch.bounds().radius(), 0)) {
        paintPatch(patch, projection);
      }
    }
    frame.pools().forEach(pool -> glows.paintPool(pool, projection));
    frame.actors().forEach(actor -> actors.paint(actor, projection, lighting));
    frame.lights().forEach(light -> glows.paintLight(light, projection));
  }

  private void mixGroundColours(Daytime daytime) {
    if (!daytime.equals(colouredFor)) {
      colouredFor = daytime;
      Haze haze = Haze.of(daytime);
      for (GroundLayer layer : GroundLayer.values()) {
        int colour = daytime.pick(ForestColours.of(layer));
        Arrays.setAll(
            rowsOf(layer),
            row -> Rgb.OPAQUE | haze.overGround(colour, Haze.groundDepthAt((row + 0.5) / scale)));
      }
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private int[] rowsOf(GroundLayer layer) {
    return colourByRow[layer.ordinal()];
  }

  private void paintPatch(Patch patch, Projection projection) {
    outline.clear();
    for (int i = 0; i < patch.corners().size(); i++) {
      Spot spot = patch.corners().get(i);
      outline.add(projection.project(projection.toEye().apply(new Point3(spot.x(), 0, spot.z()))));
    }
    int[] colours = rowsOf(patch.layer());
    int weight = (int) (patch.layer().opacity() * Rgb.FULL_WEIGHT);
    raster.fillFlat(outline, colours, weight);
    if (!patch.layer().isGrass()) {
      int colour = colours[Raster.firstPixel(outline.y(0), raster.height() - 1)];
      for (int from = outline.count() - 1, to = 0; to < outline.count(); from = to++) {
        raster.smooth(outline, from, to, colour, weight, /* flat= */ true);
      }
    }
  }
}
