package recess.ui.editor;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import recess.graphics.art.Art;
import recess.graphics.art.ArtView;
import recess.graphics.art.Brush;
import recess.graphics.art.Palette;
import recess.ui.controls.Styles;

/** The pieces as pictures, with the eraser last. It is one focus stop: the arrows choose. */
public final class PaletteView extends GridPane {
  private static final int COLUMNS = 5;

  private static final Art ERASER =
      Art.of(
          60,
          60,
          g -> {
            g.translate(30, 30);
            g.rotate(-40);
            Brush.rounded(g, -25, -12, 50, 24, 5, Palette.PAPER);
            Brush.rounded(g, -8, -12, 33, 24, 5, Palette.PLAYERS.get(3));
            Brush.rect(g, -8, -12, 8, 24, Palette.PLAYERS.get(3));
          });

  private IntConsumer onClick = index -> {};

  public PaletteView() {
    getStyleClass().add("palette");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.COMBO_BOX);
  }

  void onClick(IntConsumer listener) {
    onClick = listener;
  }

  void show(List<Art> pieces, int chosen) {
    for (int index = 0; index <= pieces.size(); index++) {
      if (index == getChildren().size()) {
        addPlace(index);
      }
      StackPane place = (StackPane) getChildren().get(index);
      ((ArtView) place.getChildren().get(0))
          .show(index < pieces.size() ? pieces.get(index) : ERASER);
      Styles.mark(place, "chosen", index == chosen);
    }
  }

  /** Where a step across or down leads from a piece. It goes round the ends. */
  int beside(int piece, int across, int down) {
    int count = getChildren().size();
    int rows = (count + COLUMNS - 1) / COLUMNS;
    return down == 0
        ? Math.floorMod(piece + across, count)
        : Math.min(count - 1, Math.floorMod(piece + down * COLUMNS, rows * COLUMNS));
  }

  private void addPlace(int index) {
    StackPane place = new StackPane(new ArtView());
    place.getStyleClass().add("piece");
    place.setOnMousePressed(click -> onClick.accept(index));
    add(place, index % COLUMNS, index / COLUMNS);
  }
}
