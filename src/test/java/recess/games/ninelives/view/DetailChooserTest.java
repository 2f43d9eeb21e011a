package recess.games.ninelives.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import recess.games.ninelives.view.scene.Detail;

class DetailChooserTest {
  private final DetailChooser chooser = new DetailChooser();

  private void run(int framesPerSecond, int seconds) {
    for (int frame = 0; frame < framesPerSecond * seconds; frame++) {
      chooser.countFrame(1.0 / framesPerSecond);
    }
  }

  @Test
  void stuttersNowAndThenCostNoDetail() {
    for (int stutter = 0; stutter < 5; stutter++) {
      run(10, 2);
      run(60, 5);
    }
    assertThat(chooser.detail()).isEqualTo(Detail.FULL);
  }

  @Test
  void aSlowMachineStaysPlainEvenWhenThatMakesItQuick() {
    run(20, 4);
    run(60, 30);
    assertThat(chooser.detail()).isEqualTo(Detail.PLAIN);
  }
}
