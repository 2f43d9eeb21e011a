package recess.graphics.art;

/**
 * Watches how long frames take. It lowers the quality while the machine cannot hold the frame rate,
 * and tries a higher one again after a time, since the cause may have been another program.
 */
final class QualityChooser {
  /** Frames are judged so many at a time. */
  static final int BATCH = 30;

  /** After so many quick batches, a higher quality is tried. Each try doubles the next wait. */
  static final int FIRST_WAIT = 40;

  /** A frame that takes longer has missed the screen's 60 a second. */
  private static final long LATE_NANOS = 18_000_000;

  /** A stutter makes a frame or two late. A slow machine makes at least so many of a batch late. */
  private static final int TOO_MANY_LATE = 8;

  private Quality quality = Quality.FULL;
  private int frames;
  private int lateFrames;
  private int quickBatches;
  private int wait = FIRST_WAIT;

  Quality quality() {
    return quality;
  }

  /** Takes the real time between two frames, whatever the speed of the game or replay. */
  void countFrame(long nanos) {
    lateFrames += nanos > LATE_NANOS ? 1 : 0;
    if (++frames == BATCH) {
      judge(lateFrames >= TOO_MANY_LATE);
      frames = 0;
      lateFrames = 0;
    }
  }

  private void judge(boolean slow) {
    quickBatches = slow ? 0 : quickBatches + 1;
    if (slow) {
      quality = quality.lower();
    } else if (quickBatches >= wait && quality != Quality.FULL) {
      quality = quality.higher();
      quickBatches = 0;
      wait *= 2;
    }
  }
}
