package recess.tools.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class NoticesTest {
  @Test
  void aModuleTakesTheNoticeWithTheClosestName() throws IOException {
    assertThat(Notices.statementOn("org.kordamp.ikonli.core")).startsWith("Ikonli");
    assertThat(Notices.statementOn("org.kordamp.ikonli.feather")).contains("Feather");
  }

  @Test
  void aModuleWithoutANoticeIsRefused() {
    assertThatIOException()
        .isThrownBy(() -> Notices.statementOn("objects.new"))
        .withMessageContaining("objects.new.txt");
  }
}
