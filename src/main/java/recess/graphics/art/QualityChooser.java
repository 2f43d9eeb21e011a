package recess.graphics.art;

import java.util.List;

/**
 * Watches how long frames take. It lowers the quality while the machine cannot hold the frame rate,
 * and tries a higher one again after a time, since the cause may have been another program.
 */
final class QualityChooser {
  /** Frames are judged so many at a time. */
  static final int BATCH = 30;

  /** After so many quick batches, a higher quality is tried. Each try doubles the next wait. */
  static final int FIRST_WAIT = 40;

  /** A batch is slow if its mean frame takes longer: 56 a second. */
  private static final long SLOW_NANOS = 1_000_000_000 / 56;

  /** No frame counts as longer than this, so that a stutter or two do not make a batch slow. */
  private static final long LONGEST_COUNTED_NANOS = 25_000_000;

  private static final List<Quality> STEPS = List.of(Quality.values());

  private int step;
  private int frames;
  private long nanosOfBatch;
  private int quickBatches;
  private int wait = FIRST_WAIT;

  Quality quality() {
    return STEPS.get(step);
  }

  /** Takes the real time between two frames, whatever the speed of the game or replay. */
  void countFrame(long nanos) {
    nanosOfBatch += Math.min(nanos, LONGEST_COUNTED_NANOS);
    if (++frames == BATCH) {
      judge(nanosOfBatch > BATCH * SLOW_NANOS);
      frames = 0;
      nanosOfBatch = 0;
    }
  }

  private void judge(boolean slow) {
    quickBatches = slow ? 0 : quickBatches + 1;
    if (slow) {
      step = Math.min(step + 1, STEPS.size() - 1);
    } else if (quickBatches >= wait && step > 0) {
      step--;
      quickBatches = 0;
      wait *= 2;
    }
  }
}
