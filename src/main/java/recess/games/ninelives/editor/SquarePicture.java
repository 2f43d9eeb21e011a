package recess.games.ninelives.editor;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.GroundLayer;
import recess.games.ninelives.art.Rgb;
import recess.games.ninelives.art.SettingColours;
import recess.games.ninelives.rules.ForestSetting;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.course.Errand;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.games.ninelives.view.ChapterPictures;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;

/**
 * One square of a forest: its ground, and the model that stands on it.
 *
 * @param tunnel the number that joins two burrows, or 0
 */
record SquarePicture(
    Piece piece,
    int tunnel,
    ForestSetting setting,
    Form form,
    Errand errand,
    ChapterPictures pictures)
    implements Art {
  static final double SIDE = 48;

  static SquarePicture of(Piece piece, int tunnel, ChapterCourse course, ChapterPictures pictures) {
    return new SquarePicture(
        piece, tunnel, course.setting(), course.form(), course.errand(), pictures);
  }

  static SquarePicture at(GroundCell cell, ChapterCourse course, ChapterPictures pictures) {
    Piece piece = course.grid().at(cell);
    return of(
        piece,
        piece == Piece.BURROW ? course.grid().characterAt(cell) - Piece.BURROW.symbol() + 1 : 0,
        course,
        pictures);
  }

  @Override
  public double width() {
    return SIDE;
  }

  @Override
  public void paint(GraphicsContext g) {
    Brush.rect(g, 0, 0, SIDE, SIDE, ground().deriveColor(0, 1, 0.86, 1));
    Brush.rounded(g, 1, 1, SIDE - 2, SIDE - 2, 4, ground());
    switch (piece) {
      case WATER, FORD ->
          Brush.line(
              g,
              colour(GroundLayer.SHALLOWS),
              2,
              "M8 17Q13 13 18 17T28 17M20 33Q25 29 30 33T40 33");
      case ICE -> Brush.line(g, colour(GroundLayer.ICE_SHINE), 3, "M11 25L25 11M21 37L37 21");
      case START, GOAL, FIND ->
          Brush.disc(g, SIDE / 2, SIDE / 2, SIDE / 2 - 2, Brush.faded(Palette.INK, 0.6));
      default -> {}
    }
    pictures
        .figure(piece, setting, form, errand)
        .ifPresent(art -> art.paintAt(g, SIDE / 2, SIDE / 2, SIDE / art.width()));
    switch (piece) {
      case GOOSE_ACROSS -> paintArrow(g, "M8 41H40M13 37L8 41L13 45M35 37L40 41L35 45");
      case GOOSE_ALONG -> paintArrow(g, "M41 8V40M37 13L41 8L45 13M37 35L41 40L45 35");
      case GAP -> Brush.star(g, 35, 13, 4, 11, 3.5, Palette.GOLD);
      default -> {}
    }
    if (tunnel > 0) {
      Brush.disc(g, 36, 12, 10, Palette.PAPER);
      Brush.label(g, String.valueOf(tunnel), 36, 12, 16, Palette.INK);
    }
  }

  Color ground() {
    return switch (piece) {
      case THICKET, GAP -> colour(GroundLayer.DEEP_GRASS).deriveColor(0, 1, 0.45, 1);
      case PATH -> colour(GroundLayer.PATH);
      case WATER, FORD -> colour(GroundLayer.WATER);
      case ICE -> colour(GroundLayer.ICE);
      default -> colour(GroundLayer.PALE_GRASS);
    };
  }

  private Color colour(GroundLayer layer) {
    return Rgb.toColor(SettingColours.of(setting).pick(ForestColours.of(layer)), 1);
  }

  private static void paintArrow(GraphicsContext g, String path) {
    Brush.line(g, Palette.INK, 5.5, path);
    Brush.line(g, Palette.PAPER, 2.5, path);
  }
}
