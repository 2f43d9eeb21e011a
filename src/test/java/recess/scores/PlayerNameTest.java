package recess.scores;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNameTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Zoë",
        "李明",
        "محمد",
        "Александрина",
        "श्रद्धा",
        "O’Neil-Smith",
        "=1+1",
        "👩‍👩‍👧"
      })
  void realNamesStayAsTheyAre(String name) {
    assertThat(PlayerName.clean(name)).isEqualTo(name);
  }

  @Test
  void twelveCharactersAreCountedAsAReaderWould() {
    assertThat(PlayerName.clean("abcdefghijklm")).isEqualTo("abcdefghijkl");
    assertThat(PlayerName.clean("🐱".repeat(13))).isEqualTo("🐱".repeat(12));
    assertThat(PlayerName.clean("e\u0301".repeat(13))).isEqualTo("é".repeat(12));
  }

  @Test
  void spacesAreTidiedAndInvisibleTricksRemoved() {
    assertThat(PlayerName.clean(" Ada\t\n\u00A0L\u0000\u202E ")).isEqualTo("Ada L");
    assertThat(PlayerName.clean("A \u0000 B")).isEqualTo("A B");
    assertThat(PlayerName.clean("Ax" + "\u0301".repeat(50))).isEqualTo("A");
  }

  @Property(seed = "1")
  void cleaningTwiceChangesNothing(@ForAll String typed) {
    assertThat(PlayerName.clean(PlayerName.clean(typed))).isEqualTo(PlayerName.clean(typed));
  }
}
