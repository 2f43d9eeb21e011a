package recess.ui.api;

import java.util.Optional;
import recess.classroom.tournament.Tournament;
import recess.engine.Mode;
import recess.engine.RoundSpec;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.player.Access;
import recess.session.Contest;
import recess.session.Friend;
import recess.session.FriendGroup;
import recess.session.Pairing;
import recess.session.PartyCup;
import recess.session.RecordedRound;

/** A whole screen, as a value. */
public sealed interface Destination {
  /** The game that has to be open for it. */
  default Optional<Cartridge<?>> needsOpen() {
    return Optional.empty();
  }

  /** Whether it is for the room, so that nobody stays signed in at it. */
  default boolean projected() {
    return false;
  }

  /** Whether the policy has to allow two players for it. */
  default boolean isWithFriends() {
    return this instanceof Friends || this instanceof Pair || this instanceof Cup;
  }

  /** Whether the policy has to allow the editors for it. */
  default boolean isForMaking() {
    return this instanceof NewLevel || this instanceof Editor || this instanceof Trial;
  }

  /** Whether it has to be known who is playing. A round has its own way of asking. */
  default boolean isPersonal() {
    return this instanceof Friends
        || this instanceof Lobby
        || this instanceof Levels
        || this instanceof NewLevel;
  }

  /** The needs of the friends who are at the keyboard there, in place of the player's own. */
  default Optional<Access> friendsAccess() {
    return Optional.empty();
  }

  /** The same place, with its players as they are now: one may have been erased or renamed. */
  default Destination withLatestOf(FriendGroup friends) {
    return this;
  }

  /** Without a game, the first card has the focus. */
  record Launcher(Optional<Cartridge<?>> focused) implements Destination {}

  /** Without a mode, it offers the one that was last played. */
  record Start(Cartridge<?> game, Optional<Mode> mode) implements Destination {
    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(game);
    }
  }

  /** A round for the player. Its seed and assists are settled when it begins. */
  record Play(
      Cartridge<?> game, Mode mode, Optional<Contest> contest, Optional<RecordedRound> ghost)
      implements Destination {
    public Play(Cartridge<?> game, Mode mode, Optional<Contest> contest) {
      this(game, mode, contest, Optional.empty());
    }

    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(game);
    }
  }

  /** The ways to play a game with others, and who they are. */
  record Friends(Cartridge<?> game) implements Destination {
    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(game);
    }
  }

  /** Two at one keyboard: first to try their keys, and then to play. */
  record Pair(Pairing pairing, boolean playing) implements Destination {
    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(pairing.game());
    }

    @Override
    public Optional<Access> friendsAccess() {
      return Optional.of(pairing.access());
    }

    @Override
    public Destination withLatestOf(FriendGroup friends) {
      return new Pair(pairing.withPlayers(friends::latestOf), playing);
    }
  }

  /** A party cup: its standings, or the next player's turn. */
  record Cup(PartyCup cup, boolean playing) implements Destination {
    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return playing ? Optional.of(cup.heat().game()) : Optional.empty();
    }

    @Override
    public Optional<Access> friendsAccess() {
      return cup.next().map(Friend::access);
    }

    @Override
    public Destination withLatestOf(FriendGroup friends) {
      return new Cup(cup.withPlayers(friends::latestOf), playing);
    }
  }

  /** A replay file that was named on the command line. */
  record Watch(Cartridge<?> game, Replay replay) implements Destination {}

  /** The attract show plays a round of the lab's. */
  record BestRound(Cartridge<?> game, RecordedRound round) implements Destination {}

  /** The expert bot plays, round after round. */
  record Demo(Cartridge<?> game, Mode mode, long seed) implements Destination {}

  record Scores(Cartridge<?> game, Mode mode, Destination back) implements Destination {}

  /** Without a game, it opens on the arcade's own medals. */
  record Collection(Optional<Cartridge<?>> game, Destination back) implements Destination {}

  record SettingsPage(Topic topic, Destination back) implements Destination {}

  /** A projected board is for the room, and not for one player. */
  record ChallengeBoard(Contest contest, boolean projected) implements Destination {}

  /** Where a player reads the rules of a tournament's round, and begins a try. */
  record Lobby(Tournament tournament, boolean afterTry) implements Destination {}

  /** A tournament's games are open within it, also while the teacher has closed them. */
  record Try(Tournament tournament, int round, int team, Cartridge<?> game, RoundSpec spec)
      implements Destination {}

  /** A projected board has the teacher's controls. */
  record TournamentBoard(Tournament tournament, boolean projected) implements Destination {}

  /** The class gallery or the player's drafts: those of one game, or of all. */
  record Levels(Optional<Cartridge<?>> game, boolean drafts) implements Destination {}

  /** A level of the gallery, with its board. */
  record Level(Cartridge<?> game, Mode mode) implements Destination {}

  /** The choice of what a new level begins as. */
  record NewLevel(Optional<Cartridge<?>> game) implements Destination {}

  /** It says how a trial went, if one has just been played to its end. */
  record Editor(Cartridge<?> game, Workbench<?> bench, Optional<Replay> trial)
      implements Destination {
    public Editor(Cartridge<?> game, Workbench<?> bench) {
      this(game, bench, Optional.empty());
    }

    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(game);
    }
  }

  /** A maker plays their own level. */
  record Trial(Cartridge<?> game, Workbench<?> bench) implements Destination {
    @Override
    public Optional<Cartridge<?>> needsOpen() {
      return Optional.of(game);
    }
  }

  enum Topic {
    SOUND,
    SIGHT,
    ASSISTS,
    KEYS
  }

  static Destination launcher() {
    return new Launcher(Optional.empty());
  }

  static Destination launcher(Cartridge<?> focused) {
    return new Launcher(Optional.of(focused));
  }

  static Destination start(Cartridge<?> game, Mode mode) {
    return mode.isCourse() ? new Level(game, mode) : new Start(game, Optional.of(mode));
  }

  /** The screen from which a round is begun. */
  static Destination before(Play round) {
    return round
        .contest()
        .<Destination>map(contest -> new ChallengeBoard(contest, false))
        .orElse(start(round.game(), round.mode()));
  }
}
