package recess.audio;

import javafx.scene.media.Media;
import javafx.scene.media.MediaPlayer;
import javafx.util.Duration;
import recess.files.Resources;

/** A voice on a MediaPlayer of its own: a player that is rewound and reused is seldom heard. */
final class MediaVoice implements Voice {
  /**
   * On Linux a player has its first 90 ms ready before it learns its volume and balance, and plays
   * them at full volume from the middle. Any start time, even one under a sample, discards them.
   */
  private static final Duration FRESH_START = Duration.millis(0.01);

  private final MediaPlayer player;

  MediaVoice(String path, Listener listener) {
    player = new MediaPlayer(new Media(Resources.url(path).toExternalForm()));
    player.setOnError(() -> listener.failed(String.valueOf(player.getError())));
    player.setOnHalted(() -> listener.failed("the player halted"));
    player.setOnEndOfMedia(() -> listener.ended(this));
    player.setOnPlaying(
        () ->
            listener.started(
                this,
                player.getMedia().getDuration().subtract(player.getCurrentTime()).toSeconds()));
  }

  @Override
  public void play(double volume, double pan) {
    player.setVolume(volume);
    player.setBalance(pan);
    player.setStartTime(FRESH_START);
    player.play();
  }

  @Override
  public void setVolume(double volume) {
    player.setVolume(volume);
  }

  @Override
  public void dispose() {
    player.dispose();
  }
}
