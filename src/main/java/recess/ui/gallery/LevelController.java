package recess.ui.gallery;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.PRESS;
import static recess.input.ShellAction.RIGHT;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.courses.Drafts;
import recess.courses.LevelState;
import recess.courses.Listing;
import recess.courses.SharedLevel;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.scores.Board;
import recess.scores.Entry;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.PlayerProgress;
import recess.session.RecordedRound;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.AssistsChoice;
import recess.ui.parts.BoardController;
import recess.ui.parts.QuestionController;
import recess.ui.parts.ScoreRows;
import recess.ui.parts.Wording;

/** One level of the gallery: its board, and the ways to play it. */
public final class LevelController extends Screen {
  private final ClassLevels levels;
  private final PlayerProgress player;
  private final ScoreBook scores;
  private final LevelWording wording;
  private final ScoreRows rows;
  private final Cartridge<?> game;
  private final Mode mode;
  private final AssistsChoice choice;
  private Optional<SharedLevel> shared = Optional.empty();

  @FXML private ArtView picture;
  @FXML private Label title;
  @FXML private Label credits;
  @FXML private Label status;
  @FXML private Button raceButton;
  @FXML private Button playButton;
  @FXML private Button copyButton;
  @FXML private Button withdrawButton;
  @FXML private Button backButton;
  @FXML private Stepper<Assists> assists;
  @FXML private BoardController boardController;

  public LevelController(
      ScreenContext context, ClassLevels levels, Clock clock, Destination.Level level) {
    super(context, "level", Optional.of(level.game()));
    this.levels = levels;
    player = levels.player();
    scores = player.scores();
    game = level.game();
    mode = level.mode();
    wording = new LevelWording(levels, texts);
    rows = new ScoreRows(game, mode, scores, texts, clock.getZone());
    choice = new AssistsChoice(player.controls().access().assists());
  }

  @FXML
  void initialize() {
    picture.show(game.pictureOf(mode).orElseThrow());
    title.setText(Wording.mode(mode, texts));
    boardController.onChoice(
        round -> isShown() && player.mayWatch(round),
        round -> navigation.open(new Panel.Replays(game, mode, List.of(round))));
    showLevel();
    // The maker's ghost is the first to race. Who has played already has their own best to beat.
    boolean isNew =
        raceButton.isVisible()
            && scores.rounds().rounds(game.rules(), mode).stream().noneMatch(player::owns);
    (isNew ? playButton : raceButton).getStyleClass().remove("primary");
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", LEFT, RIGHT),
        hint(boardController.hasFocus() ? "watch-or-race" : "select", PRESS),
        hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FRESH_DATA, Need.GALLERY_NEWS, Need.SWITCH_OFFER);
  }

  @Override
  public Node firstFocus() {
    return Stream.of(raceButton, playButton)
        .filter(button -> button.isVisible() && button.getStyleClass().contains("primary"))
        .findFirst()
        .orElse(backButton);
  }

  @FXML
  @Override
  public void back() {
    navigation.go(new Destination.Levels(Optional.empty(), false));
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.CLASS || change == Change.SCORES) {
      showLevel();
    }
  }

  @FXML
  void play() {
    navigation.go(new Destination.Play(game, mode, Optional.empty()));
  }

  @FXML
  void race() {
    Entry maker = shared.flatMap(levels::makerOf).orElseThrow();
    levels
        .replays()
        .fetch(
            maker,
            found -> {
              if (root().getScene() != null) {
                found
                    .filter(replay -> replay.spec().mode().equals(mode))
                    .ifPresentOrElse(
                        replay ->
                            navigation.go(
                                new Destination.Play(
                                    game,
                                    mode,
                                    Optional.empty(),
                                    Optional.of(new RecordedRound(maker, replay)))),
                        () -> tell(texts.get("replays.unchecked")));
              }
            });
  }

  @FXML
  void copy() {
    if (levels.hasRoomForADraft()) {
      navigation.go(
          new Destination.Editor(game, levels.begin(game, shared.orElseThrow().level().copy())));
    } else {
      tell(texts.get("levels.too-many", Drafts.MOST));
    }
  }

  @FXML
  void withdraw() {
    List<Listing> own = List.of(shared.orElseThrow().listing());
    Runnable confirmed =
        () -> {
          // A teacher may have hidden it while the question stood, and that must hold.
          if (listing().isPresent()) {
            levels.gallery().decide(own, LevelState.WITHDRAWN);
          }
          back();
        };
    navigation.open(
        new QuestionController(
            context,
            "withdraw",
            texts.get("question.withdraw.text"),
            Map.of(texts.get("levels.withdraw"), confirmed)));
  }

  private void showLevel() {
    Optional<Listing> listing = listing();
    shared = listing.flatMap(levels.gallery()::open);
    boolean playable = isShown() && player.games().isOpen(game);
    Stream.of(picture, title).forEach(part -> part.setVisible(listing.isPresent()));
    List<Entry> rounds = scores.rounds().rounds(game.rules(), mode);
    credits.setText(
        shared
            .map(
                level ->
                    texts.get(
                        "score.by",
                        wording.credits(level),
                        wording.plays(
                            rounds.stream()
                                .filter(round -> !round.id().equals(level.round().id()))
                                .count())))
            .orElse(""));
    tell(
        playable
            ? ""
            : texts.get(
                listing.isEmpty()
                    ? "levels.gone"
                    : isShown() ? "launcher.closed" : "share.waiting"));
    Optional<Entry> maker = shared.flatMap(levels::makerOf).filter(player::mayWatch);
    maker.ifPresent(
        round -> raceButton.setText(texts.get("levels.race-maker", Wording.player(round, texts))));
    Styles.show(raceButton, playable && maker.isPresent());
    Styles.show(playButton, playable);
    Styles.show(copyButton, shared.isPresent() && levels.editable().contains(game));
    Styles.show(withdrawButton, shared.isPresent() && listing.filter(levels::isOwn).isPresent());
    choice.offer(assists, rounds, texts, this::showLevel);
    Board ranked =
        scores.checks().admitted(scores.rounds().board(game.rules(), mode, choice.chosen()));
    boardController.show(
        "",
        scores.checks().shown(ranked.bestOfEach(), Board.PLACES),
        rows,
        ranked.entries().stream().filter(player::owns).findFirst());
  }

  /** Empty once it has been hidden, taken out or erased. */
  private Optional<Listing> listing() {
    return player
        .games()
        .shownListing(mode.id())
        .or(
            () ->
                levels.gallery().listings().stream()
                    .filter(
                        own ->
                            own.modeId().equals(mode.id())
                                && levels.isOwn(own)
                                && player.games().stateOf(own) == LevelState.WAITING)
                    .findFirst());
  }

  private boolean isShown() {
    return player.games().shownListing(mode.id()).isPresent();
  }

  private void tell(String message) {
    status.setText(message);
    Styles.show(status, !message.isEmpty());
  }
}
