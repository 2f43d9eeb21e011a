package recess.ui.launcher;

import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.FULL_SCREEN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SCORES;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.SETTINGS;
import static recess.input.ShellAction.UP;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import recess.classroom.tournament.Tournament;
import recess.classroom.tournament.TournamentState;
import recess.game.Cartridge;
import recess.graphics.Layouts;
import recess.graphics.art.Art;
import recess.graphics.art.ArtView;
import recess.input.ShellAction;
import recess.progress.Progress;
import recess.scores.store.ScoreBook;
import recess.session.Contest;
import recess.session.OfferedGames;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Logo;
import recess.ui.controls.Styles;
import recess.ui.parts.Posters;
import recess.ui.parts.StarArt;
import recess.ui.parts.Wording;

/** The first screen: a card for each game. */
public final class LauncherController extends Screen {
  private final OfferedGames games;
  private final PlayerSession session;
  private final PlayerControls controls;
  private final ScoreBook scores;
  private final PlayerProgress player;
  private final Posters posters;
  private final List<GameCardController> cards = new ArrayList<>();
  private Cartridge<?> chosen;

  @FXML private ArtView logo;
  @FXML private HBox shelf;
  @FXML private Button scoresButton;
  @FXML private Button quitButton;
  @FXML private Label welcome;
  @FXML private Button banner;
  @FXML private Label bannerKey;
  @FXML private Label languageKey;
  @FXML private Label collectionKey;
  @FXML private Button collectionButton;
  @FXML private Button aboutButton;
  @FXML private ArtView star;
  @FXML private Label allStars;
  @FXML private Button playerButton;
  @FXML private Button challengeButton;
  @FXML private Button friendsButton;
  @FXML private Button levelsButton;

  public LauncherController(
      ScreenContext context, PlayerProgress player, Posters posters, Cartridge<?> chosen) {
    super(context, "launcher");
    this.player = player;
    games = player.games();
    session = player.session();
    controls = player.controls();
    scores = player.scores();
    this.posters = posters;
    this.chosen = chosen;
  }

  @FXML
  void initialize() {
    logo.show(new Logo());
    star.show(StarArt.WON);

    Styles.show(friendsButton, controls.policy().friends().twoPlayers());
    Styles.show(levelsButton, games.all().stream().anyMatch(game -> game.editor().isPresent()));
    Styles.show(quitButton, !controls.policy().kiosk());
    for (Cartridge<?> game : games.all()) {
      Art poster = posters.of(game, games.lookOf(game));
      GameCardController card = new GameCardController(game, poster, texts, () -> open(game));
      Parent node = Layouts.load("game-card", card, texts);
      node.focusedProperty().addListener((focus, before, focused) -> onCardFocus(game, focused));
      cards.add(card);
      shelf.getChildren().add(node);
    }
    showClass();
  }

  @Override
  public List<String> title() {
    return List.of();
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", LEFT, RIGHT, UP, DOWN),
        hint("open", SELECT),
        hint("scores", SCORES),
        hint("settings", SETTINGS),
        Hint.ofKeys(texts.get("hint.hold-to-begin"), controls.switchKey()),
        hint("full-screen", FULL_SCREEN));
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FRESH_DATA, Need.SWITCH_OFFER);
  }

  @Override
  public Node firstFocus() {
    return shelf.getChildren().get(games.all().indexOf(chosen));
  }

  /** There is nothing behind the launcher, and one Esc too many must not close the arcade. */
  @Override
  public void back() {
    firstFocus().requestFocus();
  }

  @Override
  public boolean onAction(ShellAction action) {
    switch (action) {
      case SCORES -> showScores();
      case SETTINGS -> showSettings();
      case CHALLENGE -> showChallenge();
      case COLLECTION -> showCollection();
      case FRIENDS -> showFriends();
      case LEVELS -> showLevels();
      case LANGUAGE -> chooseLanguage();
      case UP, DOWN -> {
        context.sound(ShellSound.MOVE);
        boolean onCard = FocusOrder.hasFocus(firstFocus());
        (onCard ? scoresButton : firstFocus()).requestFocus();
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES) {
      showBest();
    } else if (change != Change.SETTINGS) {
      showClass();
      navigation.prepare(new Destination.Start(chosen, Optional.empty()));
    }
  }

  private void showClass() {
    Styles.show(banner, showOffer());
    Styles.mark(collectionButton, "crowded", banner.isVisible());
    // With large text, a challenge needs their room. Each start screen has the collection too.
    boolean hasRoom = !banner.isVisible() || !controls.access().sight().hasLargeText();
    Styles.show(collectionButton, hasRoom);
    Styles.show(aboutButton, hasRoom);
    bannerKey.setText(controls.keyName(ShellAction.CHALLENGE, texts));
    collectionKey.setText(controls.keyName(ShellAction.COLLECTION, texts));
    languageKey.setText(controls.keyName(ShellAction.LANGUAGE, texts));
    Styles.show(challengeButton, !banner.isVisible());
    Styles.show(playerButton, session.hasClassList());
    Optional<String> name = session.pupilsShownName();
    welcome.setText(
        name.map(known -> texts.get("launcher.hello", known))
            .orElse(texts.get("launcher.welcome")));
    showBest();
  }

  /** Puts the teacher's tournament or challenge on the banner. Returns whether there is one. */
  private boolean showOffer() {
    Optional<Tournament> tournament = games.tournament();
    Optional<Contest> contest = games.openContest();
    if (tournament.isPresent()) {
      TournamentState state = games.contests().stateOf(tournament.get());
      banner.setText(
          texts.get("launcher.tournament", Wording.progress(tournament.get(), state, texts)));
      banner.setStyle("");
    } else if (contest.isPresent()) {
      banner.setText(
          texts.get(
              "launcher.challenge", contest.get().word(), Wording.contest(contest.get(), texts)));
      banner.setStyle(Styles.accent(contest.get().game().accent()));
    }
    return tournament.isPresent() || contest.isPresent();
  }

  @FXML
  void chooseLanguage() {
    navigation.open(Panel.Page.LANGUAGE);
  }

  @FXML
  void showAbout() {
    navigation.open(Panel.Page.ABOUT);
  }

  @FXML
  void changePlayer() {
    navigation.open(new Panel.WhoIsPlaying(Optional.empty()));
  }

  /** What the teacher offers, or else a challenge with a word of the player's own. */
  @FXML
  void showChallenge() {
    Optional<Tournament> tournament = games.tournament();
    Optional<Contest> contest = games.openContest();
    if (tournament.isPresent()) {
      navigation.go(
          games.contests().stateOf(tournament.get()).isUnderWay()
              ? new Destination.Lobby(tournament.get(), false)
              : new Destination.TournamentBoard(tournament.get(), false));
    } else if (contest.isPresent()) {
      navigation.go(new Destination.ChallengeBoard(contest.get(), false));
    } else if (!games.open().isEmpty()) {
      navigation.open(Panel.Page.OWN_CHALLENGE);
    }
  }

  @FXML
  void callTeacher() {
    navigation.open(Panel.Page.TEACHER);
  }

  @FXML
  void showScores() {
    navigation.go(
        new Destination.Scores(chosen, games.modeOf(chosen), Destination.launcher(chosen)));
  }

  @FXML
  void showCollection() {
    navigation.go(new Destination.Collection(Optional.of(chosen), Destination.launcher(chosen)));
  }

  @FXML
  void showFriends() {
    if (friendsButton.isVisible()) {
      Cartridge<?> game =
          games.isOpen(chosen) ? chosen : games.open().stream().findFirst().orElse(chosen);
      navigation.go(new Destination.Friends(game));
    }
  }

  @FXML
  void showLevels() {
    if (levelsButton.isVisible()) {
      navigation.go(new Destination.Levels(Optional.empty(), false));
    }
  }

  @FXML
  void showSettings() {
    navigation.go(
        new Destination.SettingsPage(Destination.Topic.SOUND, Destination.launcher(chosen)));
  }

  @FXML
  void quit() {
    navigation.quit();
  }

  private void onCardFocus(Cartridge<?> game, boolean focused) {
    if (focused) {
      chosen = game;
      navigation.prepare(new Destination.Start(game, Optional.empty()));
    }
  }

  private void open(Cartridge<?> game) {
    Destination start = new Destination.Start(game, Optional.empty());
    if (games.isOpen(game) && session.mustAsk()) {
      navigation.open(new Panel.WhoIsPlaying(Optional.of(start)));
    } else {
      navigation.go(start);
    }
  }

  private void showBest() {
    Progress progress = player.now();
    allStars.setText(texts.number(progress.stars()));
    collectionButton.setAccessibleText(
        texts.get("place.collection") + ", " + texts.get("stars", progress.stars()));
    for (GameCardController card : cards) {
      card.showBest(games, scores, controls.access().assists());
      card.showStars(progress);
    }
  }
}
