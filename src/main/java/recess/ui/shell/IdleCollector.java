package recess.ui.shell;

import java.util.OptionalLong;
import java.util.function.LongSupplier;
import recess.graphics.art.Sprites;

/**
 * Collects the heap's garbage at moments when nobody notices. Every round and every size of the
 * window leaves tens of megabytes of pictures behind. Left to itself, Java 17 would collect them in
 * the middle of play, and Java 25 only once they fill a quarter of the machine's memory.
 */
final class IdleCollector {
  /** For a pupil who never rests. */
  static final long WORTH_A_BUSY_MENU = 48L << 20;

  /** For one round straight after another, with no menu between, and for a dragged window. */
  static final long WORTH_A_WAIT = 64L << 20;

  /** Counted from the start of play. For a long round on a large screen, level after level. */
  static final long WORTH_A_STUTTER = 32L << 20;

  static final int QUIET_SECONDS = 2;

  /** JavaFX lets go of its own copy of a picture only after the picture has been collected. */
  static final int COLLECTIONS_TO_TIDY = 2;

  /** More than the window goes through as it opens, or on its way to full screen. */
  static final int RESIZES_IN_A_DRAG = 8;

  private final LongSupplier bytesInUse;
  private final Runnable collector;
  private long leastInUse;

  /** What was in use when play began, or after the last collection in it. */
  private OptionalLong inUseInPlay = OptionalLong.empty();

  private int quietSeconds;
  private int collectionsDue;
  private int resizes;
  private boolean hasCollected;

  IdleCollector(LongSupplier bytesInUse, Runnable collector) {
    this.bytesInUse = bytesInUse;
    this.collector = collector;
    leastInUse = bytesInUse.getAsLong();
  }

  static IdleCollector ofThisHeap() {
    Runtime heap = Runtime.getRuntime();
    return new IdleCollector(
        () -> heap.totalMemory() - heap.freeMemory(),
        () -> {
          Sprites.releaseCollected();
          System.gc();
        });
  }

  void onKey() {
    if (!wasDragged()) {
      quietSeconds = 0;
    }
  }

  /** Tidying is done once after each change, so that a menu can really rest. */
  void onSecond(boolean playing) {
    quietSeconds = playing && !wasDragged() ? 0 : quietSeconds + 1;
    if (quietSeconds >= QUIET_SECONDS && collectionsDue > 0) {
      collect();
      collectionsDue--;
      resizes = collectionsDue > 0 ? resizes : 0;
    } else if (!playing) {
      inUseInPlay = OptionalLong.empty();
      collectIfOver(WORTH_A_BUSY_MENU);
    } else if (!hasCollected) {
      // Play began before any quiet moment, so what the start left behind is still there.
      collect();
    } else if (inUseInPlay.isEmpty()) {
      inUseInPlay = OptionalLong.of(bytesInUse.getAsLong());
    } else if (bytesInUse.getAsLong() - inUseInPlay.getAsLong() > WORTH_A_STUTTER) {
      collect();
    }
  }

  /** Between two screens, when the last one's pictures have just been let go. */
  void onChangeOfScreen() {
    planTidying();
    inUseInPlay = OptionalLong.empty();
    collectIfOver(WORTH_A_WAIT);
  }

  /**
   * Every picture is made anew then. A drag has held play up anyway, so it is tidied up at once.
   */
  void onResize() {
    resizes++;
    planTidying();
    collectIfOver(WORTH_A_WAIT);
  }

  private boolean wasDragged() {
    return resizes >= RESIZES_IN_A_DRAG;
  }

  private void planTidying() {
    quietSeconds = 0;
    collectionsDue = COLLECTIONS_TO_TIDY;
  }

  private void collectIfOver(long garbage) {
    leastInUse = Math.min(leastInUse, bytesInUse.getAsLong());
    if (bytesInUse.getAsLong() - leastInUse > garbage) {
      collect();
    }
  }

  private void collect() {
    collector.run();
    hasCollected = true;
    leastInUse = bytesInUse.getAsLong();
    inUseInPlay = OptionalLong.of(leastInUse);
  }
}
