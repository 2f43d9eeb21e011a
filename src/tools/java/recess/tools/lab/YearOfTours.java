package recess.tools.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import recess.app.Catalog;
import recess.classroom.ClassFolder;
import recess.classroom.roster.Pupil;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.scores.store.EntryJson;
import recess.scores.store.ScoreFolder;

/** A large school's year of tours: its class list, and rounds that earn stars and medals. */
public final class YearOfTours {
  static final int PUPILS = 600;
  static final int CLASS_SIZE = 30;

  private static final int STAGES = 4;
  private static final int STATIONS = 40;

  private YearOfTours() {}

  /** Takes a data folder that has the class list already, and the number of rounds to add. */
  public static void main(String[] arguments) throws IOException {
    Path data = Path.of(arguments[0]);
    List<Pupil> pupils =
        new ClassFolder(data, new ScoreFolder(data, () -> "benchmark")).roster().pupils();
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    Path folder = Files.createDirectories(data.resolve("scores"));
    List<Entry> all = rounds(Integer.parseInt(arguments[1]), pupils, now);
    int each = all.size() / STATIONS;
    for (int station = 0; station < STATIONS; station++) {
      List<Entry> own = all.subList(station * each, (station + 1) * each);
      Files.write(
          folder.resolve("station-" + station + ".jsonl"),
          own.stream().map(EntryJson::write).toList());
    }
  }

  static List<Pupil> pupils() {
    return IntStream.range(0, PUPILS)
        .mapToObj(i -> new Pupil("id" + i, "Pupil", "No " + i, "7B", 1, Instant.EPOCH))
        .toList();
  }

  /** The results are the casual bot's, dealt out at random over a year. */
  static List<Entry> rounds(int count, List<Pupil> pupils, Instant now) {
    List<Entry> samples =
        Catalog.games().stream()
            .flatMap(
                game ->
                    game.rules().modesAndStages().stream()
                        .filter(mode -> mode.stage() > 0 && mode.stage() <= STAGES)
                        .map(mode -> LoadBenchmark.played(game.rules(), mode, 1)))
            .toList();
    Random chance = new Random(1);
    List<Entry> dealt = new ArrayList<>();
    for (int round = 0; round < count; round++) {
      Entry sample = samples.get(chance.nextInt(samples.size()));
      Pupil pupil = pupils.get(chance.nextInt(pupils.size()));
      Instant time = now.minus(chance.nextInt(365 * 24 * 60), ChronoUnit.MINUTES);
      Tags tags = new Tags(pupil.id(), "", false);
      dealt.add(
          new Entry(
              UUID.randomUUID(),
              1,
              sample.board(),
              1,
              pupil.first(),
              time,
              sample.result(),
              false,
              tags));
    }
    return dealt;
  }
}
