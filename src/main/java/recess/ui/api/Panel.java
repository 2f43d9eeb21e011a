package recess.ui.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import recess.classroom.roster.Pupil;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.scores.Entry;

/** A panel that is opened from another package than its own, as a value. */
public sealed interface Panel {
  /** Asks who is playing, and then goes on. */
  record WhoIsPlaying(Optional<Destination> next) implements Panel {}

  /** Asks for a pupil who joins the player, without signing anybody out. Empty means a guest. */
  record WhoJoins(Consumer<Optional<Pupil>> listener) implements Panel {}

  /** Rounds to watch or race: some given ones, and then the player's best and their rivals'. */
  record Replays(Cartridge<?> game, Mode mode, List<Entry> given) implements Panel {}

  /** A new tournament that begins with a level of the gallery. */
  record TournamentOn(Cartridge<?> game, Mode level) implements Panel {}

  /** Asks for the PIN, if there is one, and then does something. */
  record Unlock(Runnable action) implements Panel {}

  enum Page implements Panel {
    LANGUAGE,
    ABOUT,
    OWN_CHALLENGE,
    CLASS_CHALLENGE,
    TOURNAMENT,
    /** The teacher's screen, by way of the PIN if there is one. */
    TEACHER,
    ROOM,
    LEVELS,
    LESSON,
    CLASS_LIST,
    PUPILS,
    PROGRESS,
    REPORT,
    ROUNDS,
    EXPORT,
    ERASE
  }
}
