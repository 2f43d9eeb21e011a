package recess.audio;

/** One sound file, made ready to play once. */
interface Voice {
  /** Opens voices. It throws a RuntimeException where there is no sound device. */
  @FunctionalInterface
  interface Source {
    Voice open(String path, Listener listener);
  }

  /** Hears from a voice, on any thread. */
  interface Listener {
    void started(Voice voice, double secondsLeft);

    void ended(Voice voice);

    void failed(String cause);
  }

  void play(double volume, double pan);

  void setVolume(double volume);

  /** When to start another so that it follows at once. In the first second, this is only rough. */
  double secondsLeft();

  void dispose();
}
