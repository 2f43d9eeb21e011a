package recess.courses;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import recess.app.Catalog;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.bots.Skill;
import recess.engine.course.Course;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.replays.ReplayFile;
import recess.replays.ReplayFolder;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.scores.store.ScoreFolder;
import recess.storage.BadDataException;
import recess.storage.DataFolder;

/** Levels for tests: the examples, and changes to them. */
public final class Levels {
  public static final List<CourseFormat<?>> FORMATS = Cartridge.formatsOf(Catalog.games());

  private Levels() {}

  public static List<Cartridge<?>> games() {
    return Catalog.games().stream().filter(game -> game.editor().isPresent()).toList();
  }

  public static Cartridge<?> game(String id) {
    return games().stream().filter(game -> game.id().equals(id)).findFirst().orElseThrow();
  }

  public static CourseFile example(String game) {
    return parse(CourseFile.exampleText(game));
  }

  /** Breakout's example with another paddle, from 72 to 200, and so another level. */
  public static CourseFile wall(int paddle, String title) {
    return parse(CourseFile.exampleText("breakout").replace("116", String.valueOf(paddle)))
        .titled(title);
  }

  public static CourseFile parse(String text) {
    try {
      return CourseFile.parse(text, FORMATS, true);
    } catch (BadDataException bad) {
      throw new AssertionError(bad);
    }
  }

  public static Replay playedBy(Skill bot, CourseFile level) {
    Rulebook<?> rules = game(level.game()).rules();
    Round<?> round =
        new Round<>(
            rules, RoundSpec.of(rules, rules.modeOf(level.course()), Course.SEED, bot.assists()));
    return Recorder.playThrough(round, bot.play(round), Replay.MOST_TICKS);
  }

  /** Puts a level into the gallery as another station would, with the expert's round and replay. */
  public static SharedLevel share(
      Path data, CourseFile level, String maker, String pupil, Instant time) throws IOException {
    Rulebook<?> rules = game(level.game()).rules();
    Replay proof = playedBy(Skill.EXPERT, level);
    Entry round = Entry.of(proof.playOut(rules), maker, time).tagged(new Tags(pupil, "", false));
    new ScoreFolder(data, () -> "other").append(round);
    ReplayFolder.in(data)
        .write(round.id(), new ReplayFile(rules, proof, Optional.of(round.id())).toBytes());
    SharedLevel shared = new SharedLevel(level, round);
    new GalleryFolder(new DataFolder(data)).add(shared);
    return shared;
  }

  /** As a teacher at another station would. */
  public static void decide(Path data, SharedLevel level, int revision, LevelState state)
      throws IOException {
    new GalleryFolder(new DataFolder(data)).add(new Ruling(level.round().id(), revision, state));
  }
}
