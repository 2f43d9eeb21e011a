package recess.session;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import recess.classroom.Classroom;
import recess.classroom.lesson.Challenge;
import recess.classroom.roster.Pupil;
import recess.engine.Round;
import recess.input.Key;
import recess.input.KeyMap;
import recess.input.ShellAction;
import recess.player.Access;
import recess.player.Option;
import recess.player.Settings;
import recess.scores.ContestMark;
import recess.scores.Entry;
import recess.scores.PlayerName;
import recess.scores.Tags;

/** Who is at this station: a pupil of the class list, whose settings follow them, or a guest. */
public final class PlayerSession {
  private final Classroom classroom;
  private final Preferences preferences;
  private final Clock clock;
  private final List<Runnable> listeners = new ArrayList<>();
  private final Set<UUID> roundsOfVisit = new HashSet<>();
  private final FriendGroup friends;
  private Optional<String> pupilId = Optional.empty();
  private boolean takenByGuest;

  /** Tells a late answer from the share that it is for someone who has gone. */
  private int signOuts;

  public PlayerSession(Classroom classroom, Preferences preferences, Clock clock) {
    this.classroom = classroom;
    this.preferences = preferences;
    this.clock = clock;
    friends = new FriendGroup(classroom, this::asHost, () -> listeners.forEach(Runnable::run));
  }

  /**
   * Hears when a player has said who they are, again when their settings have arrived, and when
   * their friends change.
   */
  public void onSignIn(Runnable listener) {
    listeners.add(listener);
  }

  /** Empty also once the pupil has been erased. */
  public Optional<Pupil> pupil() {
    return pupilId.flatMap(classroom.roster()::pupil);
  }

  /** With those of any other record that the pupil has had. */
  Optional<Set<String>> pupilsIds() {
    return pupil().map(Pupil::id).map(classroom.roster()::idsOf);
  }

  public FriendGroup friends() {
    return friends;
  }

  /** What boards call the pupil. */
  public Optional<String> pupilsShownName() {
    return pupil().map(classroom.roster()::shownAs);
  }

  /** False for a pupil of another class than the one that a timed session is for. */
  public boolean isAdmitted() {
    return pupil().map(classroom::admits).orElse(true);
  }

  public boolean hasClassList() {
    return !classroom.roster().isEmpty();
  }

  /** Whether the arcade has to ask who is playing. Without a class list it never does. */
  public boolean mustAsk() {
    return hasClassList() && !takenByGuest && pupil().isEmpty();
  }

  /**
   * What a pupil set in order to get as far as their name, such as a language, is theirs and not
   * the station's. One who picked it with the switch keeps that, whatever their settings say.
   */
  public void signIn(Optional<Pupil> player, boolean bySwitch) {
    Access here = preferences.access();
    UnaryOperator<Access> chosen =
        player.isPresent() ? preferences.takeChanges() : UnaryOperator.identity();
    UnaryOperator<Access> brought =
        own -> bySwitch ? withSwitchOf(here, chosen.apply(own)) : chosen.apply(own);
    signOut();
    takenByGuest = player.isEmpty();
    pupilId = player.map(Pupil::id);
    player.ifPresentOrElse(
        pupil -> bringSettings(pupil, brought), () -> preferences.preview(brought));
    listeners.forEach(Runnable::run);
  }

  public void signOut() {
    preferences.signOut();
    signOuts++;
    roundsOfVisit.clear();
    friends.clear();
    pupilId = Optional.empty();
    takenByGuest = false;
  }

  /** Returns the entry for a round that has just ended here. */
  public Entry finishRound(Round<?> round, Optional<Challenge> challenge) {
    Entry entry =
        finishRound(round, asHost(Friend.guest(1)), challenge.map(Challenge::word).orElse(""));
    return challenge
        .flatMap(any -> classroom.contests().clock().time())
        .map(now -> entry.tagged(entry.tags().marked(new ContestMark(now, 0))))
        .orElse(entry);
  }

  /** The same for a round with friends. */
  public Entry finishRound(Round<?> round, Friend player) {
    return finishRound(round, player, "");
  }

  private Entry finishRound(Round<?> round, Friend player, String challenge) {
    preferences.noteRoundEnded();
    Tags tags = new Tags(player.pupil(), challenge, false).withUntouched(!round.touched());
    Entry entry = Entry.of(round, player.name(), clock.instant()).tagged(tags);
    if (player.isHost()) {
      roundsOfVisit.add(entry.id());
    }
    return entry;
  }

  private Friend asHost(Friend first) {
    // An erased pupil's last round keeps their id, so that it is erased too.
    String name = pupilId.isPresent() ? pupilsShownName().orElse("") : guestName();
    return new Friend(
        first.number(), pupilId.orElse(""), name, preferences.settings().access(), first.bonus());
  }

  /** Whether a round was played here since the last player left. */
  boolean isOfThisVisit(Entry round) {
    return roundsOfVisit.contains(round.id());
  }

  /** What {@link Entry#playerKey} will be for the next round. */
  public String playerKey() {
    return pupil().map(Pupil::id).orElseGet(() -> PlayerName.key(guestName()));
  }

  public boolean allowsName(String name) {
    return classroom.allowsName(name);
  }

  /** A guest's next round gets the same name. */
  public void rememberName(String name) {
    preferences.change(settings -> settings.withName(name));
  }

  static Access withSwitchOf(Access working, Access own) {
    Key key = new KeyMap(working.keys()).keyOf(ShellAction.SWITCH);
    Access paced =
        own.isOn(Option.ONE_SWITCH)
            ? own
            : own.with(Option.SCAN_MILLIS, working.get(Option.SCAN_MILLIS))
                .with(Option.DEBOUNCE_MILLIS, working.get(Option.DEBOUNCE_MILLIS));
    return paced
        .with(Option.ONE_SWITCH, true)
        .withKeys(new KeyMap(own.keys()).with(ShellAction.SWITCH.key(), key).moved());
  }

  /** The name under which a guest's next round is stored. It may be empty. */
  public String guestName() {
    String name = preferences.lastName();
    return name.isEmpty() || allowsName(name) ? name : "";
  }

  private void bringSettings(Pupil pupil, UnaryOperator<Access> brought) {
    int before = signOuts;
    Consumer<Settings> arrival =
        preferences.signIn(edit -> classroom.settings().edit(pupil, edit), brought);
    classroom
        .settings()
        .fetch(
            pupil,
            found -> {
              if (signOuts == before) {
                found.ifPresent(arrival);
                listeners.forEach(Runnable::run);
              }
            });
  }
}
