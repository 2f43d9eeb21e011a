package recess.classroom.tournament;

import static recess.classroom.tournament.TournamentState.Phase.BEFORE_ROUND;
import static recess.classroom.tournament.TournamentState.Phase.IN_ROUND;
import static recess.classroom.tournament.TournamentState.Phase.OVER;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import recess.engine.Mode;
import recess.engine.RoundSpec;
import recess.scores.Tags;

/**
 * A tournament's rules and timetable. It runs through its rounds and ends without a further word
 * from the teacher's station. All times are by the share's clock.
 *
 * @param tries for each player in each round, or {@link #ANY_TRIES}
 * @param teams 0 where everyone plays for themselves
 */
public record Tournament(
    String id,
    int revision,
    Instant start,
    List<TournamentRound> rounds,
    int tries,
    AssistRule assists,
    int teams)
    implements Notice {
  public static final int ANY_TRIES = 0;
  public static final int MOST_TRIES = 5;
  public static final int MOST_ROUNDS = 5;
  static final Duration LONGEST = Duration.ofHours(3);

  /** Before each round, to read its rules. */
  public static final Duration BREAK = Duration.ofSeconds(30);

  /** A round that the teacher ends early goes on so long, for every station to hear of it. */
  static final Duration LAST_CALL = Duration.ofSeconds(10);

  /** Longer than it takes for a result to reach every station. */
  static final Duration COUNTING = Duration.ofSeconds(6);

  static final Duration EXTRA_TIME = Duration.ofMinutes(1);

  /** How long the launcher offers the podium. */
  static final Duration RESULTS_OFFERED = Duration.ofMinutes(10);

  /** Its timetable is moved to the present when it is started. */
  public static Tournament plan(
      List<RoundSpec> played, Duration each, int tries, AssistRule assists, int teams) {
    List<TournamentRound> rounds = new ArrayList<>();
    Instant end = Instant.EPOCH;
    for (RoundSpec spec : played) {
      Instant opens = end.plus(BREAK);
      end = opens.plus(each);
      // A level goes by its id alone, as it does when the round is read back.
      Mode named = new Mode(spec.mode().id(), spec.mode().ranking(), spec.mode().rulesVersion());
      rounds.add(new TournamentRound(spec.game(), named, spec.seed(), opens, end));
    }
    String id = HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits(), 12);
    return new Tournament(id, 1, Instant.EPOCH, List.copyOf(rounds), tries, assists, teams);
  }

  @Override
  public String subject() {
    return id;
  }

  /**
   * Its rounds are stored as those of a challenge, so every release keeps them off the top tens.
   */
  public String wordOf(int round) {
    return Tags.TOURNAMENT + id + "-" + (round + 1);
  }

  public boolean hasTeams() {
    return teams > 0;
  }

  public Instant end() {
    return rounds.get(rounds.size() - 1).closes();
  }

  public TournamentState at(Instant now) {
    for (int index = 0; index < rounds.size(); index++) {
      TournamentRound round = rounds.get(index);
      if (now.isBefore(round.opens())) {
        return new TournamentState(BEFORE_ROUND, index, Duration.between(now, round.opens()));
      } else if (now.isBefore(round.closes())) {
        return new TournamentState(IN_ROUND, index, Duration.between(now, round.closes()));
      }
    }
    Instant counted = end().plus(COUNTING);
    return now.isBefore(counted)
        ? new TournamentState(
            TournamentState.Phase.COUNTING, rounds.size() - 1, Duration.between(now, counted))
        : new TournamentState(OVER, rounds.size() - 1, Duration.ZERO);
  }

  /** When a round closes. One that the teacher has dropped closed with the tournament. */
  public Instant closeOf(int round) {
    return round < rounds.size() ? rounds.get(round).closes() : end();
  }

  /** One that starts in the future was set by a share whose clock was fast. */
  boolean isOfferedAt(Instant now) {
    boolean calledOff = end().equals(rounds.get(0).opens());
    return !calledOff
        && now.isAfter(start.minus(BREAK))
        && now.isBefore(end().plus(RESULTS_OFFERED));
  }

  Tournament startingAt(Instant now) {
    Duration by = Duration.between(start, now);
    return new Tournament(
        id,
        revision,
        now,
        rounds.stream().map(round -> round.later(by)).toList(),
        tries,
        assists,
        teams);
  }

  /** Makes the round or the break longer. */
  public Tournament withExtraTime(Instant now) {
    boolean fits = !end().plus(EXTRA_TIME).isAfter(start.plus(LONGEST));
    return fits ? withPhaseChangedBy(EXTRA_TIME, at(now)) : this;
  }

  /** Ends the break at once, or the round after a last call. */
  public Tournament movedOn(Instant now) {
    TournamentState state = at(now);
    Duration change = (state.isOpen() ? LAST_CALL : Duration.ZERO).minus(state.left());
    return change.isNegative() ? withPhaseChangedBy(change, state) : this;
  }

  /** Ends the open round after a last call, and drops those that have not begun. */
  public Tournament endedEarly(Instant now) {
    TournamentState state = at(now);
    if (state.isOpen()) {
      return with(movedOn(now).rounds().subList(0, state.round() + 1));
    } else if (!state.isUnderWay()) {
      return this;
    }
    return with(
        state.round() == 0
            ? List.of(rounds.get(0).between(start, start))
            : rounds.subList(0, state.round()));
  }

  private Tournament withPhaseChangedBy(Duration change, TournamentState state) {
    if (!state.isUnderWay()) {
      return this;
    }
    List<TournamentRound> moved = new ArrayList<>(rounds);
    moved.subList(state.round(), moved.size()).replaceAll(round -> round.later(change));
    if (state.isOpen()) {
      TournamentRound open = rounds.get(state.round());
      moved.set(state.round(), open.between(open.opens(), open.closes().plus(change)));
    }
    return with(moved);
  }

  private Tournament with(List<TournamentRound> changed) {
    return new Tournament(id, revision + 1, start, List.copyOf(changed), tries, assists, teams);
  }
}
