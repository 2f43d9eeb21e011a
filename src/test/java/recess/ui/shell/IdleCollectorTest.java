package recess.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdleCollectorTest {
  private static final long LIVE = 50L << 20;

  private long inUse = LIVE;
  private int collections;
  private final IdleCollector collector = new IdleCollector(() -> inUse, this::collect);

  private void collect() {
    inUse = LIVE;
    collections++;
  }

  private void pass(int seconds, boolean playing) {
    IntStream.range(0, seconds).forEach(second -> collector.onSecond(playing));
  }

  /** As if a pupil had looked at the launcher. */
  private void rest() {
    collector.onChangeOfScreen();
    pass(60, false);
    collections = 0;
  }

  @Test
  void theGarbageOfTheStartGoesOnceEvenIfPlayBeginsAtOnce() {
    collector.onChangeOfScreen();
    pass(60, true);
    assertThat(collections).isOne();
  }

  @Test
  void playIsInterruptedOnlyForMuchGarbageOfItsOwn() {
    rest();
    inUse += IdleCollector.WORTH_A_WAIT;
    collector.onChangeOfScreen();
    pass(1, true);
    inUse += IdleCollector.WORTH_A_STUTTER;
    pass(60, true);
    assertThat(collections).isZero();
    inUse++;
    pass(60, true);
    assertThat(collections).isOne();
  }

  @Test
  void aNewScreenIsTidiedOnceAndKeysPutThatOff() {
    collector.onChangeOfScreen();
    pass(IdleCollector.QUIET_SECONDS - 1, false);
    collector.onKey();
    pass(IdleCollector.QUIET_SECONDS - 1, false);
    assertThat(collections).isZero();
    pass(60, false);
    assertThat(collections).isEqualTo(IdleCollector.COLLECTIONS_TO_TIDY);
    collector.onKey();
    pass(60, false);
    assertThat(collections).isEqualTo(IdleCollector.COLLECTIONS_TO_TIDY);
  }

  @Test
  void onlyADraggedWindowIsTidiedInPlay() {
    rest();
    collector.onResize();
    pass(60, true);
    assertThat(collections).isZero();
    IntStream.range(0, IdleCollector.RESIZES_IN_A_DRAG).forEach(step -> collector.onResize());
    for (int second = 0; second < 60; second++) {
      collector.onKey();
      pass(1, true);
    }
    assertThat(collections).isEqualTo(IdleCollector.COLLECTIONS_TO_TIDY);
    collector.onChangeOfScreen();
    pass(60, true);
    assertThat(collections).isEqualTo(IdleCollector.COLLECTIONS_TO_TIDY);
  }

  @Test
  void roundAfterRoundWithoutARestStaysWithinBounds() {
    long round = IdleCollector.WORTH_A_WAIT / 4;
    for (int played = 0; played < 30; played++) {
      inUse += round;
      collector.onChangeOfScreen();
      assertThat(inUse).isLessThanOrEqualTo(LIVE + IdleCollector.WORTH_A_WAIT);
    }
    assertThat(collections).isEqualTo(6);
  }

  @Test
  void muchGarbageDoesNotWaitForQuiet() {
    inUse += IdleCollector.WORTH_A_BUSY_MENU + 1;
    collector.onKey();
    pass(1, false);
    assertThat(collections).isOne();
  }

  @Test
  void aDraggedWindowStaysWithinBounds() {
    for (int step = 0; step < 200; step++) {
      inUse += IdleCollector.WORTH_A_WAIT / 4;
      collector.onResize();
      assertThat(inUse).isLessThanOrEqualTo(LIVE + IdleCollector.WORTH_A_WAIT);
    }
  }
}
