package recess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void neighbouringSeedsStartDifferently() {
    long heads = LongStream.range(0, 200).filter(seed -> new Rng(seed).chance(0.5)).count();
    assertThat(heads).isBetween(70L, 130L);
  }

  @Test
  void shufflingKeepsEveryItem() {
    List<Integer> items = List.of(1, 2, 3, 4, 5, 6, 7, 8);
    assertThat(new Rng(1).shuffled(items))
        .isNotEqualTo(items)
        .containsExactlyInAnyOrderElementsOf(items);
  }
}
