package recess.tools.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import recess.app.Catalog;
import recess.engine.Mode;
import recess.engine.Round;
import recess.engine.Rulebook;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.replays.ReplayFile;
import recess.storage.BadDataException;

/** Pins the rules: a replay plays in every later release, and unlike rounds never share a board. */
class SampleReplaysTest {
  private static final List<Rulebook<?>> GAMES =
      Catalog.games().stream().<Rulebook<?>>map(Cartridge::rules).toList();

  static Stream<Path> samples() throws IOException {
    try (Stream<Path> files = Files.walk(RecordSamples.FOLDER)) {
      return files.filter(Files::isRegularFile).sorted().toList().stream();
    }
  }

  @Test
  void everyModeHasItsSamples() throws BadDataException {
    for (Cartridge<?> game : Catalog.games()) {
      for (Mode mode : RecordSamples.modesOf(game)) {
        for (RecordSamples.Kind kind : RecordSamples.kindsFor(mode)) {
          assertThat(kind.fileFor(game.rules(), mode)).as("run RecordSamples").exists();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aSampleGivesItsStatedResultAndKeepsToTheSizeLimit(Path file) throws BadDataException {
    ReplayFile sample = ReplayFile.read(file, GAMES);
    Replay replay = sample.replay();

    Round<?> round = replay.playOut(sample.rules());

    assertThat(round.result())
        .as("released rules are never edited, only joined by a new version: %s", file)
        .contains(replay.result());
    assertThat(replay.isBorneOutBy(round)).isTrue();
    int players = replay.spec().mode().isTogether() ? 2 : 1;
    assertThat(new ReplayFile(sample.rules(), replay, Optional.of(UUID.randomUUID())).toBytes())
        .hasSizeLessThanOrEqualTo((int) (players * (1000 + 4000 * round.seconds() / 60)));
  }
}
