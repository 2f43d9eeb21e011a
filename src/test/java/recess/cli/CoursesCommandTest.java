package recess.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import recess.courses.CourseFile;
import recess.storage.Folders;

class CoursesCommandTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"breakout", "coordinator", "nine-lives"})
  void theExampleIsCheckedWonAndItsReplayStandsAlone(String game) throws IOException {
    Path file =
        Files.writeString(folder.resolve("level.json"), run("courses", "example", game).out());
    assertThat(run("courses", "check", file).exitCode()).isZero();
    CommandRun played =
        run(
            "simulate",
            game,
            "--course",
            file,
            "--rounds",
            3,
            "--record",
            folder.resolve("replays"));
    assertThat(played.out().lines())
        .hasSize(3)
        .allMatch(
            line -> line.contains("\"mode\":\"course-") && line.contains("\"outcome\":\"won\""));
    Files.delete(file);
    assertThat(run("replay", "verify", Folders.filesIn(folder.resolve("replays"), "").get(0)).out())
        .contains("\"ok\":true");
  }

  @Test
  void aFaultExitsWith1AndNamesItsLineColumnAndCause() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("level.json"),
            CourseFile.exampleText("nine-lives").replace(".%.f", ".#.f"));
    for (CommandRun refused :
        List.of(run("courses", "check", file), run("simulate", "nine-lives", "--course", file))) {
      assertThat(refused.exitCode()).isOne();
      assertThat(refused.out()).isEmpty();
      assertThat(refused.err())
          .contains("level.json: line 16, column 8: The cat cannot get to this find");
    }
  }

  @Test
  void aWrongGameModeOrFileIsRefused() throws IOException {
    Path wall = Files.writeString(folder.resolve("level.json"), CourseFile.exampleText("breakout"));
    assertThat(run("courses", "example", "coffee").err())
        .contains("choose from coordinator, nine-lives, breakout");
    assertThat(run("simulate", "breakout", "--course", wall, "--mode", "tour").exitCode())
        .isEqualTo(2);
    assertThat(run("simulate", "coffee", "--course", wall).exitCode()).isEqualTo(2);
    assertThat(run("simulate", "coordinator", "--course", wall).err())
        .contains("is a level of breakout");
    assertThat(run("courses", "check", folder.resolve("none")).exitCode()).isOne();
  }

  private static CommandRun run(Object... arguments) {
    return CommandRun.of(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
  }
}
