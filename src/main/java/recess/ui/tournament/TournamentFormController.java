package recess.ui.tournament;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import recess.classroom.Classroom;
import recess.classroom.roster.Pupil;
import recess.classroom.roster.Roster;
import recess.classroom.tournament.AssistRule;
import recess.classroom.tournament.TeamPlace;
import recess.classroom.tournament.Tournament;
import recess.courses.LevelState;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.game.Cartridge;
import recess.input.ShellAction;
import recess.scores.ContestMark;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.OfferedGames;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;

/** Sets up a tournament. Every choice has a default, so Enter starts one. */
public final class TournamentFormController extends Screen {
  private static final int USUAL_ROUNDS = 3;
  private static final int USUAL_MINUTES = 3;
  private static final int USUAL_TRIES = 2;

  /** Of each game. An older one is set from its own page in the gallery. */
  private static final int NEWEST_LEVELS = 12;

  private static final List<Integer> MINUTES = List.of(1, 2, 3, 4, 5, 7, 10, 15, 20, 30);

  /** Where the teams come from. Without pupils, they are made as players join. */
  private record Source(String name, List<Pupil> pupils) {}

  private final ClassLevels levels;
  private final Optional<Panel.TournamentOn> first;
  private final OfferedGames games;
  private final Classroom classroom;
  private final ScoreBook scores;
  private final LongSupplier seeds;
  private final Clock clock;
  private final List<RoundChoice> choices = new ArrayList<>();
  private List<Tournament> past = List.of();
  private boolean starting;
  private boolean hidden;

  @FXML private Label length;
  @FXML private Stepper<Integer> count;
  @FXML private Pane rounds;
  @FXML private Stepper<Integer> minutes;
  @FXML private Stepper<Integer> tries;
  @FXML private Stepper<AssistRule> assists;
  @FXML private Stepper<Integer> teams;
  @FXML private Node groupsRow;
  @FXML private Stepper<Source> groups;
  @FXML private Label explanation;
  @FXML private Label trouble;
  @FXML private Button startButton;
  @FXML private Button pastButton;

  public TournamentFormController(
      ScreenContext context,
      ClassLevels levels,
      Classroom classroom,
      LongSupplier seeds,
      Clock clock,
      Optional<Panel.TournamentOn> first) {
    super(context, "tournament-form");
    this.levels = levels;
    this.first = first;
    games = levels.player().games();
    this.classroom = classroom;
    scores = levels.player().scores();
    this.seeds = seeds;
    this.clock = clock;
  }

  @FXML
  void initialize() {
    List<Cartridge<?>> usual = games.open().isEmpty() ? games.all() : games.open();
    for (int round = 0; round < Tournament.MOST_ROUNDS; round++) {
      Cartridge<?> game =
          round == 0 && first.isPresent() ? first.get().game() : usual.get(round % usual.size());
      choices.add(new RoundChoice(round + 1, games.all(), game, this::levelsOf, texts));
    }
    first.ifPresent(given -> choices.get(0).choose(given.level()));
    rounds.getChildren().setAll(choices);
    offer(
        count,
        numbers(1, Tournament.MOST_ROUNDS),
        first.isPresent() ? 1 : Math.min(USUAL_ROUNDS, usual.size()),
        "tournament.count");
    offer(minutes, MINUTES, USUAL_MINUTES, "teacher.minutes");
    offer(
        tries,
        numbers(Tournament.ANY_TRIES, Tournament.MOST_TRIES),
        USUAL_TRIES,
        "tournament.tries");
    offer(
        teams,
        numbers(0, ContestMark.MOST_TEAMS).stream().filter(number -> number != 1).toList(),
        0,
        "tournament.teams");
    assists.offer(
        List.of(AssistRule.values()),
        AssistRule.IN_FULL,
        rule -> texts.get(keyOf(rule)),
        rule -> showChoices());
    List<Source> sources = sources();
    groups.offer(sources, sources.get(0), Source::name, source -> {});
    Styles.show(trouble, false);
    showChoices();
    findPast();
  }

  @Override
  public Node firstFocus() {
    return startButton;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FOCUS_KEPT, Need.GALLERY_NEWS);
  }

  /** Enter on a choice goes to the button, however far down that is. */
  @Override
  public boolean onAction(ShellAction action) {
    boolean onChoice =
        action == ShellAction.SELECT && root().getScene().getFocusOwner() instanceof Stepper<?>;
    if (onChoice) {
      startButton.requestFocus();
    }
    return onChoice;
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.CLASS) {
      choices.forEach(RoundChoice::refresh);
    }
    findPast();
  }

  @Override
  public void onHidden() {
    hidden = true;
  }

  @FXML
  void start() {
    if (starting) {
      return;
    }
    starting = true;
    tell(texts.get("tournament.starting"));
    Tournament plan =
        Tournament.plan(
            choices.stream()
                .limit(count.value())
                .map(choice -> choice.spec(seeds.getAsLong()))
                .toList(),
            Duration.ofMinutes(minutes.value()),
            tries.value(),
            assists.value(),
            teams.value());
    List<Pupil> dealt = plan.hasTeams() ? groups.value().pupils() : List.of();
    classroom
        .contests()
        .start(
            plan,
            TeamPlace.deal(plan, dealt, seeds.getAsLong()),
            started -> {
              if (!hidden) {
                navigation.go(new Destination.TournamentBoard(started, true));
              }
            },
            cause -> {
              starting = false;
              tell(texts.get("tournament.not-started", cause.in(texts)));
            });
  }

  @FXML
  void showPast() {
    navigation.open(new PastTournamentsController(context, past, games, clock));
  }

  /** One that nobody played, or whose rounds have been erased, has nothing to show. */
  private void findPast() {
    Set<String> played =
        scores
            .rounds()
            .all()
            .map(Entry::tags)
            .filter(Tags::isTournament)
            .map(Tags::challenge)
            .collect(Collectors.toSet());
    past =
        classroom.contests().past().stream()
            .filter(
                tournament ->
                    IntStream.range(0, tournament.rounds().size())
                        .mapToObj(tournament::wordOf)
                        .anyMatch(played::contains))
            .toList();
    pastButton.setDisable(past.isEmpty());
  }

  private List<Mode> levelsOf(Cartridge<?> game) {
    return levels.items().stream()
        .filter(item -> item.game().equals(game) && item.state() == LevelState.SHOWN)
        .limit(NEWEST_LEVELS)
        .flatMap(item -> levels.gallery().open(item.listing()).stream())
        .map(shared -> game.rules().modeOf(shared.level().course()))
        .toList();
  }

  private List<Source> sources() {
    Roster roster = classroom.roster();
    List<Source> sources =
        new ArrayList<>(List.of(new Source(texts.get("tournament.as-they-join"), List.of())));
    roster
        .groups(texts.locale())
        .forEach(
            group ->
                sources.add(
                    new Source(texts.get("tournament.class", group), roster.inGroup(group))));
    if (sources.size() == 1 && !roster.isEmpty()) {
      sources.add(new Source(texts.get("tournament.class-list"), roster.present(texts.locale())));
    }
    return sources;
  }

  private void showChoices() {
    choices.forEach(choice -> Styles.show(choice, choices.indexOf(choice) < count.value()));
    groupsRow.setDisable(teams.value() == 0);
    Duration all =
        Duration.ofMinutes(minutes.value()).plus(Tournament.BREAK).multipliedBy(count.value());
    length.setText(texts.get("tournament.length", all.plusSeconds(59).toMinutes()));
    explanation.setText(texts.get(keyOf(assists.value()) + ".text"));
  }

  private void tell(String message) {
    trouble.setText(message);
    Styles.show(trouble, true);
  }

  private void offer(Stepper<Integer> stepper, List<Integer> figures, int usual, String key) {
    stepper.offer(figures, usual, figure -> texts.get(key, figure), figure -> showChoices());
  }

  private static String keyOf(AssistRule rule) {
    return "tournament.assists." + Ids.of(rule.name());
  }

  private static List<Integer> numbers(int first, int last) {
    return IntStream.rangeClosed(first, last).boxed().toList();
  }
}
