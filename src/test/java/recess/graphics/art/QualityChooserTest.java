package recess.graphics.art;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QualityChooserTest {
  private final QualityChooser chooser = new QualityChooser();

  private void run(int framesPerSecond, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      chooser.countFrame(1_000_000_000L / framesPerSecond);
    }
  }

  private void runBatches(int framesPerSecond, int batches) {
    run(framesPerSecond, batches * QualityChooser.BATCH);
  }

  @Test
  void stuttersNowAndThenCostNothing() {
    for (int stutter = 0; stutter < 5; stutter++) {
      run(2, 2);
      runBatches(60, 1);
    }
    assertThat(chooser.quality()).isEqualTo(Quality.FULL);
  }

  @Test
  void aSlowMachineGoesDownStepByStep() {
    runBatches(50, 1);
    assertThat(chooser.quality()).isEqualTo(Quality.REDUCED);
    runBatches(50, 1);
    assertThat(chooser.quality()).isEqualTo(Quality.LOW);
    runBatches(10, 20);
    assertThat(chooser.quality()).isEqualTo(Quality.LOWEST);
  }

  @Test
  void aHigherQualityIsTriedAgainButEverMoreSeldom() {
    runBatches(40, 1);
    runBatches(60, QualityChooser.FIRST_WAIT - 1);
    assertThat(chooser.quality()).isEqualTo(Quality.REDUCED);
    runBatches(60, 1);
    assertThat(chooser.quality()).isEqualTo(Quality.FULL);

    runBatches(40, 1);
    runBatches(60, 2 * QualityChooser.FIRST_WAIT - 1);
    assertThat(chooser.quality()).isEqualTo(Quality.REDUCED);
    runBatches(60, 1);
    assertThat(chooser.quality()).isEqualTo(Quality.FULL);
  }
}
