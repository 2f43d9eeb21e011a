package recess.games.ninelives.view;

import recess.games.ninelives.view.scene.Detail;

/** Watches how long frames take, and gives up decoration for good when the machine cannot cope. */
final class DetailChooser {
  private static final double SLOW_FRAME_SECONDS = 1.0 / 28;

  /** The stutter of a start, or of another program's, is over sooner than this. */
  private static final double PATIENCE_SECONDS = 3;

  private double slowSeconds;

  void countFrame(double seconds) {
    if (detail() == Detail.FULL) {
      slowSeconds = Math.max(0, slowSeconds + (seconds > SLOW_FRAME_SECONDS ? seconds : -seconds));
    }
  }

  Detail detail() {
    return slowSeconds < PATIENCE_SECONDS ? Detail.FULL : Detail.PLAIN;
  }
}
