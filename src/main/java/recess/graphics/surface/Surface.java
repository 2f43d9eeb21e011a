package recess.graphics.surface;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import javafx.stage.Stage;
import recess.engine.Field;
import recess.graphics.art.Pixels;
import recess.graphics.art.Sprites;

/**
 * The field on screen: as large as fits, in its own shape, one canvas pixel to one screen pixel.
 *
 * <p>JavaFX copies all of a Canvas to the window when any of it changes, which is slow without a
 * GPU. So the field is a grid of canvases, and those on which nothing moved are left alone.
 */
public final class Surface extends Region {
  /**
   * How the field is divided.
   *
   * @param widths for each column, how many shares of the field's width it has
   */
  public record Grid(List<Integer> widths, int rows) {
    /** For a few things that move over a still background. */
    public static final Grid FINE = new Grid(10, 6);

    /** For a field in which everything moves at once. */
    public static final Grid WHOLE = new Grid(1, 1);

    /** With columns of equal width. */
    public Grid(int columns, int rows) {
      this(Collections.nCopies(columns, 1), rows);
    }

    public int columns() {
      return widths.size();
    }

    private int sharesBefore(int column) {
      return widths.stream().limit(column).mapToInt(Integer::intValue).sum();
    }
  }

  /** Older graphics chips take no wider image. Larger screens get the field enlarged. */
  private static final double MOST_PIXELS_WIDE = 4096;

  /**
   * Without a GPU, JavaFX rounds down. A place a hair short of a whole pixel would have every pixel
   * mixed from four, at several times the cost of a copy.
   */
  private static final double NUDGE = 1e-10;

  /** What a frame can spare for art that is not needed yet. */
  private static final double SPARE_SECONDS = 0.002;

  private final Sprites sprites;
  private final Grid grid;
  private final double shownWidth;
  private final Runnable planning;
  private final Consumer<Painter> picture;
  private final Group canvases = new Group();
  private final ImageView underlay = new ImageView();
  private final List<Tile> tiles = new ArrayList<>();
  private boolean started;
  private double scale;
  private double density = 1;

  /** An empty surface for the whole field. */
  public Surface(Sprites sprites, Grid grid, Runnable planning, Consumer<Painter> picture) {
    this(sprites, grid, Field.WIDTH, planning, picture);
  }

  /**
   * Makes an empty surface.
   *
   * @param shownWidth how much of the field's middle it shows, in field units
   * @param planning tells the sprites what to render ahead, whenever the size has changed
   * @param picture draws the whole field; also called while paused, when the window is resized
   */
  public Surface(
      Sprites sprites, Grid grid, double shownWidth, Runnable planning, Consumer<Painter> picture) {
    this.sprites = sprites;
    this.shownWidth = shownWidth;
    this.grid = grid;
    this.planning = planning;
    this.picture = picture;
    canvases.setManaged(false);
    underlay.setAccessibleRole(AccessibleRole.NODE);
    // Or each frame would search the tiles for the one under a resting mouse.
    canvases.setMouseTransparent(true);
    getChildren().add(canvases);
    Pixels.follow(this);
  }

  public void repaint() {
    if (!tiles.isEmpty()) {
      Painter painter = new Painter(sprites, scale, this::handOut);
      // Before anything is drawn, since rendering a sprite waits for the frame on its way out.
      if (started) {
        sprites.renderPlanned(SPARE_SECONDS);
      }
      picture.accept(painter);
      underlay.setImage(painter.underlaid());
      underlay.setVisible(underlay.getImage() != null);
      // Clearing also drops the steps that a hidden window has not drawn, which would pile up.
      boolean clear = !painter.coversAll() || !isOnScreen();
      tiles.forEach(tile -> tile.finishFrame(clear));
      started = true;
    }
  }

  @Override
  protected void layoutChildren() {
    double perUnit = Pixels.perUnit(this);
    double fittingWidth = Math.min(getWidth(), getHeight() * shownWidth / Field.HEIGHT);
    double shownPixels = Math.floor(fittingWidth * perUnit + 0.01);
    if (shownPixels < grid.sharesBefore(grid.columns())) {
      return;
    }
    double drawnPixels = Math.min(shownPixels, MOST_PIXELS_WIDE);
    if (drawnPixels / shownWidth != scale) {
      scale = drawnPixels / shownWidth;
      cutTiles();
      started = false;
      planning.run();
      repaint();
    }
    double zoom = density / perUnit * shownPixels / drawnPixels;
    Point2D corner = cornerOnWholePixel(shownPixels / perUnit);
    double left = corner.getX() - zoom * leftEdge() / density;
    canvases
        .getTransforms()
        .setAll(new Affine(zoom + NUDGE, 0, left + NUDGE, 0, zoom + NUDGE, corner.getY() + NUDGE));
  }

  private boolean isOnScreen() {
    return getScene() != null
        && getScene().getWindow() instanceof Stage stage
        && stage.isShowing()
        && !stage.isIconified();
  }

  /** Gives a mark to each tile that it touches. */
  private void handOut(Mark mark) {
    Rectangle2D bounds = mark.bounds();
    for (int first = 0; first < tiles.size(); first += grid.columns()) {
      Rectangle2D row = tiles.get(first).area();
      if (bounds.getMaxY() > row.getMinY() && bounds.getMinY() < row.getMaxY()) {
        for (int column = 0; column < grid.columns(); column++) {
          Tile tile = tiles.get(first + column);
          if (tile.area().intersects(bounds)) {
            tile.add(mark);
          }
        }
      }
    }
  }

  private Point2D cornerOnWholePixel(double fieldWidth) {
    double fieldHeight = fieldWidth * Field.HEIGHT / shownWidth;
    // Not by sceneToLocal, which works in floats and so misses the pixel by a little.
    Transform toScene = getLocalToSceneTransform();
    double perUnit = Pixels.perUnit(this);
    double left = toScene.getTx() * Pixels.perSceneUnit(this);
    double top = toScene.getTy() * Pixels.perSceneUnit(this);
    return new Point2D(
        (Math.rint(left + perUnit * (getWidth() - fieldWidth) / 2) - left) / perUnit,
        (Math.rint(top + perUnit * (getHeight() - fieldHeight) / 2) - top) / perUnit);
  }

  private void cutTiles() {
    density = Pixels.canvasDensity();
    tiles.clear();
    for (int row = 0; row < grid.rows(); row++) {
      double top = edge(Field.HEIGHT, row, grid.rows());
      double bottom = edge(Field.HEIGHT, row + 1, grid.rows());
      for (int column = 0; column < grid.columns(); column++) {
        double left = columnEdge(column);
        double right = columnEdge(column + 1);
        tiles.add(new Tile(new Rectangle2D(left, top, right - left, bottom - top), density));
      }
    }
    underlay.setFitWidth(Math.round(Field.WIDTH * scale) / density);
    underlay.setFitHeight(Math.ceil(Field.HEIGHT * scale) / density);
    canvases.getChildren().setAll(underlay);
    // A group in which more than twelve children have changed is repainted as a whole.
    for (int first = 0; first < tiles.size(); first += grid.columns()) {
      canvases
          .getChildren()
          .add(new Group(List.<Node>copyOf(tiles.subList(first, first + grid.columns()))));
    }
  }

  private double columnEdge(int column) {
    return leftEdge()
        + edge(shownWidth, grid.sharesBefore(column), grid.sharesBefore(grid.columns()));
  }

  private double leftEdge() {
    return edge(Field.WIDTH - shownWidth, 1, 2);
  }

  /** Edges fall on whole canvas units, or seams would show between tiles. */
  private double edge(double length, int index, int count) {
    return Math.floor(length * scale * index / count / density + 0.01) * density;
  }
}
