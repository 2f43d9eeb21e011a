package recess.audio;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MediaFaultsTest {
  private static Throwable thrownInPlayer(Throwable fault, String method) {
    fault.setStackTrace(
        new StackTraceElement[] {
          new StackTraceElement("javafx.scene.media.MediaPlayer", method, null, 1)
        });
    return fault;
  }

  @Test
  void onlyAClockTickThatFindsItsPlayerGoneIsHarmless() {
    assertThat(MediaFaults.isLateTick(thrownInPlayer(new NullPointerException(), "updateTime")))
        .isTrue();
    assertThat(MediaFaults.isLateTick(thrownInPlayer(new NullPointerException(), "play")))
        .isFalse();
    assertThat(MediaFaults.isLateTick(thrownInPlayer(new IllegalStateException(), "updateTime")))
        .isFalse();
    assertThat(MediaFaults.isLateTick(new NullPointerException())).isFalse();
  }
}
