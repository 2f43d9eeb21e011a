package recess.ui.roster;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.NEXT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.classroom.ClassFolder;
import recess.classroom.Classroom;
import recess.classroom.classlist.Column;
import recess.classroom.classlist.ImportChoices;
import recess.classroom.classlist.ImportDraft;
import recess.classroom.classlist.ListFile;
import recess.classroom.classlist.ListLayout;
import recess.classroom.classlist.ListRow;
import recess.classroom.importing.ImportPlan;
import recess.classroom.importing.ImportPreview;
import recess.classroom.roster.RosterChange;
import recess.input.ShellAction;
import recess.policy.School;
import recess.storage.DataFolder;
import recess.text.Phrase;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FileDialogs;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;

/**
 * Shows what a class list would change, lets the teacher overrule it, and imports it on request.
 */
public final class ImportController extends Screen {
  private final Classroom classroom;
  private final School school;
  private final Clock clock;
  private final ImportChoicesController options;
  private final PreviewGridController grid;
  private Optional<ImportDraft> draft = Optional.empty();
  private Optional<ImportPreview> shown = Optional.empty();
  private String typed = "";
  private boolean reading;

  @FXML private Stepper<Path> files;
  @FXML private Node sources;
  @FXML private Button chooseButton;
  @FXML private Button lookButton;
  @FXML private Label summary;
  @FXML private Label notes;
  @FXML private Button notesButton;
  @FXML private Button importButton;

  public ImportController(ScreenContext context, Classroom classroom, School school, Clock clock) {
    super(context, "import");
    this.classroom = classroom;
    this.school = school;
    this.clock = clock;
    options = include(new ImportChoicesController(texts, this::decide));
    grid = include(new PreviewGridController(texts, this::askAbout, this::tick));
  }

  @FXML
  void initialize() {
    Styles.show(chooseButton, !school.policy().kiosk());
    Styles.show(files, false);
    begin(Optional.empty());
  }

  @Override
  public void onShown() {
    look();
  }

  @Override
  public Node firstFocus() {
    return chooseButton.isVisible() ? chooseButton : lookButton;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FOCUS_KEPT);
  }

  @Override
  public boolean onAction(ShellAction action) {
    return grid.hasFocus() && grid.onAction(action);
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", UP, DOWN, NEXT),
        hint("change", LEFT, RIGHT),
        hint("select-or-tick", SELECT),
        hint("back", BACK));
  }

  @FXML
  void look() {
    classroom.ask(ClassFolder::offeredFiles, this::offer, this::refuse);
  }

  @FXML
  void choose() {
    FileDialogs.open(summary.getScene().getWindow(), texts.get("place.import"))
        .ifPresent(file -> offer(List.of(file)));
  }

  @FXML
  void type() {
    navigation.open(
        new TypedNamesController(
            context,
            typed,
            text -> typed = text,
            () -> {
              Styles.show(files, false);
              begin(Optional.of(new ImportDraft(ListFile.typed(typed), ImportChoices.NONE)));
            }));
  }

  @FXML
  void showNotes() {
    shown.ifPresent(preview -> navigation.open(new ImportNotesController(context, preview)));
  }

  @FXML
  void carryOut() {
    draft.ifPresent(
        agreed -> {
          firstFocus().requestFocus();
          say(texts.get("import.working"), "");
          classroom.change(
              edits -> ImportPlan.of(agreed.list(clock), edits.roster(), edits.now()).asChange(),
              this::confirm,
              this::refuse);
        });
  }

  private void offer(List<Path> found) {
    Styles.show(files, !found.isEmpty());
    if (found.isEmpty()) {
      begin(Optional.empty());
    } else {
      files.offer(found, found.get(0), file -> String.valueOf(file.getFileName()), this::open);
      open(found.get(0));
    }
  }

  private void open(Path file) {
    begin(Optional.empty());
    say(texts.get("import.reading"), "");
    classroom.ask(
        folder -> ListFile.read(file),
        read -> begin(Optional.of(new ImportDraft(read, ImportChoices.NONE))),
        this::refuse);
  }

  private void begin(Optional<ImportDraft> next) {
    draft = Optional.empty();
    shown = Optional.empty();
    options.clear();
    String where = school.policy().kiosk() ? "import.folder" : "import.file-or-folder";
    grid.clear(
        texts.get(where, DataFolder.imports(school.dataFolder()))
            + "\n\n"
            + texts.get("import.advice"));
    say(texts.get(next.isPresent() ? "import.reading" : "import.no-file"), "");
    draft = next;
    preview();
  }

  private void decide(UnaryOperator<ImportChoices> choice) {
    draft = draft.map(old -> new ImportDraft(old.file(), choice.apply(old.choices())));
    preview();
  }

  private void tick(ListRow row) {
    context.sound(ShellSound.SELECT);
    decide(choices -> choices.withTicks(List.of(row.line()), !row.isPupil()));
  }

  private void askAbout(int place) {
    ListLayout layout = shown.orElseThrow().list().layout();
    navigation.open(
        new ChoiceController<>(
            context,
            new ChoiceController.Question<>(
                texts.get("import.column", layout.title(place)),
                "",
                List.of(Column.values()),
                column -> texts.get("column." + column.id()),
                column -> texts.get("column." + column.id() + ".text")),
            Optional.of(layout.columns().get(place)),
            column -> decide(choices -> choices.withColumn(place, column))));
  }

  /** One reading at a time, so that typing a class does not queue up one for each letter. */
  private void preview() {
    if (reading || draft.isEmpty()) {
      return;
    }
    ImportDraft asked = draft.get();
    reading = true;
    classroom.ask(
        folder -> ImportPreview.of(asked.list(clock), folder.roster(), folder.data().now(clock)),
        preview -> ifStillWanted(asked, () -> show(preview)),
        cause -> ifStillWanted(asked, () -> refuse(cause)));
  }

  private void ifStillWanted(ImportDraft asked, Runnable answer) {
    reading = false;
    if (draft.equals(Optional.of(asked))) {
      answer.run();
    } else {
      preview();
    }
  }

  private void show(ImportPreview preview) {
    boolean first = shown.isEmpty();
    shown = Optional.of(preview);
    options.show(preview.list());
    grid.show(preview);
    if (preview.plan().isEmpty()) {
      refuse(preview.problem().orElseThrow());
      return;
    }
    int count = preview.notes().size() + preview.list().leftOut().size();
    say(
        summaryOf(preview),
        preview.notes().stream().findFirst().map(note -> note.in(texts)).orElse(""));
    notesButton.setText(texts.get("import.notes", count));
    Styles.show(notesButton, count > 0);
    importButton.setDisable(false);
    if (first && FocusOrder.hasFocus(sources)) {
      importButton.requestFocus();
    }
  }

  private String summaryOf(ImportPreview preview) {
    ImportPlan plan = preview.plan().orElseThrow();
    long renamed = plan.count(ImportPlan.Kind.RENAMED);
    long leftOut = preview.list().leftOut().size() + plan.count(ImportPlan.Kind.LEFT);
    return texts.get(
            "import.summary",
            plan.count(ImportPlan.Kind.NEW),
            plan.count(ImportPlan.Kind.MOVED),
            plan.count(ImportPlan.Kind.SAME))
        + (renamed > 0 ? ", " + texts.get("import.count-renamed", renamed) : "")
        + (leftOut > 0 ? ", " + texts.get("import.count-left-out", leftOut) : "");
  }

  private void confirm(RosterChange stored) {
    context.sound(ShellSound.SAVED);
    say(texts.get("import.done", stored.lines().size()), texts.get("import.afterwards"));
  }

  private void refuse(Phrase cause) {
    say(texts.get("import.refused"), texts.get("import.cause", cause.in(texts)));
  }

  /** Whatever is said, the plan that was on show no longer holds. */
  private void say(String headline, String more) {
    importButton.setDisable(true);
    Styles.show(notesButton, false);
    summary.setText(headline);
    notes.setText(more);
    Styles.show(notes, !more.isEmpty());
  }
}
