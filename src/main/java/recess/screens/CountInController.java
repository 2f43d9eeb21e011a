package recess.screens;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.util.Duration;

/** Three, two, one: time to find the keys again after a pause. */
final class CountInController {
  private static final int COUNTS = 3;
  private static final Duration BEAT = Duration.seconds(0.5);

  private final Timeline timeline = new Timeline();

  @FXML private Label number;

  void run(Arcade arcade, Runnable go) {
    timeline.getKeyFrames().clear();
    for (int beat = 1; beat < COUNTS; beat++) {
      int count = COUNTS - beat;
      timeline.getKeyFrames().add(new KeyFrame(BEAT.multiply(beat), due -> show(count, arcade)));
    }
    timeline.getKeyFrames().add(new KeyFrame(BEAT.multiply(COUNTS)));
    timeline.setOnFinished(
        done -> {
          number.setVisible(false);
          arcade.sound(ShellSound.GO);
          go.run();
        });
    show(COUNTS, arcade);
    timeline.playFromStart();
  }

  void cancel() {
    timeline.stop();
    number.setVisible(false);
  }

  private void show(int count, Arcade arcade) {
    number.setText(arcade.texts().number(count));
    number.setVisible(true);
    arcade.sound(ShellSound.COUNT);
  }
}
