package recess.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import recess.Catalog;
import recess.paint.Art;
import recess.paint.Sprites;
import recess.play.Cartridge;

class StoredPosterTest {
  /** Of 255: what the file's compression changes, but not what moving a figure would. */
  private static final double MOST_MEAN_DIFFERENCE = 2.5;

  @Test
  void everyStoredPosterShowsWhatItsGameDraws() {
    for (Cartridge<?> game : Catalog.games()) {
      for (String look : game.looks()) {
        Art stored = Fx.get(() -> StoredPoster.orDrawn(game, look));
        assertThat(stored).isInstanceOf(StoredPoster.class);
        assertThat(Fx.get(() -> meanDifference(stored, game.poster(look))))
            .as("%s; MakePosters draws it anew", StoredPoster.pathOf(game, look))
            .isLessThan(MOST_MEAN_DIFFERENCE);
      }
    }
  }

  private static double meanDifference(Art one, Art other) {
    int[] ones = Fx.pixelsOf(Sprites.render(one, StoredPoster.SCALE));
    int[] others = Fx.pixelsOf(Sprites.render(other, StoredPoster.SCALE));
    return IntStream.range(0, ones.length)
        .map(i -> Math.abs(((ones[i] >> 8) & 255) - ((others[i] >> 8) & 255)))
        .average()
        .orElseThrow();
  }
}
