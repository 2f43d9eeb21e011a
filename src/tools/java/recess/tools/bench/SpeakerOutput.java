package recess.tools.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import recess.tools.desktop.Program;
import recess.tools.desktop.Samples;
import recess.tools.desktop.Waiting;
import recess.tools.sound.Recording;

/** Records the loudspeaker on the launcher and while the expert plays each game. */
final class SpeakerOutput {
  /** Long enough for every tune to begin again. */
  private static final double RECORDED_SECONDS = 54;

  private static final int MOST_SPREAD_LU = 6;
  private static final int HIGHEST_PEAK_DB = -1;
  private static final int MOST_LOOP_MILLIS = 50;

  /** Both volumes at the top, where clipping would be. */
  private static final String LOUDEST = "{\"version\":1,\"musicVolume\":100,\"effectsVolume\":100}";

  private static final String TAPE = "tape.raw";

  private SpeakerOutput() {}

  static void measure(Rig rig, int runs) {
    Samples levels = new Samples();
    levels.add(measure(rig, runs, "launcher", List.of()));
    for (String game : rig.image().games()) {
      levels.add(measure(rig, runs, game, List.of("--demo", "--seed", "1", "--game", game)));
    }
    Samples spread = new Samples();
    spread.add(levels.most() - levels.least());
    Table.atMost("Loudest place above the quietest", spread, "LU", MOST_SPREAD_LU);
  }

  /** Returns the place's loudness. */
  private static double measure(Rig rig, int runs, String place, List<String> options) {
    Samples level = new Samples();
    Samples moment = new Samples();
    Samples peak = new Samples();
    Samples loop = new Samples();
    // A game with a tune for each level has left the first before it ends.
    Path tune = Path.of("media", "music", place + ".wav");
    try {
      for (int run = 0; run < runs; run++) {
        Recording heard = record(rig, options);
        level.add(heard.loudness());
        moment.add(heard.loudestMoment());
        peak.add(heard.peakDecibels());
        if (Files.exists(tune)) {
          loop.add(1000 * Math.abs(heard.loopDelay(tune).orElse(Double.POSITIVE_INFINITY)));
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    Table.note("Loudness, " + place, level, "LUFS");
    Table.note("Loudest tenth of a second, " + place, moment, "LUFS");
    Table.atMost("Peak, " + place, peak, "dBFS", HIGHEST_PEAK_DB);
    if (loop.count() > 0) {
      Table.atMost("Second pass off the beat, " + place, loop, "ms", MOST_LOOP_MILLIS);
    }
    return level.median();
  }

  private static Recording record(Rig rig, List<String> options) throws IOException {
    Path scratch = rig.image().scratch();
    Path data = Files.createTempDirectory(scratch, "data");
    Files.writeString(data.resolve("settings.json"), LOUDEST);
    List<String> recorder =
        List.of(
            "parec",
            "-d",
            "@DEFAULT_MONITOR@",
            "--format=s16le",
            "--rate=" + Recording.RATE,
            "--channels=2",
            "--latency-msec=20",
            "--raw",
            TAPE);
    rig.awaitBareDesktop();
    try (Program tape = new Program(scratch, recorder, Map.of());
        Program unused = rig.image().startWith(data, options)) {
      Waiting.sleep(RECORDED_SECONDS);
      if (!tape.isAlive()) {
        throw new IllegalStateException("the recording stopped: " + tape.output());
      }
      return Recording.read(tape.folder().resolve(TAPE));
    }
  }
}
