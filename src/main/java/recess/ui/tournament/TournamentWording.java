package recess.ui.tournament;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import recess.classroom.tournament.Entrant;
import recess.classroom.tournament.Tournament;
import recess.engine.FriendModes;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.session.OfferedGames;
import recess.text.Texts;
import recess.ui.parts.FriendBadge;
import recess.ui.parts.Wording;

/** How a tournament is put into words and colours, alike on each of its screens. */
final class TournamentWording {
  private TournamentWording() {}

  static String mode(Cartridge<?> game, Mode mode, Texts texts) {
    OptionalInt seconds = FriendModes.secondsOf(mode);
    return seconds.isPresent()
        ? texts.get("tournament.seconds", seconds.getAsInt())
        : Wording.mode(mode, game.texts(texts));
  }

  /** A game that this station does not offer goes by its id. */
  static String games(Tournament tournament, OfferedGames games, Texts texts) {
    return tournament.rounds().stream()
        .map(
            round ->
                games
                    .withId(round.game())
                    .map(game -> Wording.title(game, texts))
                    .orElse(round.game()))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  static String tries(int tries, Texts texts) {
    return texts.get("tournament.tries", tries);
  }

  static String team(int team, Texts texts) {
    return texts.get("team." + team);
  }

  static List<Integer> teamsOf(Tournament tournament) {
    return IntStream.rangeClosed(1, tournament.teams()).boxed().toList();
  }

  /** In a team its colour, or else one that stays the player's own. */
  static FriendBadge badge(Entrant player) {
    return player.team() > 0 ? new FriendBadge(player.team()) : FriendBadge.forKey(player.key());
  }

  static ArtView picture(FriendBadge badge) {
    ArtView picture = new ArtView();
    picture.show(badge.face());
    return picture;
  }
}
