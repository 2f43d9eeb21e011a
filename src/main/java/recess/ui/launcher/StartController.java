package recess.ui.launcher;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.CHALLENGE;
import static recess.input.ShellAction.COLLECTION;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.FRIENDS;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.PRESS;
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
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.input.ShellAction;
import recess.progress.Progress;
import recess.progress.TourProgress;
import recess.scores.Entry;
import recess.scores.KnownRounds;
import recess.scores.store.ScoreBook;
import recess.session.OfferedGames;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Picker;
import recess.ui.controls.Styles;
import recess.ui.parts.RulesController;
import recess.ui.parts.StarArt;
import recess.ui.parts.Wording;

/** A game's start screen: in which mode it is played, and its rules or the map of its tour. */
public final class StartController extends Screen {
  private final OfferedGames games;

  private final PlayerControls controls;
  private final ScoreBook scores;
  private final PlayerProgress player;
  private final Cartridge<?> game;

  /** Why the game could not start, if it could not. */
  private final Optional<String> fault;

  private Mode mode;
  private Progress progress;
  private boolean modeIsChosen;
  private boolean stageIsChosen;
  private boolean shown;

  @FXML private ArtView poster;
  @FXML private Label title;
  @FXML private Label collectionKey;
  @FXML private Label friendsKey;
  @FXML private Button friendsButton;
  @FXML private Label levelsKey;
  @FXML private Node levelsButton;
  @FXML private Label stars;
  @FXML private ArtView star;
  @FXML private Node reading;
  @FXML private TourMap map;
  @FXML private Node collectionButton;
  @FXML private Label premise;
  @FXML private Label latest;
  @FXML private Label best;
  @FXML private Label yoursCaption;
  @FXML private Label yours;
  @FXML private Label modeText;
  @FXML private Button playButton;
  @FXML private Picker<Mode> modes;
  @FXML private Picker<String> looks;
  @FXML private Node looksRow;
  @FXML private Label looksLabel;
  @FXML private RulesController rulesController;

  public StartController(
      ScreenContext context,
      PlayerProgress player,
      Destination.Start start,
      Optional<String> fault) {
    super(context, "start", Optional.of(start.game()));
    this.player = player;
    games = player.games();
    controls = player.controls();
    scores = player.scores();
    progress = player.now();
    this.fault = fault;
    game = start.game();
    mode = start.mode().orElse(games.modeOf(game));
    modeIsChosen = start.mode().isPresent();
    stageIsChosen = mode.stage() > 1;
  }

  @FXML
  void initialize() {
    title.setText(texts.get("title"));
    premise.setText(
        fault.map(cause -> texts.get("start.fault", cause)).orElse(texts.get("premise")));
    Styles.mark(premise, "fault", fault.isPresent());
    star.show(StarArt.WON);
    // A large title needs the room.
    Styles.show(stars, !controls.access().sight().hasLargeText());
    collectionKey.setText(controls.keyName(COLLECTION, texts));
    Styles.show(collectionButton, game.rules().tour().isPresent());
    friendsKey.setText(controls.keyName(FRIENDS, texts));
    friendsButton.setText(texts.get(allowsTwo() ? "place.friends" : "friends.race"));
    levelsKey.setText(controls.keyName(ShellAction.LEVELS, texts));
    Styles.show(levelsButton, game.editor().isPresent());
    map.listen(this::chooseStage, this::play);

    showChoices();
  }

  private void showChoices() {
    poster.show(game.poster(games.lookOf(game)));
    modes.offer(
        game.rules().modes(),
        game.rules().mode(mode.id()).orElseThrow(),
        choice -> Wording.mode(choice, texts),
        this::chooseMode);
    Styles.show(looksRow, hasLooks());
    if (hasLooks()) {
      looksLabel.setText(texts.get("look"));
      looks.setName(texts.get("look"));
      looks.offer(
          game.looks(), games.lookOf(game), look -> texts.get("look." + look), this::chooseLook);
    }
    showMode();
  }

  @Override
  public List<Hint> hints() {
    List<Hint> hints = new ArrayList<>();
    hints.add(hint(onOtherButton() ? "open" : "play", PRESS));
    if (isOnMap()) {
      hints.add(hint("stage", LEFT, RIGHT));
    } else if (hasModes()) {
      hints.add(hint("mode", LEFT, RIGHT));
    }
    if (map.isVisible() && FocusOrder.hasFocus(playButton)) {
      hints.add(hint("stage", UP));
    }
    if (hasLooks()) {
      hints.add(Hint.of(texts.get("look"), CHALLENGE));
    }
    if (!map.isVisible() || !FocusOrder.hasFocus(playButton)) {
      hints.add(hint("choose", UP, DOWN));
    }
    hints.add(hint("scores", SCORES));
    hints.add(hint("back", BACK));
    return hints;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FRESH_DATA, Need.SWITCH_OFFER);
  }

  @Override
  public Node firstFocus() {
    return playButton;
  }

  @FXML
  @Override
  public void back() {
    navigation.go(Destination.launcher(game));
  }

  @Override
  public boolean onAction(ShellAction action) {
    if ((action == PRESS || action == SELECT) && isOnMap()) {
      play();
    } else if ((action == LEFT || action == RIGHT) && hasModes() && !isOnMap()) {
      step(modes, action == LEFT ? -1 : 1);
    } else if (action == CHALLENGE && hasLooks()) {
      step(looks, 1);
    } else if (action == SCORES) {
      showScores();
    } else if (action == COLLECTION) {
      showCollection();
    } else if (action == FRIENDS) {
      showFriends();
    } else if (action == ShellAction.LEVELS && levelsButton.isVisible()) {
      showLevels();
    } else if (action == SETTINGS) {
      showAssists();
    } else {
      return false;
    }
    return true;
  }

  @Override
  public void onShown() {
    context.playMenuMusic();

    shown = true;
    navigation.prepare(round());
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES || change == Change.CLASS) {
      progress = player.now();
    }
    switch (change) {
      case SCORES -> showProgress();
      case CLASS -> followPlayer();
      case ACCESS -> showMode();
      case SETTINGS, POLICY, ROOM -> {}
    }
  }

  private void showRecords() {
    KnownRounds known = scores.rounds();
    Assists assists = controls.access().assists();
    Optional<Entry> own = progress.board(game, mode, assists).best();
    boolean hasOwn = own.isPresent() || player.session().pupil().isPresent();
    Styles.show(yoursCaption, hasOwn);
    Styles.show(yours, hasOwn);
    yours.setText(own.map(this::withRemark).orElse(texts.get("score.none")));
    latest.setText(Wording.summary(known.latest(game.rules(), mode, assists), mode, texts));
    best.setText(Wording.summary(scores.board(game.rules(), mode, assists, 1).best(), mode, texts));
  }

  /** A pupil's settings can arrive a moment after this screen has opened. */
  private void followPlayer() {
    if (!modeIsChosen) {
      mode = games.modeOf(game);
    }
    showChoices();
  }

  private Destination round() {
    return new Destination.Play(game, mode, Optional.empty());
  }

  @FXML
  void showAssists() {
    navigation.go(
        new Destination.SettingsPage(Destination.Topic.ASSISTS, Destination.start(game, mode)));
  }

  @FXML
  void showCollection() {
    navigation.go(new Destination.Collection(Optional.of(game), Destination.start(game, mode)));
  }

  @FXML
  void showFriends() {
    if (allowsTwo()) {
      games.chooseMode(game, mode);
      navigation.go(new Destination.Friends(game));
    } else {
      navigation.open(new Panel.Replays(game, mode, List.of()));
    }
  }

  @FXML
  void showLevels() {
    navigation.go(new Destination.Levels(Optional.of(game), false));
  }

  private boolean allowsTwo() {
    return controls.policy().friends().twoPlayers();
  }

  @FXML
  void play() {
    games.chooseMode(game, mode);
    navigation.go(round());
  }

  @FXML
  void showScores() {
    navigation.go(new Destination.Scores(game, mode, Destination.start(game, mode)));
  }

  private void step(Picker<?> picker, int step) {
    context.sound(ShellSound.MOVE);
    picker.step(step);
  }

  private void chooseMode(Mode chosen) {
    mode = chosen;
    modeIsChosen = true;
    stageIsChosen = false;
    showMode();
    navigation.refresh();
  }

  private void chooseStage(int stage) {
    mode = mode.atStage(stage);
    stageIsChosen = true;
    showMode();
  }

  private void showMode() {
    rulesController.showCards(game, mode, texts);
    rulesController.showKeys(controls, game, mode, texts);
    // The place of the rules has the words about a fault.
    boolean hasMap = mode.isTour() && fault.isEmpty();
    Styles.show(reading, !hasMap);
    Styles.show(map, hasMap);
    modeText.setText(Wording.modeText(mode, texts));
    playButton.setText(texts.get("button.play"));
    showProgress();
    if (shown) {
      navigation.prepare(round());
    }
  }

  private void showProgress() {
    TourProgress tour = progress.tour(game);

    stars.setText(texts.get("fraction", tour.stars(), tour.mostStars()));
    if (map.isVisible()) {
      mode = stageIsChosen && tour.isOpen(mode.stage()) ? mode : mode.atStage(tour.next());
      map.show(game, tour, mode.stage(), texts);
      String idea = texts.get("stage." + game.rules().stage(mode).orElseThrow().id() + ".text");
      modeText.setText(Wording.stage(game, mode, texts) + "  ·  " + idea);
      playButton.setText(texts.get("tour.stage", mode.stage()));
    }
    showRecords();
  }

  private void chooseLook(String look) {
    games.chooseLook(game, look);
    poster.show(game.poster(look));
    navigation.prepare(round());
  }

  private String withRemark(Entry entry) {
    String measure = Wording.measure(entry.result(), mode, texts);
    String remark = Wording.remark(game, mode, entry.result(), texts);
    boolean hasRoom = !controls.access().sight().hasLargeText();
    return remark.isEmpty() || !hasRoom ? measure : texts.get("score.by", measure, remark);
  }

  private boolean onOtherButton() {
    return !FocusOrder.hasFocus(playButton) && !isOnMap();
  }

  private boolean isOnMap() {
    return FocusOrder.hasFocus(map);
  }

  private boolean hasModes() {
    return game.rules().modes().size() > 1;
  }

  private boolean hasLooks() {
    return game.looks().size() > 1;
  }
}
