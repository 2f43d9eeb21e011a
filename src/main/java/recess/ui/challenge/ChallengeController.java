package recess.ui.challenge;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.FULL_SCREEN;
import static recess.input.ShellAction.PRESS;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.engine.Assists;
import recess.graphics.art.ArtView;
import recess.scores.Board;
import recess.scores.Entry;
import recess.scores.store.ScoreBook;
import recess.session.Contest;
import recess.session.OfferedGames;
import recess.session.PlayerProgress;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.AssistsChoice;
import recess.ui.parts.BoardController;
import recess.ui.parts.RulesController;
import recess.ui.parts.ScoreRows;
import recess.ui.parts.Wording;

/** A challenge's rules, and its board, live and large enough for a projector. */
public final class ChallengeController extends Screen {
  private final OfferedGames games;
  private final ScoreBook scores;
  private final PlayerProgress player;
  private final Clock clock;
  private final Contest contest;
  private final boolean projected;
  private AssistsChoice choice;
  private boolean knowsRules;

  @FXML private ArtView poster;
  @FXML private Label word;
  @FXML private Label game;
  @FXML private Label tally;
  @FXML private Label state;
  @FXML private Label modeText;
  @FXML private Node board;
  @FXML private Node rulesPage;
  @FXML private RulesController rulesController;
  @FXML private Button playButton;
  @FXML private Button turnButton;
  @FXML private Button backButton;
  @FXML private Stepper<Assists> assists;
  @FXML private BoardController boardController;

  public ChallengeController(
      ScreenContext context, PlayerProgress player, Clock clock, Destination.ChallengeBoard shown) {
    super(context, "challenge", Optional.of(shown.contest().game()));
    this.player = player;
    games = player.games();
    scores = player.scores();
    this.clock = clock;
    contest = shown.contest();
    projected = shown.projected();
    choice = new AssistsChoice(projected ? Assists.NONE : player.controls().access().assists());
  }

  @FXML
  void initialize() {
    poster.show(
        contest
            .game()
            .pictureOf(contest.mode())
            .orElseGet(() -> contest.game().poster(games.lookOf(contest.game()))));
    Styles.mark(poster, "wide", contest.mode().isCourse());
    word.setText(contest.word());
    Styles.mark(word, "long", contest.word().length() > 7);
    game.setText(Wording.contest(contest, texts));
    boardController.onChoice(
        player::mayWatch,
        entry ->
            navigation.open(new Panel.Replays(contest.game(), contest.mode(), List.of(entry))));
    modeText.setText(Wording.modeText(contest.mode(), texts));
    rulesController.showCards(contest.game(), contest.mode(), texts);
    knowsRules = !projected && contest.rounds(scores.rounds()).stream().anyMatch(player::owns);
    showRules(!projected && !knowsRules && games.endOf(contest).isEmpty());
    showBoard();
  }

  @Override
  public List<String> title() {
    return List.of(texts.get("place.challenge"));
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint(
            boardController.hasFocus()
                ? "watch-or-race"
                : FocusOrder.hasFocus(playButton) ? "play" : "select",
            PRESS),
        hint("back", BACK),
        hint("full-screen", FULL_SCREEN));
  }

  @Override
  public Node firstFocus() {
    return playButton.isVisible() ? playButton : backButton;
  }

  @Override
  public void back() {
    navigation.go(Destination.launcher(contest.game()));
  }

  /**
   * Watched until the challenge ends, so that a forgotten projector goes to sleep like any station.
   */
  @Override
  public Set<Need> needs() {
    boolean watched = projected && games.contest().equals(Optional.of(contest));
    return watched ? Set.of(Need.SWITCH_OFFER, Need.NO_IDLING) : Set.of(Need.SWITCH_OFFER);
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
  }

  @Override
  public void onChange(Change change) {
    if (playButton.isVisible() && games.endOf(contest).isPresent()) {
      showRules(false);
    }
    if (change == Change.ACCESS && !projected) {
      choice = new AssistsChoice(player.controls().access().assists());
    }
    showBoard();
  }

  @FXML
  void turnOver() {
    showRules(!rulesPage.isVisible());
  }

  private void showRules(boolean wanted) {
    knowsRules |= wanted;
    Styles.show(rulesPage, wanted);
    Styles.show(board, !wanted);
    turnButton.setText(texts.get(wanted ? "button.board" : "button.rules"));
  }

  private void showBoard() {
    Optional<Instant> end = games.endOf(contest);
    state.setText(texts.get(end.isPresent() ? "challenge.ended" : "place.challenge"));
    boolean isGone = contest.mode().isCourse() && games.shownListing(contest.mode().id()).isEmpty();
    Styles.show(playButton, end.isEmpty() && games.isOpen(contest.game()) && !isGone);
    // A teacher may hide a level in the middle of its challenge.
    Stream.of(poster, word).forEach(part -> part.setVisible(!isGone));
    rulesController.showKeys(player.controls(), contest.game(), contest.mode(), texts);
    choice.offer(assists, contest.rounds(scores.rounds()), texts, this::showBoard);
    Board rounds = scores.checks().admitted(contest.board(scores.rounds(), choice.chosen(), end));
    Board players = scores.checks().shown(rounds.bestOfEach(), Board.PLACES);
    ScoreRows rows = new ScoreRows(contest.game(), contest.mode(), scores, texts, clock.getZone());
    Optional<Entry> newest = rounds.entries().stream().max(Comparator.comparing(Entry::time));
    boardController.show("", players, rows, newest);
    tally.setText(texts.get("challenge.tally", players.entries().size(), rounds.entries().size()));
  }

  @FXML
  void play() {
    if (knowsRules) {
      navigation.go(new Destination.Play(contest.game(), contest.mode(), Optional.of(contest)));
    } else {
      showRules(true);
    }
  }
}
