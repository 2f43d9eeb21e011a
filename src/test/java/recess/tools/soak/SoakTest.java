package recess.tools.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SoakTest {
  @Test
  void growthDuringTheWarmUpDoesNotCount() {
    assertThat(growthOf(reading -> 100 + 10 * Math.min(reading, 5))).isZero();
  }

  @Test
  void oneOddReadingDoesNotCount() {
    assertThat(growthOf(reading -> reading == 24 ? 200 : 100)).isZero();
  }

  @Test
  void aSteadyLeakShows() {
    assertThat(growthOf(reading -> 93 + reading)).isEqualTo(15);
  }

  @Test
  void theShortestRunComparesItsLastTwoReadings() {
    assertThat(Growth.of(List.of(10.0, 100.0, 150.0)).percent()).isEqualTo(50);
  }

  @Test
  void aFaultInTheLogIsTrouble() {
    assertThat(Soak.isUntroubled("2026-03-14T10:00:00Z INFO Opened")).isTrue();
    assertThat(Soak.isUntroubled("2026-03-14T10:00:00Z SEVERE The thread disk failed")).isFalse();
    assertThat(Soak.isUntroubled("recess: Sound cannot be played, so play is silent")).isFalse();
  }

  private static double growthOf(IntToDoubleFunction readings) {
    return Growth.of(IntStream.range(0, 25).mapToDouble(readings).boxed().toList()).percent();
  }
}
