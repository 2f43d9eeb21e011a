package recess.games.coffee.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Typeface;

/** What a drink has to say, in chalk: its stars, one line, and its name. */
record Review(DrinkArt author, String name, int stars, String line) implements Art {
  private static final double WIDTH = 172;
  private static final double TEXT_SIZE = 20;
  private static final int MOST_STARS = 5;
  private static final int MOST_ROWS = 5;

  @Override
  public double width() {
    return WIDTH;
  }

  @Override
  public double height() {
    return 190;
  }

  @Override
  public void paint(GraphicsContext g) {
    for (int star = 0; star < MOST_STARS; star++) {
      double x = WIDTH / 2 + (star - 2) * 27;
      if (star < stars) {
        Brush.star(g, x, 15, 5, 12, 6, Roast.GOLD);
      } else {
        Brush.disc(g, x, 15, 3, Roast.STEEL_DARK);
      }
    }
    List<String> rows = rows();
    double size = TEXT_SIZE * Math.min(1, (double) MOST_ROWS / rows.size());
    for (int row = 0; row < rows.size(); row++) {
      double y = 96 + (row - (rows.size() - 1) / 2.0) * 1.22 * size;
      Ink.label(g, rows.get(row), WIDTH / 2, y, size, WIDTH, Roast.MILK);
    }
    Ink.label(g, name, WIDTH / 2, 176, 16, WIDTH, Roast.CARAMEL);
  }

  private List<String> rows() {
    List<String> rows = new ArrayList<>();
    String row = "";
    for (String word : line.split(" ", -1)) {
      String longer = (row + " " + word).strip();
      if (!row.isEmpty() && Typeface.width(longer, TEXT_SIZE) > WIDTH) {
        rows.add(row);
        row = word;
      } else {
        row = longer;
      }
    }
    rows.add(row);
    return rows;
  }
}
