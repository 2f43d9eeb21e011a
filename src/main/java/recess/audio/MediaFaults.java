package recess.audio;

import java.util.stream.Stream;

/** Knows the faults inside JavaFX's media library that harm nothing. */
public final class MediaFaults {
  private MediaFaults() {}

  /**
   * A player's clock ticks on the JavaFX thread, and takes no lock against the sound thread. On a
   * busy machine, a last tick can meet a player that is just being disposed of.
   */
  public static boolean isLateTick(Throwable fault) {
    return fault instanceof NullPointerException
        && Stream.of(fault.getStackTrace())
            .anyMatch(
                call ->
                    call.getClassName().equals("javafx.scene.media.MediaPlayer")
                        && call.getMethodName().equals("updateTime"));
  }
}
