package recess.ui.shell;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import recess.audio.Speaker;
import recess.classroom.Classroom;
import recess.classroom.room.Room;
import recess.courses.LevelStores;
import recess.game.Cartridge;
import recess.input.Keyboard;
import recess.policy.Policy;
import recess.policy.School;
import recess.replays.ReplayBook;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.OfferedGames;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.session.Preferences;
import recess.text.Texts;

/**
 * All that the screens work with, for the wiring alone: a screen gets only the parts that it uses.
 *
 * @param locale for where neither the player nor the policy has chosen a language
 * @param seeds gives the seed of each new round
 */
public record Arcade(
    OfferedGames games,
    Locale locale,
    ScoreBook scores,
    ReplayBook replays,
    LevelStores levelStores,
    Classroom classroom,
    Room room,
    PlayerSession session,
    Preferences preferences,
    Keyboard keyboard,
    Speaker speaker,
    School school,
    Clock clock,
    LongSupplier seeds) {
  public Arcade(
      List<Cartridge<?>> games,
      Locale locale,
      ScoreBook scores,
      ReplayBook replays,
      LevelStores levelStores,
      Classroom classroom,
      Room room,
      Preferences preferences,
      Speaker speaker,
      School school,
      Clock clock,
      LongSupplier seeds) {
    this(
        new OfferedGames(games, school, classroom, preferences, levelStores),
        locale,
        scores,
        replays,
        levelStores,
        classroom,
        room,
        new PlayerSession(classroom, preferences, clock),
        preferences,
        new Keyboard(),
        speaker,
        school,
        clock,
        seeds);
  }

  public Policy policy() {
    return school.policy();
  }

  public PlayerControls controls() {
    return new PlayerControls(preferences, school);
  }

  public PlayerProgress progress() {
    return new PlayerProgress(session, controls(), games, scores);
  }

  public ClassLevels levels() {
    return new ClassLevels(progress(), levelStores, replays);
  }

  public Texts texts() {
    return Texts.in(policy().language().orElse(locale), preferences.access().language());
  }
}
