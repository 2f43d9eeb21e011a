package recess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTest {
  private static final long SECOND = 1_000_000_000L;

  private final Round<TapGame> round = new Round<>(TapGame.RULES, TapGame.EASY, 0);

  @ParameterizedTest
  @ValueSource(ints = {20, 50, 125, 250, 1000})
  void aSecondIs120TicksAtAnyFrameRate(int framesPerSecond) {
    for (int frame = 0; frame < framesPerSecond; frame++) {
      round.advance(SECOND / framesPerSecond, () -> Input.NONE, cue -> {});
    }
    assertThat(round.game().ticks).isEqualTo(120);
  }

  @Test
  void aStallIsCaughtUpByATenthOfASecondAtMost() {
    round.advance(2 * SECOND, () -> Input.NONE, cue -> {});
    round.advance(0, () -> Input.NONE, cue -> {});
    assertThat(round.game().ticks).isEqualTo(12);
  }

  @Test
  void theBlendIsTheShareOfATickLeftOver() {
    round.advance(SECOND / 80, () -> Input.NONE, cue -> {});
    assertThat(round.blend()).isEqualTo(0.5);
  }

  @Test
  void aFinishedRoundTicksNoMoreAndKeepsItsResult() {
    round.advance(SECOND / 10, () -> Input.pressing(TapGame.Move.FINISH), cue -> {});
    round.abandon();
    assertThat(round.game().ticks).isEqualTo(1);
    assertThat(round.result().orElseThrow().isWon()).isTrue();
  }

  @Test
  void aForgottenRoundEndsAfterHalfAnHour() {
    Result result = Round.simulate(TapGame.RULES, TapGame.EASY, 0, Skill.IDLE);
    assertThat(result).isEqualTo(new Result(Outcome.LOST, 0, 1800, Details.NONE));
  }

  @Test
  void aKeyThatABotHoldsIsPressedOnlyOnce() {
    assertThat(Round.simulate(TapGame.RULES, TapGame.EASY, 0, Skill.EXPERT).score()).isEqualTo(10);
  }
}
