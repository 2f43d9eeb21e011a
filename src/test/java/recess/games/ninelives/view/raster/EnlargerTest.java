package recess.games.ninelives.view.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnlargerTest {
  private static final int BLACK = 0xff000000;

  private static int[] enlarged(Raster source, int width, int height) {
    int[] pixels = new int[width * height];
    new Enlarger(source, width, height).enlargeInto(pixels);
    return pixels;
  }

  @Test
  void newPixelsAreMixedFromTheirNeighboursBothWays() {
    Raster source = new Raster(2, 2);
    source.turnTo(new int[] {BLACK, BLACK | 64, BLACK | 128, BLACK | 192});
    assertThat(Arrays.stream(enlarged(source, 4, 4)).map(pixel -> pixel ^ BLACK).toArray())
        .containsExactly(0, 16, 48, 64, 32, 48, 80, 96, 96, 112, 144, 160, 128, 144, 176, 192);
  }

  @Test
  void repeatingMixesNone() {
    Raster source = new Raster(2, 2);
    source.turnTo(new int[] {1, 2, 3, 4});
    int[] pixels = new int[16];
    new Enlarger(source, 4, 4).repeatInto(pixels);
    assertThat(pixels).containsExactly(1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4);
  }

  @ParameterizedTest
  @CsvSource({"20, 10", "21, 11", "30, 15", "47, 23", "120, 60"})
  void theLastRowAndColumnAreReachedAtAnySize(int width, int height) {
    Raster source = new Raster(20, 10);
    Arrays.setAll(source.pixels(), at -> BLACK | at);
    int[] pixels = enlarged(source, width, height);
    assertThat(pixels[0]).isEqualTo(BLACK);
    assertThat(pixels[pixels.length - 1]).isEqualTo(BLACK | 199);
    assertThat(Arrays.stream(pixels)).allMatch(pixel -> (pixel & BLACK) == BLACK);
  }
}
