package recess.ui.play.result;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DETAILS;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.NAME;
import static recess.input.ShellAction.PRESS;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SCORES;
import static recess.input.ShellAction.SELECT;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.game.Figure;
import recess.graphics.art.Art;
import recess.graphics.art.ArtView;
import recess.input.Key;
import recess.input.ShellAction;
import recess.scores.Entry;
import recess.scores.PlayerName;
import recess.scores.store.ScoreBook;
import recess.session.Contest;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.text.Phrase;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.NameField;
import recess.ui.controls.Styles;
import recess.ui.parts.DeafMoment;
import recess.ui.parts.Wording;

/** The panel after a round: what it achieved, its rank, and whose it is. */
public final class GameOverController extends Screen {

  private final ScoreBook scores;
  private final PlayerSession session;
  private final PlayerProgress player;
  private final SteeringGuard steering;
  private final Achievement achievement;
  private final Clock clock;
  private final Destination.Play round;
  private final Cartridge<?> game;
  private final Mode mode;
  private final Optional<Art> recapArt;
  private final DeafMoment deafMoment = new DeafMoment();
  private final Optional<Contest> contest;
  private Entry entry;

  @FXML private Label outcome;
  @FXML private Label verdict;
  @FXML private Node celebration;
  @FXML private CelebrationController celebrationController;
  @FXML private Node details;
  @FXML private GridPane breakdown;
  @FXML private ArtView recap;
  @FXML private Node unwonTrophy;
  @FXML private Label standing;
  @FXML private Label assists;
  @FXML private Node ranks;
  @FXML private Node todayBox;
  @FXML private Label everCaption;
  @FXML private Label namePrompt;
  @FXML private Label rankToday;
  @FXML private Label rankEver;
  @FXML private Node naming;
  @FXML private NameField name;
  @FXML private Label saveState;
  @FXML private Button nextButton;
  @FXML private Button againButton;
  @FXML private Button backButton;

  public GameOverController(
      ScreenContext context,
      PlayerProgress player,
      Clock clock,
      Destination.Play round,
      Entry entry,
      Optional<Art> recapArt) {
    super(context, "game-over", Optional.of(round.game()));
    this.player = player;
    scores = player.scores();
    session = player.session();
    this.clock = clock;
    this.round = round;
    this.entry = entry;
    this.recapArt = recapArt;
    game = round.game();
    mode = round.mode();
    contest = round.contest();
    steering = new SteeringGuard(player.controls().of(game, mode), clock);
    achievement = new Achievement(game, mode, entry, player.now());
  }

  @FXML
  void initialize() {
    outcome.setText(achievement.heading(texts));
    Styles.mark(outcome, "won", achievement.isWon());
    verdict.setText(achievement.verdict(texts));
    celebrationController.show(achievement, player.controls().access().sight(), texts);
    showButtons();
    for (Figure figure : game.breakdown(mode, entry.result(), texts)) {
      breakdown.addRow(
          breakdown.getRowCount(),
          new Label(figure.label()),
          Styles.label(figure.value(), "strong"));
    }
    recapArt.ifPresent(recap::show);
    Styles.show(recap, recapArt.isPresent());
    assists.setText(Wording.assists(entry.assists(), texts));
    Styles.show(assists, !entry.assists().isNone());
    Styles.show(
        naming,
        standing().isOnABoard() && isGuest() && (!mode.isTour() || entry.player().isEmpty()));
    Styles.show(todayBox, contest.isEmpty());
    contest.ifPresent(set -> everCaption.setText(texts.get("over.in-challenge")));
    name.offer(entry.player());
    showRanks();
  }

  @Override
  public List<Hint> hints() {
    Hint leave = Hint.of(backButton.getText(), BACK);
    Hint turn = Hint.of(texts.get("button.details"), DETAILS);
    if (isNaming()) {
      return List.of(hint("save-name", SELECT), turn, leave);
    }

    List<Hint> hints = new ArrayList<>();
    hints.add(
        FocusOrder.hasFocus(onwardButton())
            ? Hint.of(onwardButton().getText(), PRESS)
            : hint("select", PRESS));
    hints.add(hint("choose", LEFT, RIGHT));
    if (isGuest()) {
      hints.add(hint("change-name", NAME));
    }
    hints.add(turn);
    hints.add(hint("scores", SCORES));
    hints.add(leave);
    return hints;
  }

  @Override
  public Node firstFocus() {
    // A tour leads straight on. Its player is asked for a name, but not held up for one.
    return naming.isVisible() && !mode.isTour() ? name : onwardButton();
  }

  @FXML
  @Override
  public void back() {
    boolean movesOn = onwardButton().equals(nextButton);
    navigation.go(
        movesOn
            ? Destination.start(game, achievement.nextStage().orElseThrow())
            : Destination.before(round));
  }

  @Override
  public boolean onKey(Key key) {
    return steering.holdsBack(key);
  }

  @Override
  public void onIgnoredKey(Key key) {
    steering.holdsBack(key);
  }

  @Override
  public boolean onAction(ShellAction action) {
    if (action == PRESS && isNaming() && name.isUntouched()) {
      // No name begins with a space, so this is someone who wants another go under the same name.
      onwardButton().fire();
    } else if (action == DETAILS) {
      turnOver();
    } else if (action == NAME && !isNaming() && isGuest()) {
      askForName();
    } else if (action == SCORES && !isNaming()) {
      showScores();
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Set<Need> needs() {
    return deafMoment.isOver()
        ? Set.of(Need.SWITCH_OFFER, Need.CLOSING_WHEN_UNTOUCHED)
        : Set.of(Need.NO_KEYS, Need.CLOSING_WHEN_UNTOUCHED);
  }

  @Override
  public void onShown() {
    boolean isRecord = standing().isRecord() || achievement.isPersonalBest();
    if (achievement.stars() == 0) {
      context.sound(
          isRecord ? ShellSound.RECORD : achievement.isWon() ? ShellSound.WON : ShellSound.LOST);
    }
    celebrationController.celebrate(
        achievement.stars(), player.controls().access().sight(), context);
    steering.begin();
    name.selectAll();
    deafMoment.begin();
  }

  @Override
  public void onHidden() {
    deafMoment.cancel();
    celebrationController.stop();
    keepName();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES) {
      showRanks();
    }
  }

  private void showButtons() {
    // A game may have a word of its own for this.
    againButton.setText(texts.get("button.again"));
    Styles.show(nextButton, achievement.nextStage().isPresent());
    Styles.mark(nextButton.getParent(), "crowded", nextButton.isVisible());
    (onwardButton().equals(nextButton) ? againButton : nextButton)
        .getStyleClass()
        .remove("primary");
    backButton.setText(
        texts.get(
            mode.isTour()
                ? "button.map"
                : mode.isCourse() ? "button.back" : "button.start-screen"));
  }

  /** What Space does: the next stage after a star, or else another go. */
  private Button onwardButton() {
    return achievement.stars() > 0 && achievement.nextStage().isPresent()
        ? nextButton
        : againButton;
  }

  private void showRanks() {
    OptionalInt rank = standing().rankEver();
    Styles.show(ranks, rank.isPresent());
    Styles.show(unwonTrophy, rank.isEmpty());
    rankEver.setText(rankText(rank));
    rankToday.setText(rankText(standing().rankToday()));
    standing.setText(standing().inWords(texts));
    showSaveState();
  }

  @FXML
  void confirmName() {
    if (!session.allowsName(name.getText())) {
      namePrompt.setText(texts.get("over.other-name"));
      Styles.mark(namePrompt, "fault", true);
      context.sound(ShellSound.BACK);
      name.offer(entry.player());
      return;
    }
    keepName();
    context.sound(ShellSound.SAVED);
    Styles.show(naming, false);
    onwardButton().requestFocus();
    showSaveState();
  }

  @FXML
  void playAgain() {
    navigation.go(round);
  }

  @FXML
  void playNext() {
    navigation.go(
        new Destination.Play(game, achievement.nextStage().orElseThrow(), Optional.empty()));
  }

  /** Turns between the celebration and the breakdown. */
  @FXML
  void turnOver() {
    details.setVisible(celebration.isVisible());
    celebration.setVisible(!details.isVisible());
  }

  @FXML
  void showReplays() {
    keepName();
    navigation.open(new Panel.Replays(game, mode, List.of(entry)));
  }

  @FXML
  void showScores() {
    Destination before = Destination.before(round);
    navigation.go(
        contest.isPresent() || mode.isCourse()
            ? before
            : new Destination.Scores(game, mode, before));
  }

  private void askForName() {

    Styles.show(naming, true);
    name.offer(entry.player());
    name.requestFocus();
    showSaveState();
  }

  private void keepName() {
    String typed = PlayerName.clean(name.getText());
    if (isGuest() && !typed.equals(entry.player()) && session.allowsName(typed)) {
      entry = scores.keep(entry.renamed(typed));
      session.rememberName(typed);
    }
  }

  private void showSaveState() {
    Optional<Phrase> trouble = scores.writeTrouble().filter(cause -> !scores.isSaved(entry));
    String progress =
        scores.isSaved(entry)
            ? texts.get("over.saved", Wording.player(entry, texts))
            : texts.get("over.saving");
    saveState.setText(
        trouble.map(cause -> texts.get("over.not-saved", cause.in(texts))).orElse(progress));
    Styles.mark(saveState, "urgent", trouble.isPresent());
    Styles.show(saveState, !naming.isVisible());
  }

  private String rankText(OptionalInt rank) {
    return rank.isPresent() ? texts.get("rank", rank.getAsInt()) : "";
  }

  private Standing standing() {
    return new Standing(scores, player.games(), clock, round, entry);
  }

  private boolean isGuest() {
    return !entry.tags().isPupil();
  }

  private boolean isNaming() {
    return FocusOrder.hasFocus(name);
  }
}
