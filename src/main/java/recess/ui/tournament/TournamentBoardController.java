package recess.ui.tournament;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.CHALLENGE;
import static recess.input.ShellAction.FULL_SCREEN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;

import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import recess.classroom.Classroom;
import recess.classroom.tournament.Contests;
import recess.classroom.tournament.Entrant;
import recess.classroom.tournament.Entrants;
import recess.classroom.tournament.Tournament;
import recess.classroom.tournament.TournamentRound;
import recess.classroom.tournament.TournamentState;
import recess.classroom.tournament.TournamentTable;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.player.Sight;
import recess.scores.Standings;
import recess.scores.store.ScoreBook;
import recess.session.OfferedGames;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.Styles;
import recess.ui.parts.Podium;
import recess.ui.parts.Posters;
import recess.ui.parts.Wording;

/**
 * A tournament's board, large enough for a projector: the leaders, everyone else, and the podium.
 */
public final class TournamentBoardController extends Screen {
  private static final int LEADERS = 5;

  /** Under so many, there is still room for the game. */
  private static final int FEW_LEADERS = 3;

  private final OfferedGames games;
  private final PlayerSession session;
  private final PlayerControls controls;
  private final ScoreBook scores;
  private final Classroom classroom;
  private final Contests contests;
  private final Posters posters;
  private final Clock clock;
  private final boolean projected;
  private Tournament tournament;
  private TournamentState state;

  /** The button that was pressed once, and ends something if it is pressed again. */
  private Optional<Button> asking = Optional.empty();

  @FXML private Label heading;
  @FXML private Label progress;
  @FXML private Countdown countdown;
  @FXML private Node front;
  @FXML private Node invitation;
  @FXML private ArtView poster;
  @FXML private Label gameTitle;
  @FXML private Label terms;
  @FXML private Label footnote;
  @FXML private Node finale;
  @FXML private ArtView confetti;
  @FXML private Node suspense;
  @FXML private Node reading;
  @FXML private Pane leaders;
  @FXML private Podium podium;
  @FXML private Label tally;
  @FXML private Crowd crowd;
  @FXML private Label notice;
  @FXML private Button backButton;
  @FXML private Button longerButton;
  @FXML private Button nextButton;
  @FXML private Button teamsButton;
  @FXML private Button endButton;

  public TournamentBoardController(
      ScreenContext context,
      PlayerProgress player,
      Classroom classroom,
      Posters posters,
      Clock clock,
      Destination.TournamentBoard board) {
    super(context, "tournament-board");
    games = player.games();
    session = player.session();
    controls = player.controls();
    scores = player.scores();
    this.classroom = classroom;
    this.posters = posters;
    this.clock = clock;
    contests = classroom.contests();
    projected = board.projected();
    tournament = contests.latest(board.tournament());
    state = contests.stateOf(tournament);
  }

  @FXML
  void initialize() {
    confetti.show(new Confetti());
    Stream.of(nextButton, endButton)
        .forEach(button -> button.focusedProperty().addListener(moved -> ask(Optional.empty())));
    showAll();
  }

  @Override
  public Optional<Cartridge<?>> game() {
    return state.isUnderWay() ? games.gameOf(round()) : Optional.empty();
  }

  @Override
  public List<String> title() {
    return List.of(
        texts.get(state.isOver() ? "tournament.podium" : "button.board"), texts.get("place.lobby"));
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", LEFT, RIGHT),
        hint("select", SELECT),
        hint("back", BACK),
        hint("full-screen", FULL_SCREEN));
  }

  @Override
  public Node firstFocus() {
    return nextButton.isVisible() ? nextButton : backButton;
  }

  /** Watched while the launcher offers it, so that a forgotten projector goes to sleep. */
  @Override
  public Set<Need> needs() {
    Set<Need> needs = EnumSet.of(Need.FRESH_DATA, Need.FOCUS_KEPT, Need.SWITCH_OFFER);
    if (!state.isOver() || (projected && contests.offered().equals(Optional.of(tournament)))) {
      needs.add(Need.NO_IDLING);
    }
    return needs;
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
    countdown.run(() -> contests.stateOf(tournament), texts, this::onNewPhase);
  }

  @Override
  public void onHidden() {
    countdown.stop();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES || change == Change.CLASS) {
      showAll();
    }
  }

  @FXML
  @Override
  public void back() {
    navigation.go(
        !projected && state.isUnderWay()
            ? new Destination.Lobby(tournament, false)
            : Destination.launcher());
  }

  @FXML
  void addTime() {
    contests.change(tournament, Tournament::withExtraTime);
  }

  @FXML
  void moveOn() {
    if (!state.isOpen() || isConfirmed(nextButton)) {
      contests.change(tournament, Tournament::movedOn);
    }
  }

  @FXML
  void end() {
    if (isConfirmed(endButton)) {
      contests.change(tournament, Tournament::endedEarly);
    }
  }

  @FXML
  void showTeams() {
    navigation.open(new TeamsController(context, contests, this::findEntrants));
  }

  private boolean isConfirmed(Button pressed) {
    boolean again = asking.equals(Optional.of(pressed));
    ask(again ? Optional.empty() : Optional.of(pressed));
    return again;
  }

  private void ask(Optional<Button> button) {
    asking = button;
    nextButton.setText(texts.get(state.isOpen() ? "tournament.end-round" : "tournament.start-now"));
    endButton.setText(texts.get("tournament.end"));
    asking.ifPresent(asked -> asked.setText(texts.get("tournament.once-more")));
  }

  private void onNewPhase() {
    asking = Optional.empty();
    showAll();
    navigation.refresh();
    if (state.isOver()) {
      context.sound(ShellSound.RECORD);
      if (!controls.access().sight().reducedMotion()) {
        podium.reveal();
      }
    }
  }

  private void showAll() {
    Entrants entrants = findEntrants();
    tournament = entrants.tournament();
    state = contests.stateOf(tournament);
    TournamentTable table = new TournamentTable(entrants, scores.checks());
    showHeading();
    showControls();
    Styles.show(front, state.isUnderWay());
    Styles.show(finale, !state.isUnderWay());
    if (state.isUnderWay()) {
      showLeaders(Leader.of(table, tournament, LEADERS, texts));
      showInvitation();
    } else {
      showPodium(Leader.of(table, tournament, Standings.PODIUM, texts));
    }
    showEveryone(entrants.shown(texts.locale()));
    showFootnote(entrants, table);
  }

  private void showLeaders(List<Leader> first) {
    leaders
        .getChildren()
        .setAll(first.stream().limit(LEADERS).map(leader -> leader.asRow(texts)).toList());
    Styles.show(leaders, !first.isEmpty());
    int few = controls.access().sight().hasLargeText() ? 1 : FEW_LEADERS;
    Styles.show(invitation, first.size() <= few && game().isPresent());
    Styles.mark(invitation, "crowded", first.size() > 1);
  }

  /** It is kept back while the last results arrive. */
  private void showPodium(List<Leader> first) {
    podium.show(first.stream().map(leader -> leader.asWinner(texts)).toList(), texts);
    podium.setVisible(state.isOver());
    suspense.setVisible(!state.isOver());
    Sight sight = controls.access().sight();
    confetti.setVisible(
        state.isOver()
            && first.size() <= Standings.PODIUM
            && !sight.highContrast()
            && !sight.hasLargeText());
  }

  /** For the room, how to join. For a player their own points, which nobody else sees. */
  private void showFootnote(Entrants entrants, TournamentTable table) {
    Optional<String> text =
        projected
            ? Optional.of(texts.get("tournament.join", controls.keyName(CHALLENGE, texts)))
                .filter(any -> state.isUnderWay())
            : entrants
                .withKey(session.playerKey())
                .filter(Entrant::hasPlayed)
                .map(own -> texts.get("tournament.own-points", own.name(), table.pointsOf(own)));
    Styles.show(footnote, text.isPresent());
    footnote.setText(text.orElse(""));
    boolean vacant = entrants.byKey().isEmpty() && !tournament.hasTeams() && text.isPresent();
    Styles.mark(footnote, "vacant", vacant);
    Styles.show(reading, !vacant);
  }

  private void showHeading() {
    if (state.isOver()) {
      heading.setText(texts.get("cup.over"));
      progress.setText(
          texts.get(
              "score.by",
              texts.get("place.lobby"),
              texts.date(tournament.start().atZone(clock.getZone()))));
    } else {
      String round = Wording.progress(tournament, state, texts);
      heading.setText(texts.get("place.lobby"));
      progress.setText(
          game()
              .map(game -> texts.get("score.by", round, Wording.title(game, texts)))
              .orElse(round));
    }
  }

  private void showControls() {
    boolean inCharge = projected && state.isUnderWay();
    Stream.of(longerButton, endButton).forEach(button -> Styles.show(button, inCharge));
    // To end the last round is to end the tournament.
    Styles.show(
        nextButton,
        inCharge && !(state.isOpen() && state.round() == tournament.rounds().size() - 1));
    Styles.show(teamsButton, projected && tournament.hasTeams());
    ask(asking);
    notice.setText(texts.get(contests.hasUnsent() ? "teacher.unsent" : "tournament.share-away"));
    Styles.show(
        notice,
        scores.isWaiting()
            || scores.hangs()
            || (contests.hasUnsent() && !classroom.damage().isEmpty()));
  }

  private void showInvitation() {

    game().ifPresent(game -> poster.show(posters.of(game, games.lookOf(game))));
    gameTitle.setText(game().map(game -> Wording.title(game, texts)).orElse(""));
    String tries = TournamentWording.tries(tournament.tries(), texts);
    terms.setText(
        game()
            .map(
                game ->
                    TournamentWording.mode(game, games.modeOf(round()).orElseThrow(), texts)
                        + "\n"
                        + tries)
            .orElse(""));
  }

  private void showEveryone(List<Entrant> all) {
    long played = all.stream().filter(Entrant::hasPlayed).count();
    tally.setText(texts.get("tournament.players", played));
    crowd.show(
        tournament,
        state.isOver() ? all.stream().filter(Entrant::hasPlayed).toList() : all,
        player -> !state.isOpen() || !player.shownIn(state.round()).isEmpty(),
        texts);
  }

  private Entrants findEntrants() {
    return contests.entrantsOf(tournament, scores.rounds(), classroom.roster());
  }

  private TournamentRound round() {
    return tournament.rounds().get(state.round());
  }
}
