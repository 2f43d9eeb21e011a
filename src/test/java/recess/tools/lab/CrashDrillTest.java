package recess.tools.lab;

import java.io.IOException;
import java.util.List;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
class CrashDrillTest {
  @Test
  void killedWritersLoseAndDoubleNothing(@TempDir Path folder) throws IOException, InterruptedException {
    CrashDrill.Report report = new CrashDrill(folder, 2).run(3);
    assertThat(report.confirmed()).isPositive();
    assertThat(List.of(report.lost(), report.doubled(), report.unerased())).containsOnly(0L);
  }
}
