package recess.ui.teacher;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import recess.classroom.Classroom;
import recess.classroom.roster.NameSearch;
import recess.classroom.roster.Pupil;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.Ranking;
import recess.engine.Result;
import recess.game.Cartridge;
import recess.game.Trend;
import recess.input.ShellAction;
import recess.progress.Progress;
import recess.scores.Entry;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.OfferedGames;
import recess.text.Texts;
import recess.ui.api.Change;
import recess.ui.api.Hint;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Charts;
import recess.ui.controls.Rows;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.controls.TrendChart;
import recess.ui.parts.AssistsChoice;
import recess.ui.parts.ScoreRows;
import recess.ui.parts.Wording;

/** Each pupil's progress as a chart, and the way to erase one pupil. */
public final class ProgressController extends Screen {
  private final ClassLevels levels;
  private final OfferedGames offered;
  private final Classroom classroom;
  private final ScoreBook scores;
  private final Clock clock;
  private List<KnownPlayer> everyone = List.of();
  private @Nullable KnownPlayer plotted;

  /** It holds again for the next player who has played that level. */
  private Optional<Mode> wanted = Optional.empty();

  private AssistsChoice choice = new AssistsChoice(Assists.NONE);

  @FXML private TextField search;
  @FXML private Rows<KnownPlayer> players;
  @FXML private Node details;
  @FXML private Label name;
  @FXML private Label collected;
  @FXML private Label summary;
  @FXML private Stepper<Cartridge<?>> games;
  @FXML private Stepper<Mode> modes;
  @FXML private Stepper<Assists> assists;
  @FXML private TrendChart scoreChart;
  @FXML private TrendChart trendChart;

  public ProgressController(
      ScreenContext context, ClassLevels levels, Classroom classroom, Clock clock) {
    super(context, "progress");
    this.levels = levels;
    offered = levels.player().games();
    this.classroom = classroom;
    scores = levels.player().scores();
    this.clock = clock;
  }

  @FXML
  void initialize() {
    Charts.dress(texts, scoreChart);
    Charts.dress(texts, trendChart);
    games.offer(
        offered.all(),
        offered.all().get(0),
        each -> Wording.title(each, texts),
        game -> chooseGame());
    chooseGame();
    players.describe(KnownPlayer::name, player -> player.group(texts));
    players.onSelect(this::plot);
    search.textProperty().addListener((text, before, now) -> players.show(found()));
    showPlayers();
  }

  @Override
  public List<Hint> hints() {
    return listHints();
  }

  @Override
  public boolean onAction(ShellAction action) {
    return players.move(action);
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.SCORES || change == Change.CLASS) {
      showPlayers();
    }
  }

  private void showPlayers() {
    everyone = KnownPlayer.all(scores.rounds(), classroom.roster(), texts.locale());
    players.update(found(), player -> player.pupil().map(Pupil::id).orElse(player.name()));
    plot();
  }

  @FXML
  void erase() {
    players
        .selected()
        .ifPresent(
            player -> {
              String who = texts.get("score.by", player.name(), player.group(texts));
              EraseController.Target target =
                  new EraseController.Target(
                      player.group(texts).isEmpty() ? player.name() : who,
                      survey -> List.of(player.erasure(survey.rounds(), survey.now())));
              navigation.open(EraseController.ofOne(context, classroom, scores, target));
            });
  }

  private List<KnownPlayer> found() {
    NameSearch typed = new NameSearch(search.getText());
    return everyone.stream()
        .filter(player -> typed.finds(player.name() + " " + player.group(texts)))
        .toList();
  }

  private void chooseGame() {
    wanted = Optional.empty();
    plot();
  }

  private void plot() {
    Cartridge<?> game = games.value();
    List<Mode> all =
        Stream.concat(game.rules().modesAndStages().stream(), levelsPlayedIn(game)).toList();
    modes.offer(
        all,
        wanted.orElse(all.get(0)),
        mode -> nameOf(game, mode),
        mode -> {
          wanted = Optional.of(mode);
          plot();
        });
    details.setVisible(players.selected().isPresent());
    players.selected().ifPresent(player -> plot(player, game, modes.value()));
  }

  /** A level that has been erased is still among them, since the rounds on it are the player's. */
  private Stream<Mode> levelsPlayedIn(Cartridge<?> game) {
    return players.selected().stream()
        .flatMap(
            player ->
                scores
                    .rounds()
                    .select(round -> Mode.namesCourse(round.board().mode()) && player.played(round))
                    .stream())
        .map(Entry::board)
        .filter(board -> board.game().equals(game.id()))
        .map(
            board ->
                new Mode(
                    board.mode(),
                    game.rules().tour().orElseThrow().ranking(),
                    board.rulesVersion()))
        .distinct();
  }

  private String nameOf(Cartridge<?> game, Mode mode) {
    return levels
        .titleIn(mode.id())
        .orElseGet(() -> Wording.modeOrStage(game, mode, game.texts(texts)));
  }

  private void plot(KnownPlayer player, Cartridge<?> game, Mode mode) {
    Texts words = game.texts(texts);
    ScoreRows rows = new ScoreRows(game, mode, scores, words, clock.getZone());
    List<Entry> rounds =
        scores.rounds().rounds(game.rules(), mode).stream()
            .filter(entry -> player.played(entry) && rows.isComparable(entry))
            .toList();
    if (!player.equals(plotted)) {
      plotted = player;
      choice =
          new AssistsChoice(
              rounds.isEmpty() ? Assists.NONE : rounds.get(rounds.size() - 1).assists());
    }
    choice.offer(assists, rounds, texts, this::plot);
    List<Entry> charted =
        rounds.stream().filter(entry -> entry.assists().equals(choice.chosen())).toList();
    List<Result> results = charted.stream().map(Entry::result).toList();
    List<TrendChart.Point> points =
        charted.stream()
            .map(
                entry -> new TrendChart.Point(entry.time().atZone(clock.getZone()), entry.result()))
            .toList();
    name.setText(player.name());
    Progress progress = new Progress(offered.all(), scores.rounds().select(player::played), false);
    collected.setText(progress.summary(texts));
    summary.setText(
        results.stream()
            .min(mode.ranking().bestFirst())
            .map(
                best ->
                    texts.get(
                        "progress.summary", results.size(), Wording.measure(best, mode, words)))
            .orElse(texts.get("progress.none")));
    String unit = mode.ranking() == Ranking.MOST_POINTS ? "overview.points" : "overview.seconds";
    scoreChart.show(
        texts.get(unit), points, List.of(new Trend("score", mode.ranking()::measure)), words);
    List<Trend> trends = game.trends(mode, choice.chosen());
    Styles.show(trendChart, !trends.isEmpty());
    if (!trends.isEmpty()) {
      trendChart.show(words.get("trends"), points, trends, words);
    }
  }
}
