package recess.ui.editor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import recess.courses.Square;
import recess.engine.Maths;
import recess.game.editor.EditorGrid;
import recess.game.editor.PlacedArt;
import recess.game.editor.Workbench;
import recess.graphics.art.ArtView;
import recess.ui.controls.Styles;

/** A level's squares, with the cursor. Where the rows do not all fit, it follows the cursor. */
public final class BoardView extends Pane {
  /** A level is shown whole as long as its squares are this wide. */
  private static final double SMALLEST_SQUARE = 26;

  private static final double SCROLL_BAR = 18;

  /** The keys keep this many rows in sight beyond the cursor. */
  private static final int LOOK_AHEAD = 3;

  private final Pane pictures = new Pane();
  private final Map<Point2D, ArtView> views = new HashMap<>();
  private final Region cursor = marker(new Region(), "board-cursor");
  private final Region mirrorCursor = marker(new Region(), "mirror-cursor");
  private final Region flawRing = marker(new Region(), "flaw-ring");
  private final Region flawSign = marker(new Label("!"), "flaw-sign");
  private final ScrollBar scrollBar = new ScrollBar();
  private @Nullable Workbench<?> bench;
  private Optional<Square> flaw = Optional.empty();
  private Point2D corner = Point2D.ZERO;
  private double scale = 1;

  /** It begins at the bottom, where a road starts. */
  private int firstRow = Integer.MAX_VALUE;

  private int rowsInSight;
  private boolean followsCursor = true;

  public BoardView() {
    getStyleClass().add("board-view");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    scrollBar.setOrientation(Orientation.VERTICAL);
    scrollBar
        .valueProperty()
        .addListener(value -> scrollTo((int) Math.round(scrollBar.getValue())));
    setOnScroll(wheel -> scrollTo(firstRow - 2 * (int) Math.signum(wheel.getDeltaY())));
    Stream.of(pictures, mirrorCursor, flawRing, cursor, flawSign, scrollBar)
        .forEach(
            part -> {
              part.setManaged(false);
              getChildren().add(part);
            });
  }

  void show(Workbench<?> shown, Optional<Square> flawed) {
    bench = shown;
    flaw = flawed;
    requestLayout();
  }

  /** For a move by key. The mouse must not scroll the level away under itself. */
  void followCursor() {
    followsCursor = true;
    requestLayout();
  }

  int rowsInSight() {
    return rowsInSight;
  }

  /** The square in sight under the mouse. */
  Optional<Square> squareAt(MouseEvent mouse, EditorGrid grid) {
    int column = (int) Math.floor((mouse.getX() - corner.getX()) / (scale * grid.squareWidth()));
    int row = (int) Math.floor((mouse.getY() - corner.getY()) / (scale * grid.squareHeight()));
    return Optional.of(new Square(column, firstRow + row))
        .filter(square -> column >= 0 && column < grid.columns() && isInSight(square));
  }

  @Override
  protected void layoutChildren() {
    if (bench != null && getWidth() > 0 && getHeight() > 0) {
      layOut(bench);
    }
  }

  private <C> void layOut(Workbench<C> shown) {
    EditorGrid grid = shown.grid();
    fit(grid);
    if (followsCursor) {
      followsCursor = false;
      int row = shown.cursor().row();
      firstRow = Math.min(Math.max(firstRow, row + LOOK_AHEAD + 1 - rowsInSight), row - LOOK_AHEAD);
    }
    firstRow = Maths.clamp(firstRow, 0, grid.rows() - rowsInSight);
    showPictures(shown.editor().draw(shown.plan(), firstRow, rowsInSight));
    mark(cursor, Optional.of(shown.cursor()), grid);
    mark(
        mirrorCursor,
        Optional.of(grid.mirrorOf(shown.cursor())).filter(any -> shown.mirrors()),
        grid);
    mark(flawRing, flaw, grid);
    flawSign.setVisible(flawRing.isVisible());
    flawSign.autosize();
    flawSign.relocate(
        flawRing.getLayoutX() + flawRing.getWidth() - flawSign.getWidth() / 2,
        flawRing.getLayoutY() - flawSign.getHeight() / 2);
    Styles.mark(cursor, "fills", shown.fills());
    showScrollBar(grid);
  }

  private void fit(EditorGrid grid) {
    double width = grid.columns() * grid.squareWidth();
    double margins = grid.above() + grid.below();
    double whole =
        Math.min(getWidth() / width, getHeight() / (grid.rows() * grid.squareHeight() + margins));
    boolean scrolls = whole * grid.squareWidth() < SMALLEST_SQUARE;
    scale = scrolls ? Math.min(1, (getWidth() - SCROLL_BAR) / width) : whole;
    rowsInSight =
        scrolls
            ? Maths.clamp(
                (int) ((getHeight() / scale - margins) / grid.squareHeight()), 1, grid.rows())
            : grid.rows();
    corner =
        new Point2D(
            (getWidth() - (scrolls ? SCROLL_BAR : 0) - scale * width) / 2,
            (getHeight() - scale * (rowsInSight * grid.squareHeight() + margins)) / 2
                + scale * grid.above());
  }

  /** Each place keeps its view, so that only what has changed is painted again. */
  private void showPictures(List<PlacedArt> placed) {
    Set<Point2D> unused = new HashSet<>(views.keySet());
    for (PlacedArt picture : placed) {
      Point2D place = new Point2D(picture.x(), picture.y());
      unused.remove(place);
      ArtView view = views.computeIfAbsent(place, any -> newView());
      view.show(picture.art());
      view.resizeRelocate(
          corner.getX() + scale * picture.x(),
          corner.getY() + scale * picture.y(),
          scale * picture.art().width(),
          scale * picture.art().height());
      view.layout();
    }
    unused.forEach(place -> pictures.getChildren().remove(views.remove(place)));
  }

  private ArtView newView() {
    ArtView view = new ArtView();
    view.setManaged(false);
    pictures.getChildren().add(view);
    return view;
  }

  private void mark(Region marker, Optional<Square> square, EditorGrid grid) {
    double width = scale * grid.squareWidth();
    double height = scale * grid.squareHeight();
    marker.setVisible(square.filter(this::isInSight).isPresent());
    square.ifPresent(
        at ->
            marker.resizeRelocate(
                corner.getX() + at.column() * width,
                corner.getY() + (at.row() - firstRow) * height,
                width,
                height));
  }

  private void showScrollBar(EditorGrid grid) {
    int hidden = grid.rows() - rowsInSight;
    int row = firstRow;
    scrollBar.setVisible(hidden > 0);
    scrollBar.setMax(hidden);
    scrollBar.setVisibleAmount((double) hidden * rowsInSight / grid.rows());
    scrollBar.setBlockIncrement(rowsInSight);
    if (Math.round(scrollBar.getValue()) != row) {
      scrollBar.setValue(row);
    }
    scrollBar.resizeRelocate(
        getWidth() - SCROLL_BAR,
        corner.getY(),
        SCROLL_BAR,
        scale * rowsInSight * grid.squareHeight());
  }

  private void scrollTo(int row) {
    if (row != firstRow) {
      firstRow = row;
      requestLayout();
    }
  }

  private boolean isInSight(Square square) {
    return square.row() >= firstRow && square.row() < firstRow + rowsInSight;
  }

  private static Region marker(Region region, String styleClass) {
    region.getStyleClass().add(styleClass);
    region.setMouseTransparent(true);
    return region;
  }
}
