package recess.ui.tournament;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import recess.classroom.Classroom;
import recess.classroom.roster.Pupil;
import recess.classroom.tournament.Contests;
import recess.classroom.tournament.Entrant;
import recess.classroom.tournament.Entrants;
import recess.classroom.tournament.Tournament;
import recess.classroom.tournament.TournamentRound;
import recess.classroom.tournament.TournamentState;
import recess.engine.Mode;
import recess.engine.Ranking;
import recess.engine.Result;
import recess.engine.RoundSpec;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.scores.Entry;
import recess.scores.PlayerName;
import recess.scores.store.ScoreBook;
import recess.session.OfferedGames;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.text.Texts;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.NameField;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.DeafMoment;
import recess.ui.parts.FriendBadge;
import recess.ui.parts.Posters;
import recess.ui.parts.RulesController;
import recess.ui.parts.Wording;

/** A player's page of a tournament: the round's rules, their tries, and the way into the next. */
public final class LobbyController extends Screen {
  private static final double POSTER_CORNER = 12;

  private final OfferedGames games;
  private final PlayerSession session;
  private final PlayerControls controls;
  private final ScoreBook scores;
  private final Classroom classroom;
  private final Contests contests;
  private final Posters posters;
  private final Destination.Lobby lobby;
  private final DeafMoment deafMoment = new DeafMoment();
  private Entrants entrants;
  private TournamentState state;

  /** Why the name that was typed will not do. */
  private Optional<String> refusal = Optional.empty();

  @FXML private Label progress;
  @FXML private Countdown countdown;
  @FXML private ArtView face;
  @FXML private Label playerName;
  @FXML private NameField name;
  @FXML private Stepper<Integer> teams;
  @FXML private Label team;
  @FXML private Label best;
  @FXML private Label latest;
  @FXML private Label status;
  @FXML private Button playButton;

  @FXML private Label gameTitle;
  @FXML private Label modeText;
  @FXML private Pane programme;
  @FXML private Node rules;
  @FXML private RulesController rulesController;

  public LobbyController(
      ScreenContext context,
      PlayerProgress player,
      Classroom classroom,
      Posters posters,
      Destination.Lobby lobby) {
    super(context, "lobby");
    games = player.games();
    session = player.session();
    controls = player.controls();
    scores = player.scores();
    this.classroom = classroom;
    this.posters = posters;
    this.lobby = lobby;
    contests = classroom.contests();
    entrants = findEntrants();
    state = contests.stateOf(lobby.tournament());
  }

  @FXML
  void initialize() {
    name.offer(session.guestName());
    name.textProperty()
        .addListener(
            typed -> {
              refusal = Optional.empty();
              showPlayer();
            });
    if (tournament().hasTeams()) {
      teams.offer(
          TournamentWording.teamsOf(tournament()),
          entrants.smallestTeam(ThreadLocalRandom.current().nextInt(tournament().teams())),
          number -> TournamentWording.team(number, texts),
          number -> showPlayer());
    }
    showRound();
    showPlayer();
  }

  @Override
  public Optional<Cartridge<?>> game() {
    return games.gameOf(round());
  }

  @Override
  public Node firstFocus() {
    return name.isVisible() && name.getText().isEmpty() ? name : playButton;
  }

  @Override
  public Set<Need> needs() {
    Set<Need> needs = EnumSet.of(Need.FRESH_DATA, Need.SWITCH_OFFER, Need.NO_IDLING);
    if (lobby.afterTry() && !deafMoment.isOver()) {
      needs.add(Need.NO_KEYS);
    }
    return needs;
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
    deafMoment.begin();
    countdown.run(() -> contests.stateOf(tournament()), texts, this::followTournament);
    Platform.runLater(this::followTournament);
  }

  @Override
  public void onHidden() {
    deafMoment.cancel();
    countdown.stop();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.ACCESS || (change == Change.CLASS && round().mode().isCourse())) {
      showRound();
    }
    entrants = findEntrants();
    showPlayer();
  }

  @FXML
  @Override
  public void back() {
    navigation.go(Destination.launcher());
  }

  @FXML
  void showBoard() {
    navigation.go(new Destination.TournamentBoard(tournament(), false));
  }

  @FXML
  void play() {
    followTournament();
    if (session.mustAsk()) {
      navigation.go(lobby);
    } else if (name.isVisible() && !takeName()) {
      name.requestFocus();
      name.selectAll();
    } else if (canPlay()) {
      Cartridge<?> game = game().orElseThrow();
      RoundSpec spec =
          RoundSpec.of(game.rules(), mode(), round().seed(), controls.access().assists());
      navigation.go(new Destination.Try(tournament(), state.round(), teamNumber(), game, spec));
    } else {
      playButton.requestFocus();
    }
    showPlayer();
  }

  /** A guest's tries are counted by their name, so they need one before the first. */
  private boolean takeName() {
    String typed = PlayerName.clean(name.getText());
    if (typed.isEmpty() || !session.allowsName(typed)) {
      refusal =
          Optional.of(texts.get(typed.isEmpty() ? "tournament.name-first" : "over.other-name"));
      return false;
    }
    session.rememberName(typed);
    return true;
  }

  private void followTournament() {
    TournamentState before = state;
    entrants = findEntrants();
    state = contests.stateOf(tournament());
    if (state.round() != before.round()) {
      showRound();
    }
    showPlayer();
    // Without the focus it is gone, or lies under a panel that must not be taken away.
    if (FocusOrder.stopsIn(root()).anyMatch(FocusOrder::hasFocus)) {
      navigation.refresh();
      if (!state.isUnderWay()) {
        showBoard();
      } else if (state.isOpen() && !before.isOpen()) {
        context.sound(ShellSound.SAVED);
      }
    }
  }

  private void showRound() {
    Styles.show(rules, game().isPresent());
    gameTitle.setText(game().map(game -> Wording.title(game, texts)).orElse(""));
    modeText.setText(texts.get("tournament.not-here"));
    game()
        .ifPresent(
            game -> {
              Texts words = game.texts(texts);
              String about = Wording.modeText(mode(), words);
              modeText.setText(
                  mode().isCourse()
                      ? texts.get("score.by", Wording.mode(mode(), words), about)
                      : about);
              rulesController.showCards(game, mode(), words);
              rulesController.showKeys(controls, game, mode(), words);
            });
    showProgramme();
  }

  /** The rounds' posters, where the rules leave room for them. */
  private void showProgramme() {
    Styles.show(
        programme,
        !controls.access().sight().hasLargeText() && controls.access().assists().isNone());
    programme.getChildren().clear();
    for (TournamentRound each : tournament().rounds()) {
      games
          .gameOf(each)
          .ifPresent(
              game -> {
                ArtView poster = new ArtView();
                poster.setCornerRadius(POSTER_CORNER);
                poster.show(posters.of(game, games.lookOf(game)));
                Styles.mark(poster, "waiting", !each.equals(round()));
                programme.getChildren().add(poster);
              });
    }
  }

  private void showPlayer() {
    progress.setText(Wording.progress(tournament(), state, texts));
    Optional<Entrant> own = entrants.withKey(key());
    // A guest who has just played keeps their name, and so their count of tries.
    Styles.show(name, session.pupil().isEmpty() && !lobby.afterTry());
    Styles.show(playerName, !name.isVisible());
    playerName.setText(session.pupilsShownName().orElse(name.getText()));
    Styles.show(teams, tournament().hasTeams() && own.isEmpty());
    Styles.show(team, tournament().hasTeams() && own.isPresent());
    team.setText(team.isVisible() ? TournamentWording.team(teamNumber(), texts) : "");
    face.show(
        (tournament().hasTeams() ? new FriendBadge(teamNumber()) : FriendBadge.forKey(key()))
            .face());
    showResults(own.map(entrant -> entrant.shownIn(state.round())).orElse(List.of()));
    // It keeps the focus while it cannot be used, so that Space works as soon as the round opens.
    playButton.getStyleClass().removeAll("primary");
    if (canPlay()) {
      playButton.getStyleClass().add("primary");
    }
    status.setText(refusal.orElseGet(this::statusInWords));
    Styles.mark(status, "fault", refusal.isPresent());
  }

  private void showResults(List<Entry> tries) {
    Ranking ranking = round().mode().ranking();
    Optional<Result> result =
        tries.stream()
            .filter(entry -> !entry.cheated())
            .map(Entry::result)
            .filter(ranking::admits)
            .min(ranking.bestFirst());
    Optional<Result> last =
        tries.stream().map(Entry::result).reduce((earlier, later) -> later).filter(ranking::admits);
    Styles.show(latest, last.isPresent() && !last.equals(result));
    last.ifPresent(
        its ->
            latest.setText(
                texts.get("tournament.last-try", Wording.measure(its, round().mode(), texts))));
    Styles.show(best, result.isPresent());
    result.ifPresent(
        its ->
            best.setText(
                texts.get("tournament.best", Wording.measure(its, round().mode(), texts))));
  }

  private String statusInWords() {
    if (!state.isOpen()) {
      return texts.get(state.isUnderWay() ? "tournament.get-ready" : "tournament.over");
    }
    int left = tournament().tries() - entrants.triesUsed(key(), state.round());
    return tournament().tries() == Tournament.ANY_TRIES
        ? texts.get("tournament.best-counts")
        : texts.get("tournament.tries-left", left);
  }

  private boolean canPlay() {
    return state.isOpen()
        && game().isPresent()
        && scores.loading().isEmpty()
        && entrants.hasTryLeft(key(), state.round());
  }

  private int teamNumber() {
    return tournament().hasTeams()
        ? entrants.withKey(key()).map(Entrant::team).orElseGet(teams::value)
        : 0;
  }

  private String key() {
    return session
        .pupil()
        .map(Pupil::id)
        .orElseGet(() -> PlayerName.key(PlayerName.clean(name.getText())));
  }

  private Entrants findEntrants() {
    return contests.entrantsOf(lobby.tournament(), scores.rounds(), classroom.roster());
  }

  /** Only where the round's game is offered. */
  private Mode mode() {
    return games.modeOf(round()).orElseThrow();
  }

  private Tournament tournament() {
    return entrants.tournament();
  }

  /** The teacher may have dropped the round since the state was taken. */
  private TournamentRound round() {
    return tournament().rounds().get(Math.min(state.round(), tournament().rounds().size() - 1));
  }
}
