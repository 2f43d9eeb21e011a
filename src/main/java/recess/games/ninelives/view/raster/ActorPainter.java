package recess.games.ninelives.view.raster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.view.scene.Actor;
import recess.games.ninelives.view.scene.Placement;
import recess.games.ninelives.view.scene.Rgb;
import recess.model.Point3;
import recess.model.Triangle;

/** Draws models into a raster: flat-shaded, with smooth edges, and see-through where asked. */
public final class ActorPainter {
  @SuppressWarnings("ArrayRecordComponent") // Made by the thousand in each frame, never compared.
  private record Face(Point3[] corners, double depth, int argb) {}

  private static final Comparator<Face> FAR_TO_NEAR =
      (one, other) -> Double.compare(other.depth(), one.depth());

  private final Raster raster;
  private final List<Face> faces = new ArrayList<>();
  private int[] behind = new int[0];

  public ActorPainter(Raster raster) {
    this.raster = raster;
  }

  public void paint(Actor actor, Lens lens, Lighting lighting) {
    faces.clear();
    for (Actor.Part part : actor.parts()) {
      Placement toEye = part.placement().then(lens.toEye());
      for (Triangle triangle : part.model().triangles()) {
        addIfFacingTheEye(triangle, toEye, lens, lighting);
      }
    }
    // The raster sorts out what hides what. The order only gives smooth edges their background.
    faces.sort(FAR_TO_NEAR);
    if (actor.isSolid()) {
      fillFaces();
    } else if (!faces.isEmpty()) {
      fillSeeThrough((int) (actor.opacity() * Rgb.FULL_WEIGHT));
    }
  }

  private void addIfFacingTheEye(Triangle triangle, Placement toEye, Lens lens, Lighting lighting) {
    Point3 a = toEye.apply(triangle.a());
    Point3 b = toEye.apply(triangle.b());
    Point3 c = toEye.apply(triangle.c());
    Point3 normal = b.minus(a).cross(c.minus(a));
    double nearest = -Math.max(a.z(), Math.max(b.z(), c.z()));
    if (normal.dot(a) < 0 && nearest > Camera.NEAREST_DEPTH) {
      double depth = -(a.z() + b.z() + c.z()) / 3;
      Point3[] corners = {lens.project(a), lens.project(b), lens.project(c)};
      faces.add(
          new Face(corners, depth, lighting.shade(triangle.material(), normal.unit(), depth)));
    }
  }

  private void fillFaces() {
    for (Face face : faces) {
      raster.fillSolid(face.corners(), face.argb());
      raster.smooth(face.corners(), face.argb(), Rgb.FULL_WEIGHT);
    }
  }

  /** Draws it solid, and mixes back in what was there before. So only its outside shows. */
  private void fillSeeThrough(int weight) {
    DoubleSummaryStatistics across = new DoubleSummaryStatistics();
    DoubleSummaryStatistics down = new DoubleSummaryStatistics();
    for (Face face : faces) {
      for (Point3 corner : face.corners()) {
        across.accept(corner.x());
        down.accept(corner.y());
      }
    }
    int left = Raster.firstPixel(across.getMin() - 1, raster.width());
    int columns = Raster.firstPixel(across.getMax() + 1, raster.width()) - left;
    int top = Raster.firstPixel(down.getMin() - 1, raster.height());
    int rows = Raster.firstPixel(down.getMax() + 1, raster.height()) - top;
    if (behind.length < columns * rows) {
      behind = new int[2 * columns * rows];
    }
    int[] pixels = raster.pixels();
    for (int row = 0; row < rows; row++) {
      System.arraycopy(pixels, (top + row) * raster.width() + left, behind, row * columns, columns);
    }
    fillFaces();
    for (int row = 0; row < rows; row++) {
      int start = (top + row) * raster.width() + left;
      for (int column = 0; column < columns; column++) {
        int at = start + column;
        pixels[at] = Rgb.blend(behind[row * columns + column], pixels[at], weight);
      }
    }
  }
}
