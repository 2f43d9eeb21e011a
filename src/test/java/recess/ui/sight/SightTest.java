package recess.ui.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.scene.Parent;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import recess.engine.Field;
import recess.ui.Clipping;
import recess.ui.controls.ScaledPane;

/**
 * Every screen can be read and followed, in German, whose words are the longest. {@link
 * TourPictures} runs the same checks in any language and sight.
 */
class SightTest {
  private static final double BAR_AND_FOOTER = ScaledPane.DESIGN_HEIGHT - Field.HEIGHT;

  /** A window of any other shape has more room in one direction. */
  private static final Dimension2D TIGHTEST =
      new Dimension2D(ScaledPane.DESIGN_WIDTH, ScaledPane.DESIGN_HEIGHT);

  private static final Survey USUAL = new Survey();
  private static final Survey LARGE = new Survey();

  /** What a tour found. */
  private static final class Survey {
    final List<String> faults = new ArrayList<>();
    final Map<String, Double> textSizes = new HashMap<>();
    final List<Double> heightsAroundField = new ArrayList<>();

    void note(ScreenTour.Stop stop) {
      faults.addAll(Inspector.faultsAt(stop));
      Parent root = stop.open().stage.getScene().getRoot();
      for (Text text : Clipping.textsIn(root)) {
        String which = stop.name() + " " + text.getParent().getStyleClass() + " " + text.getText();
        textSizes.merge(which, text.getFont().getSize(), Math::min);
      }
      if (stop.name().startsWith("play")) {
        heightsAroundField.add(
            Stream.of(".play-bar", ".footer")
                .mapToDouble(part -> root.lookup(part).getLayoutBounds().getHeight())
                .sum());
      }
    }
  }

  @BeforeAll
  static void tourTwice(@TempDir Path first, @TempDir Path second) throws IOException {
    ScreenTour.walk(first, TIGHTEST, TourPictures.accessFor("de-100"), USUAL::note);
    ScreenTour.walk(second, TIGHTEST, TourPictures.accessFor("de-150-contrast"), LARGE::note);
  }

  @Test
  void theUsualScreensAreWholeClearNamedAndInOrder() {
    assertThat(USUAL.faults).isEmpty();
  }

  @Test
  void soAreThoseWithTheLargestTextInHighContrast() {
    assertThat(LARGE.faults).isEmpty();
  }

  @Test
  void everyTextGrowsByHalf() {
    Map<String, Double> growth = new HashMap<>(LARGE.textSizes);
    growth.keySet().retainAll(USUAL.textSizes.keySet());
    growth.replaceAll((text, size) -> size / Objects.requireNonNull(USUAL.textSizes.get(text)));

    assertThat(growth).hasSizeGreaterThan(1000);
    assertThat(growth.entrySet()).filteredOn(text -> text.getValue() != 1.5).isEmpty();
  }

  @Test
  void atTheUsualSizeTheFieldKeepsItsHeight() {
    assertThat(USUAL.heightsAroundField).containsOnly(BAR_AND_FOOTER);
  }
}
