package recess.ui.play.replay;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.SWITCH;
import static recess.input.ShellAction.UP;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.engine.Assists;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.input.ShellAction;
import recess.replays.ReplayBook;
import recess.scores.Board;
import recess.scores.Entry;
import recess.scores.RoundChecks.Verdict;
import recess.scores.store.ScoreBook;
import recess.session.PlayerProgress;
import recess.session.RecordedRound;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Rows;
import recess.ui.controls.Styles;
import recess.ui.parts.ScoreRows;
import recess.ui.parts.Wording;

/**
 * Offers rounds to watch or race: the given ones, the player's best, the next one up, the leaders.
 */
public final class ReplaysController extends Screen {
  /** The reason is the key of a few words, or empty. */
  private record Offer(Entry round, String reason, Optional<Verdict> verdict) {}

  private final PlayerProgress player;
  private final ScoreBook scores;
  private final ReplayBook replays;
  private final Function<RecordedRound, Screen> watching;
  private final Panel.Replays wanted;
  private final Cartridge<?> game;
  private final Mode mode;
  private final ScoreRows rows;

  /** Tells a late answer from the share that nobody waits for it any more. */
  private int requests;

  @FXML private Label place;
  @FXML private Rows<Offer> offers;
  @FXML private Label status;
  @FXML private Button watchButton;
  @FXML private Button raceButton;

  public ReplaysController(
      ScreenContext context,
      PlayerProgress player,
      ReplayBook replays,
      Clock clock,
      Function<RecordedRound, Screen> watching,
      Panel.Replays wanted) {
    super(context, "replays", Optional.of(wanted.game()));
    this.player = player;
    this.replays = replays;
    this.watching = watching;
    this.wanted = wanted;
    scores = player.scores();
    game = wanted.game();
    mode = wanted.mode();
    rows = new ScoreRows(game, mode, scores, texts, clock.getZone());
  }

  @FXML
  void initialize() {
    place.setText(
        texts.get("score.by", texts.get("title"), Wording.modeOrStage(game, mode, texts)));
    Styles.show(raceButton, mode.isCourse() || game.rules().modesAndStages().contains(mode));
    (wanted.given().isEmpty() ? watchButton : raceButton).getStyleClass().remove("primary");
    offers.describe(
        offer -> texts.get("score.by", rows.measure(offer.round()), rows.player(offer.round())),
        this::remark);
    offers.onSelect(this::showSelected);
    offers.show(findOffers());
    showSelected();
  }

  @Override
  public Node firstFocus() {
    return wanted.given().isEmpty() && raceButton.isVisible() ? raceButton : watchButton;
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("row", UP, DOWN),
        hint("choose", LEFT, RIGHT),
        hint("select", SELECT),
        hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FOCUS_KEPT, Need.CLOSING_WHEN_UNTOUCHED);
  }

  @Override
  public boolean onAction(ShellAction action) {
    if (action == SWITCH) {
      firstFocus().requestFocus();
    }
    return offers.move(action);
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES || change == Change.CLASS) {
      offers.update(findOffers(), offer -> offer.round().id());
    }
  }

  @Override
  public void onHidden() {
    requests++;
  }

  @FXML
  void watch() {
    fetch(round -> navigation.open(watching.apply(round)));
  }

  @FXML
  void race() {
    if (player.session().mustAsk()) {
      navigation.open(new Panel.WhoIsPlaying(Optional.empty()));
    } else if (mode.isTour() && !player.now().tour(game).isOpen(mode.stage())) {
      status.setText(texts.get("replays.stage-closed"));
    } else {
      fetch(
          ghost ->
              navigation.go(
                  new Destination.Play(game, mode, Optional.empty(), Optional.of(ghost))));
    }
  }

  private void fetch(Consumer<RecordedRound> use) {
    if (!player.games().isOpen(game)) {
      status.setText(texts.get("launcher.closed"));
      return;
    }
    offers.selected().map(Offer::round).ifPresent(round -> fetch(round, use));
  }

  private void fetch(Entry round, Consumer<RecordedRound> use) {
    int request = ++requests;
    status.setText(texts.get("replays.fetching"));
    replays.fetch(
        round,
        found -> {
          if (request == requests) {
            showSelected();
            found
                .filter(replay -> replay.spec().mode().equals(mode))
                .ifPresentOrElse(
                    replay -> use.accept(new RecordedRound(round, replay)),
                    () -> status.setText(texts.get("replays.unchecked")));
          }
        });
  }

  private List<Offer> findOffers() {
    Assists assists =
        wanted.given().stream()
            .map(Entry::assists)
            .findFirst()
            .orElse(player.controls().access().assists());
    Board ranked = scores.checks().admitted(scores.rounds().board(game.rules(), mode, assists));
    Board rivals =
        (mode.isTogether() ? ranked.oncePerTeam() : ranked.bestOfEach()).only(player::mayWatch);
    Optional<Entry> own = player.now().board(game, mode, assists).best();
    Map<UUID, Offer> found = new LinkedHashMap<>();
    BiConsumer<Entry, String> add =
        (round, reason) -> {
          scores.checks().request(round);
          found.putIfAbsent(round.id(), new Offer(round, reason, scores.checks().verdictOn(round)));
        };
    wanted.given().stream()
        .filter(round -> scores.rounds().has(round.id()))
        .forEach(round -> add.accept(round, "replays.given"));
    own.ifPresent(best -> add.accept(best, "replays.own"));
    own.flatMap(best -> nextAbove(best, rivals))
        .ifPresent(round -> add.accept(round, "replays.above"));
    rivals
        .top()
        .forEach(
            round ->
                add.accept(
                    round, ranked.best().equals(Optional.of(round)) ? "replays.record" : ""));
    return List.copyOf(found.values());
  }

  private Optional<Entry> nextAbove(Entry own, Board rivals) {
    return rivals.entries().stream()
        .takeWhile(round -> mode.ranking().bestFirst().compare(round.result(), own.result()) < 0)
        .reduce((higher, lower) -> lower);
  }

  private String remark(Offer offer) {
    if (offer.verdict().equals(Optional.of(Verdict.UNCHECKED))) {
      return texts.get("replays.none");
    }
    return offer.reason().isEmpty() ? rows.date(offer.round()) : texts.get(offer.reason());
  }

  private void showSelected() {
    status.setText(
        offers
            .selected()
            .map(
                offer ->
                    texts.get(
                        "replays."
                            + offer
                                .verdict()
                                .map(verdict -> Ids.of(verdict.name()))
                                .orElse("checking")))
            .orElse(""));
  }
}
