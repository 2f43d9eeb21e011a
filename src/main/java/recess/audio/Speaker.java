package recess.audio;

/** The arcade's sound. No call waits or fails: where nothing can be played, there is silence. */
public interface Speaker extends AutoCloseable {
  /**
   * Plays an effect once.
   *
   * @param name its file under media/sounds without the ending, such as {@code shell/select}
   * @param pan from -1 for the left speaker to 1 for the right
   */
  void effect(String name, double pan);

  /** Loops a track of media/music in place of the last. Naming the same one again does nothing. */
  void music(String track);

  void stopMusic();

  /** Sets both volumes, from 0 to 1. At 0 nothing is played, and nothing is spent on it. */
  void volumes(double music, double effects);

  @Override
  void close();
}
