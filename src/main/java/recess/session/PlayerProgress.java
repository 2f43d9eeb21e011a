package recess.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import recess.classroom.roster.Pupil;
import recess.game.Cartridge;
import recess.game.Skin;
import recess.progress.Progress;
import recess.scores.Entry;
import recess.scores.store.ScoreBook;

/** Finds the rounds of whoever is playing, and with them their stars, medals and looks. */
public record PlayerProgress(
    PlayerSession session, PlayerControls controls, OfferedGames games, ScoreBook scores) {
  /** It may look at every round, so ask once and keep the answer until something changes. */
  public Progress now() {
    List<Entry> own =
        session
            .pupil()
            .map(pupil -> scores.rounds().ofPupil(pupil.id()))
            .orElseGet(() -> scores.rounds().select(ownRounds()));
    List<Entry> counted = own.stream().filter(round -> !scores.checks().hasFailed(round)).toList();
    return new Progress(games.all(), counted, games.areToursOpen());
  }

  public boolean owns(Entry round) {
    return ownRounds().test(round);
  }

  /** Whether the policy lets this player watch or race a round. */
  public boolean mayWatch(Entry round) {
    return controls.policy().friends().classmatesReplays() || owns(round);
  }

  /** The skin that the player chose, as long as it is theirs. */
  public String skinOf(Cartridge<?> game) {
    return games
        .chosenSkin(game)
        .filter(
            id -> now().skins(game).stream().anyMatch(skin -> skin.id().equals(id) && skin.isWon()))
        .orElse(Skin.STANDARD);
  }

  private Predicate<Entry> ownRounds() {
    Optional<String> pupil = session.pupil().map(Pupil::id);
    if (pupil.isPresent()) {
      return round -> round.tags().pupil().equals(pupil.get());
    }
    if (controls.policy().kiosk()) {
      return session::isOfThisVisit;
    }
    // Rounds without a name stay a guest's once they give one. On a share, most are other people's.
    boolean ownsNameless = controls.policy().dataFolder().isEmpty();
    String name = controls.preferences().lastName();
    return round ->
        !round.tags().isPupil()
            && (round.player().isEmpty()
                ? ownsNameless || session.isOfThisVisit(round)
                : round.player().equalsIgnoreCase(name));
  }
}
