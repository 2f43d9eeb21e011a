package recess.games.ninelives.rules.chapter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import recess.courses.CourseFile;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Cue;
import recess.engine.Input;
import recess.engine.RoundSpec;
import recess.engine.Tick;
import recess.games.ninelives.ChapterFormat;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.NineLivesMove;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.storage.BadDataException;

/** A chapter on a small map of a test's own. */
final class ChapterPlay {
  static final String LEGEND =
      """
      {"#": "thicket", "%": "gap", ".": "grass", "H": "hedge", "~": "water", "w": "ford", "i": "ice", "m": "heap",
       "1": "burrow", "G": "ghost-ring", "_": "plate", "=": "gate", "@": "start", "X": "goal", "*": "find",
       "a": "apple", "?": "secret", "o": "pumpkin", "h": "hedgehog", "r": "rabbit", ">": "goose-across"}""";

  private static final ChapterFormat FORMAT = ChapterFormat.INSTANCE;

  final Chapter game;
  final List<Cue.Kind> cues = new ArrayList<>();

  ChapterPlay(Form form, Assists assists, String... rows) throws BadDataException {
    game =
        new Chapter(
            FORMAT.planOf(CourseFile.parse(textOf(form, rows), List.of(FORMAT), false).course()),
            new RoundSpec("nine-lives", Chapter.TOUR, 1, assists));
  }

  /** One lane, walled off from all that a course must have. */
  static ChapterPlay lane(Form form, String lane) throws BadDataException {
    String wall = "#".repeat(lane.length());
    return new ChapterPlay(form, Assists.NONE, lane, wall, "X?*" + wall.substring(3));
  }

  static ChapterCourse read(Form form, String... rows) throws BadDataException {
    return FORMAT.planOf(CourseFile.parse(textOf(form, rows), List.of(FORMAT), true).course());
  }

  private static String textOf(Form form, String... rows) {
    return """
        {"version": 1, "course": {"setting": "snow", "errand": "gems", "seconds": 30, "form": "%s",
        "map": ["%s"], "legend": %s}}"""
        .formatted(form, String.join("\", \"", rows), LEGEND);
  }

  void hold(double seconds, Action... actions) {
    for (int tick = 0; tick < Tick.fromSeconds(seconds) && game.outcome().isEmpty(); tick++) {
      game.tick(Input.holding(actions), cue -> cues.add(cue.kind()));
    }
  }

  void press(Action... actions) {
    game.tick(Input.pressing(actions), cue -> cues.add(cue.kind()));
  }

  /** Walks along the lane into a column, and stops. */
  void walkTo(int column) {
    for (int tick = 0; tick < Tick.fromSeconds(5) && column() != column; tick++) {
      hold(Tick.SECONDS, column() < column ? NineLivesMove.RIGHT : NineLivesMove.LEFT);
    }
    hold(0.3);
    assertThat(column()).isEqualTo(column);
  }

  int column() {
    return GroundCell.of(game.cat().spot()).column();
  }
}
