package recess.games.ninelives.view.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import recess.engine.Field;
import recess.games.ninelives.rules.Spot;
import recess.games.ninelives.view.scene.Colours;
import recess.games.ninelives.view.scene.Glow;
import recess.games.ninelives.view.scene.Haze;
import recess.games.ninelives.view.scene.Ink;
import recess.games.ninelives.view.scene.Mood;
import recess.games.ninelives.view.scene.Patch;
import recess.games.ninelives.view.scene.Rgb;
import recess.games.ninelives.view.scene.Shot;
import recess.model.Point3;

/** Draws whole shots into a raster, without any help from JavaFX. */
public final class ShotPainter {
  private static final int FALLOFF_STEPS = 256;

  private final Raster raster;
  private final double scale;
  private final ActorPainter actors;

  private final int[][] inkByRow;
  private final int[] falloff = new int[FALLOFF_STEPS + 1];
  private @Nullable Mood inkedFor;

  /** The scale is in pixels to a field unit. */
  public ShotPainter(double scale) {
    this.scale = scale;
    raster =
        new Raster((int) Math.round(Field.WIDTH * scale), (int) Math.ceil(Field.HEIGHT * scale));
    actors = new ActorPainter(raster);
    inkByRow = new int[Ink.values().length][raster.height()];
    Arrays.setAll(
        falloff, step -> (int) (Rgb.FULL_WEIGHT * Glow.falloff((double) step / FALLOFF_STEPS)));
  }

  public Raster raster() {
    return raster;
  }

  public void paint(Shot shot) {
    Lens lens = Lens.of(shot.camera(), scale);
    Lighting lighting = new Lighting(shot.mood(), lens);
    mixInks(shot.mood(), lighting);
    int[] grass = rowsOf(Ink.GRASS);
    for (int row = 0; row < raster.height(); row++) {
      raster.clearRow(row, grass[row]);
    }
    for (Patch patch : shot.ground()) {
      if (shot.camera().sees(patch.bounds().centre(), patch.bounds().radius(), 0)) {
        paintPatch(patch, lens);
      }
    }
    shot.pools().forEach(pool -> paintPool(pool, lens));
    shot.actors().forEach(actor -> actors.paint(actor, lens, lighting));
    shot.lights().forEach(light -> paintLight(light, lens));
  }

  private void mixInks(Mood mood, Lighting lighting) {
    if (!mood.equals(inkedFor)) {
      inkedFor = mood;
      for (Ink ink : Ink.values()) {
        int colour = mood.pick(Colours.of(ink));
        Arrays.setAll(
            rowsOf(ink), row -> lighting.hazed(colour, Haze.groundDepthAt((row + 0.5) / scale), 1));
      }
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private int[] rowsOf(Ink ink) {
    return inkByRow[ink.ordinal()];
  }

  private void paintPatch(Patch patch, Lens lens) {
    Point3[] corners = new Point3[patch.corners().size()];
    for (int i = 0; i < corners.length; i++) {
      Spot spot = patch.corners().get(i);
      corners[i] = lens.project(lens.toEye().apply(new Point3(spot.x(), 0, spot.z())));
    }
    int[] colours = rowsOf(patch.ink());
    int weight = (int) (patch.ink().opacity() * Rgb.FULL_WEIGHT);
    raster.fillFlat(corners, colours, weight);
    if (!patch.ink().isGrass()) {
      int row = Raster.firstPixel(corners[0].y(), raster.height() - 1);
      raster.smooth(corners, colours[row], weight);
    }
  }

  /** A disc on the ground looks like an ellipse between its far and its near rim. */
  private void paintPool(Glow pool, Lens lens) {
    Point3 reach = new Point3(0, 0, pool.radius());
    Point3 far = lens.project(lens.toEye().apply(pool.centre().minus(reach)));
    Point3 near = lens.project(lens.toEye().apply(pool.centre().plus(reach)));
    Point3 middle = far.plus(near).times(0.5);
    double across = pool.radius() * lens.focalLength() * middle.z();
    paintEllipse(middle, across, (near.y() - far.y()) / 2, pool);
  }

  private void paintLight(Glow light, Lens lens) {
    Point3 middle = lens.project(lens.toEye().apply(light.centre()));
    double radius = light.radius() * lens.focalLength() * middle.z();
    paintEllipse(middle, radius, radius * light.length() / light.radius(), light);
  }

  private void paintEllipse(Point3 middle, double across, double down, Glow glow) {
    int[] pixels = raster.pixels();
    int argb = Rgb.OPAQUE | glow.colour();
    int strength = (int) (Math.min(1, glow.strength()) * Rgb.FULL_WEIGHT);
    float perColumn = (float) (1 / across);
    int bottom = Raster.firstPixel(middle.y() + down, raster.height());
    for (int row = Raster.firstPixel(middle.y() - down, raster.height()); row < bottom; row++) {
      float y = (float) ((row + 0.5 - middle.y()) / down);
      double centre = middle.x() + glow.slant() * y * down;
      double half = across * Math.sqrt(Math.max(0, 1 - y * y));
      int first = Raster.firstPixel(centre - half, raster.width());
      int end = row * raster.width() + Raster.firstPixel(centre + half, raster.width());
      float x = (float) ((first + 0.5 - centre) / across);
      for (int at = row * raster.width() + first; at < end; at++) {
        int step = Math.min(FALLOFF_STEPS, (int) ((x * x + y * y) * FALLOFF_STEPS));
        pixels[at] = Rgb.blend(pixels[at], argb, falloff[step] * strength / Rgb.FULL_WEIGHT);
        x += perColumn;
      }
    }
  }
}
