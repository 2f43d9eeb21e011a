package recess.tools.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import recess.app.Catalog;
import recess.courses.CourseFile;
import recess.courses.CourseFormat;
import recess.courses.Gallery;
import recess.courses.LevelState;
import recess.courses.Listing;
import recess.courses.SharedLevel;
import recess.engine.Assists;
import recess.engine.Result;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.scores.BoardKey;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.scores.store.ScoreFolder;
import recess.storage.BadDataException;
import recess.storage.Threads;

/** A gallery of approved levels. They are the examples with other figures, and none was played. */
public final class FullGallery {
  private static final List<String> ERRANDS =
      List.of("ducklings", "hearts", "flowers", "acorns", "gems");
  private static final int LEVELS = 2000;

  private FullGallery() {}

  /** Takes a new data folder. */
  public static void main(String[] arguments) throws IOException, BadDataException {
    List<Cartridge<?>> games =
        Catalog.games().stream().filter(game -> game.editor().isPresent()).toList();
    List<CourseFormat<?>> formats = Cartridge.formatsOf(games);
    ScoreFolder data = new ScoreFolder(Path.of(arguments[0]), () -> "makers");
    Gallery gallery =
        new Gallery(data, formats, new Threads(Runnable::run, Runnable::run, Runnable::run));
    Result won =
        LoadBenchmark.played(games.get(0).rules(), games.get(0).rules().modes().get(0), 1).result();
    for (int number = 0; number < LEVELS; number++) {
      Cartridge<?> game = games.get(number % games.size());
      CourseFile level = CourseFile.parse(variant(game.id(), number / games.size()), formats, true);
      BoardKey board = BoardKey.of(game.rules(), game.rules().modeOf(level.course()), Assists.NONE);
      Entry round =
          new Entry(
              UUID.randomUUID(),
              1,
              board,
              Course.SEED,
              "Maker " + number,
              Instant.now(),
              won,
              false,
              new Tags("", "", false));
      data.append(round);
      gallery.add(new SharedLevel(level, round), trouble -> {});
    }
    gallery.decide(gallery.listings(), LevelState.SHOWN);
    if (gallery.listings().stream().map(Listing::level).distinct().count() != LEVELS) {
      throw new IllegalStateException("the gallery is not full");
    }
  }

  private static String variant(String game, int number) {
    return CourseFile.exampleText(game)
        .replace("\"length\": 4000", "\"length\": " + (4000 + number))
        .replace("\"paddle\": 116", "\"paddle\": " + (72 + number % 128))
        .replace("\"pace\": 1", "\"pace\": 1." + number / 128)
        .replace("\"seconds\": 120", "\"seconds\": " + (30 + number % 150))
        .replace("ducklings", ERRANDS.get(number / 150));
  }
}
