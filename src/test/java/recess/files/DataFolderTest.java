package recess.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
  @Test
  void linuxFollowsXdgAndIgnoresARelativePath() {
    assertThat(DataFolder.of("Linux", Map.of(), "/home/a"))
        .isEqualTo(Path.of("/home/a/.local/share/recess"));
    assertThat(DataFolder.of("Linux", Map.of("XDG_DATA_HOME", "/data"), "/home/a"))
        .isEqualTo(Path.of("/data/recess"));
    assertThat(DataFolder.of("Linux", Map.of("XDG_DATA_HOME", "data", "HOME", "/b"), "/home/a"))
        .isEqualTo(Path.of("/b/.local/share/recess"));
  }

  @Test
  void windowsUsesAppData() {
    assertThat(DataFolder.of("Windows 11", Map.of("APPDATA", "roam"), "a"))
        .isEqualTo(Path.of("roam", "Recess Arcade"));
    assertThat(DataFolder.of("Windows 11", Map.of(), "a"))
        .isEqualTo(Path.of("a/AppData/Roaming/Recess Arcade"));
  }

  @Test
  void macOsUsesApplicationSupport() {
    assertThat(DataFolder.of("Mac OS X", Map.of(), "/Users/a"))
        .isEqualTo(Path.of("/Users/a/Library/Application Support/Recess Arcade"));
  }
}
