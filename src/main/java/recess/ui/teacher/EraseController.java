package recess.ui.teacher;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import recess.classroom.Classroom;
import recess.classroom.erasing.ErasePlan;
import recess.classroom.erasing.SchoolYear;
import recess.classroom.erasing.Selection;
import recess.classroom.erasing.Survey;
import recess.classroom.roster.NameSearch;
import recess.classroom.roster.Pupil;
import recess.classroom.roster.Roster;
import recess.scores.Erasure;
import recess.scores.store.ScoreBook;
import recess.storage.Damage;
import recess.text.Phrase;
import recess.text.Texts;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;

/** Says what erasing would take away, and then does it. A class or a year needs a typed word. */
public final class EraseController extends Screen {
  private static final int MOST_NAMED = 4;

  /** Something that can be erased. */
  record Target(String name, Selection selection) {}

  private final Classroom classroom;
  private final ScoreBook scores;
  private final List<Target> targets;

  /** What a list opens on, so that nothing is chosen by chance. */
  private final Optional<Target> prompt;

  private Optional<Survey> survey = Optional.empty();
  private Optional<ErasePlan> plan = Optional.empty();

  @FXML private Stepper<Target> choice;
  @FXML private Label onlyChoice;
  @FXML private Label extent;
  @FXML private Label details;
  @FXML private Node wordRow;
  @FXML private Label wordPrompt;
  @FXML private TextField word;
  @FXML private Label status;
  @FXML private Button backButton;
  @FXML private Button eraseButton;

  private EraseController(
      ScreenContext context,
      Classroom classroom,
      ScoreBook scores,
      List<Target> targets,
      Optional<Target> prompt) {
    super(context, "erase");
    this.classroom = classroom;
    this.scores = scores;
    this.targets = Stream.concat(prompt.stream(), targets.stream()).toList();
    this.prompt = prompt;
  }

  /** For one pupil or guest. */
  static Screen ofOne(ScreenContext context, Classroom classroom, ScoreBook scores, Target target) {
    return new EraseController(context, classroom, scores, List.of(target), Optional.empty());
  }

  /** Offers every year, every class, and the leavers. */
  public static Screen ofYearsAndClasses(
      ScreenContext context, Classroom classroom, ScoreBook scores, Clock clock) {
    Texts texts = context.texts();
    List<Target> targets = new ArrayList<>();
    for (SchoolYear year : SchoolYear.inUse(scores.rounds(), classroom.roster(), clock)) {
      String first = texts.date(year.first().atStartOfDay(clock.getZone()));
      String last = texts.date(year.last().atStartOfDay(clock.getZone()));
      String key = year.holds(LocalDate.now(clock)) ? "erase.this-year" : "erase.year";
      targets.add(new Target(texts.get(key, first, last), year.selection(clock.getZone())));
    }
    for (String group : classroom.roster().groups()) {
      targets.add(
          new Target(
              texts.get("erase.class", group),
              survey -> ordersFor(survey.roster().inGroup(group))));
    }
    if (!classroom.roster().leavers(texts.locale()).isEmpty()) {
      targets.add(
          new Target(
              texts.get("pupils.leavers"),
              survey -> ordersFor(survey.roster().leavers(texts.locale()))));
    }
    Target prompt =
        new Target(
            texts.get(targets.isEmpty() ? "erase.nothing" : "erase.choose"), survey -> List.of());
    return new EraseController(context, classroom, scores, targets, Optional.of(prompt));
  }

  private static List<Erasure> ordersFor(List<Pupil> pupils) {
    return pupils.stream().<Erasure>map(pupil -> new Erasure.OfPupil(pupil.id())).toList();
  }

  @FXML
  void initialize() {
    choice.offer(
        targets,
        targets.get(0),
        Target::name,
        target -> {
          status.setText("");
          preview();
        });
    onlyChoice.setText(targets.get(0).name());
    Styles.show(choice, targets.size() > 1);
    Styles.show(onlyChoice, targets.size() == 1);
    wordPrompt.setText(texts.get("erase.type", texts.get("erase.word")));
    word.setAccessibleText(wordPrompt.getText());
    word.textProperty().addListener((text, before, now) -> eraseButton.setDisable(!isConfirmed()));
    show(Optional.empty(), "");
  }

  @Override
  public void onShown() {
    preview();
  }

  @FXML
  void erase() {
    if (!isConfirmed()) {
      return;
    }
    Selection selection = choice.value().selection();
    ErasePlan shown = plan.orElseThrow();
    backButton.requestFocus();
    choice.setDisable(true);
    survey = Optional.empty();
    show(Optional.empty(), "");
    status.setText(texts.get("erase.working"));
    classroom.ask(folder -> folder.eraser().erase(selection, shown), this::report, this::fail);
  }

  /** The folder is read once for all the choices. */
  private void preview() {
    Target target = choice.value();
    if (prompt.equals(Optional.of(target))) {
      show(Optional.empty(), "");
      return;
    }
    show(Optional.empty(), texts.get("erase.counting"));
    Optional<Survey> earlier = survey;
    classroom.ask(
        folder -> {
          Survey whole = earlier.isPresent() ? earlier.get() : folder.eraser().survey();
          return Map.entry(whole, folder.eraser().plan(whole, target.selection()));
        },
        found -> {
          survey = Optional.of(found.getKey());
          ErasePlan planned = found.getValue();
          if (target.equals(choice.value())) {
            show(
                Optional.of(planned),
                texts.get("erase.extent", planned.rounds(), planned.pupils().size()));
          }
        },
        cause -> {
          if (target.equals(choice.value())) {
            show(Optional.empty(), "");
            status.setText(texts.get("erase.refused", cause.in(texts)));
          }
        });
  }

  private void show(Optional<ErasePlan> newPlan, String heading) {
    plan = newPlan;
    extent.setText(heading);
    details.setText(plan.map(this::detailsOf).orElse(""));
    Stream.of(extent, details).forEach(label -> Styles.show(label, !label.getText().isEmpty()));
    word.clear();
    Styles.show(wordRow, prompt.isPresent() && plan.isPresent());
    eraseButton.setDisable(!isConfirmed());
  }

  private String detailsOf(ErasePlan planned) {
    List<String> lines = new ArrayList<>();
    List<String> groups = new Roster(planned.pupils()).groups(texts.locale());
    if (prompt.isPresent() && !groups.isEmpty()) {
      lines.add(texts.get("erase.classes", firstFew(groups)));
    }
    if (planned.levels() > 0) {
      lines.add(texts.get("erase.levels", planned.levels()));
    }
    if (!planned.files().isEmpty()) {
      lines.add(texts.get("erase.files", planned.files().size(), firstFew(planned.files())));
    }
    return String.join("\n", lines);
  }

  private static String firstFew(List<?> all) {
    return all.stream()
        .limit(MOST_NAMED)
        .map(String::valueOf)
        .collect(Collectors.joining(", ", "", all.size() > MOST_NAMED ? ", …" : ""));
  }

  private boolean isConfirmed() {
    return plan.isPresent()
        && (prompt.isEmpty()
            || NameSearch.words(word.getText()).equals(NameSearch.words(texts.get("erase.word"))));
  }

  private void report(List<Damage> failures) {
    classroom.refresh();
    scores.refresh();
    choice.setDisable(false);
    status.setText(
        failures.isEmpty()
            ? texts.get("erase.done")
            : texts.get(
                "erase.partly",
                failures.size(),
                failures.get(0).file(),
                failures.get(0).cause().in(texts)));
  }

  private void fail(Phrase cause) {
    choice.setDisable(false);
    status.setText(texts.get("erase.failed", cause.in(texts)));
    preview();
  }
}
