package recess.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EarlyStartTest {
  @Test
  void playStartsTheDisplayEarly() {
    assertThat(Commands.probablyOpensWindow()).isTrue();
    assertThat(Commands.probablyOpensWindow("--game", "breakout", "--mute")).isTrue();
  }

  @Test
  void commandsAndQuestionsLeaveItAlone() {
    assertThat(Commands.probablyOpensWindow("scores", "--game", "breakout")).isFalse();
    assertThat(Commands.probablyOpensWindow("doctor")).isFalse();
    assertThat(Commands.probablyOpensWindow("--mute", "--help")).isFalse();
    assertThat(Commands.probablyOpensWindow("--version")).isFalse();
  }
}
