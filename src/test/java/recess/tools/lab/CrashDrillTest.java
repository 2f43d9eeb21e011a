package recess.tools.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashDrillTest {
  @Test
  void killedWritersLoseAndDoubleNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    CrashDrill.Report report = new CrashDrill(folder, 2).run(3);
    assertThat(report.confirmed()).isPositive();
    assertThat(List.of(report.lost(), report.doubled(), report.unerased())).containsOnly(0L);
  }
}
