package recess.session;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import recess.classroom.lesson.Challenge;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.scores.Board;
import recess.scores.Entry;
import recess.scores.KnownRounds;

/** A challenge together with its game and mode, as this arcade offers them. */
public record Contest(Challenge challenge, Cartridge<?> game, Mode mode) {

  /** The end is that of {@link OfferedGames#endOf}. */
  public Board board(KnownRounds known, Assists assists, Optional<Instant> end) {
    return challenge.board(known, game.rules(), mode, assists, end);
  }

  /** All its rounds, whatever their assists. */
  public List<Entry> rounds(KnownRounds known) {
    return known.rounds(game.rules(), mode).stream().filter(challenge::holds).toList();
  }

  /** A level goes by its title, which is kept out of the word so that it can be erased. */
  public String word() {
    return mode.course().map(Course::title).orElse(challenge.written().toUpperCase(Locale.ROOT));
  }
}
