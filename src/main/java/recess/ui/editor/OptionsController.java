package recess.ui.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import recess.classroom.Classroom;
import recess.courses.CourseFile;
import recess.game.Cartridge;
import recess.game.editor.EditorOption;
import recess.game.editor.Workbench;
import recess.graphics.art.ArtView;
import recess.input.ShellAction;
import recess.session.ClassLevels;
import recess.storage.BadDataException;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.FileDialogs;
import recess.ui.controls.NameField;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.QuestionController;

/** A level's title and what holds for all of it, and the ways to export and delete it. */
final class OptionsController<C> extends Screen {
  private final ClassLevels levels;
  private final Classroom classroom;
  private final Clock clock;
  private final Workbench<C> bench;
  private final Runnable onChange;

  /** The choices are applied to this, so that stepping past a short length cuts nothing off. */
  private final C before;

  private final List<UnaryOperator<C>> choices = new ArrayList<>();

  @FXML private ArtView picture;
  @FXML private GridPane rows;
  @FXML private NameField title;
  @FXML private Label status;
  @FXML private Button doneButton;
  @FXML private Button deleteButton;

  OptionsController(
      ScreenContext context,
      ClassLevels levels,
      Classroom classroom,
      Clock clock,
      Cartridge<?> game,
      Workbench<C> bench,
      Runnable onChange) {
    super(context, "level-options", Optional.of(game));
    this.levels = levels;
    this.classroom = classroom;
    this.clock = clock;
    this.bench = bench;
    this.onChange = onChange;
    before = bench.plan();
  }

  @FXML
  void initialize() {
    picture.show(bench.editor().picture(before));
    title.allow(CourseFile.LONGEST_TITLE);
    title.offer(bench.course().title());
    title.textProperty().addListener(typed -> bench.setTitle(title.getText()));
    bench.editor().options().forEach(this::addRow);
    Styles.show(status, false);
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FOCUS_KEPT);
  }

  @Override
  public void onShown() {
    bench.beginStep();
  }

  @Override
  public boolean onAction(ShellAction action) {
    boolean isDone =
        action == ShellAction.SELECT && root().getScene().getFocusOwner() instanceof Stepper<?>;
    if (isDone) {
      doneButton.fire();
    }
    return isDone;
  }

  /** A kiosk has no file dialog, and saves into the export folder. */
  @FXML
  void export() {
    boolean asks = !levels.player().controls().policy().kiosk();
    Optional<Path> chosen =
        asks
            ? FileDialogs.save(
                status.getScene().getWindow(), texts.get("editor.export"), CourseFile.FILE_NAME)
            : Optional.empty();
    if (!asks || chosen.isPresent()) {
      byte[] text = bench.draft().level().text().getBytes(UTF_8);
      classroom.ask(
          folder -> folder.save(CourseFile.FILE_NAME, chosen, clock, out -> out.write(text)),
          file -> tell(texts.get("report.saved", file)),
          cause -> tell(texts.get("over.not-saved", cause.in(texts))));
    }
  }

  @FXML
  void delete() {
    Runnable confirmed =
        () -> {
          levels.stores().drafts().delete(bench.draft());
          navigation.go(new Destination.Levels(Optional.empty(), true));
        };
    navigation.open(
        new QuestionController(
            context,
            "delete",
            texts.get("question.delete.text"),
            Map.of(deleteButton.getText(), confirmed)));
  }

  private <V extends Comparable<V>> void addRow(EditorOption<C, V> option) {
    Stepper<V> stepper = new Stepper<>();
    String name = texts.get("level." + option.id());
    V first = option.reader().apply(before);
    stepper.setName(name);
    stepper.offer(
        option.valuesFor(before),
        first,
        value -> option.words().apply(value, texts),
        value -> applyChoices());
    choices.add(
        plan ->
            stepper.value().equals(first) ? plan : option.writer().apply(plan, stepper.value()));
    Label label = Styles.label(name, "strong");
    label.setMinWidth(Region.USE_PREF_SIZE);
    rows.addRow(rows.getRowCount(), label, stepper);
  }

  private void applyChoices() {
    C plan = before;
    for (UnaryOperator<C> choice : choices) {
      plan = choice.apply(plan);
    }
    try {
      bench.change(plan);
      picture.show(bench.editor().picture(bench.plan()));
      onChange.run();
    } catch (BadDataException pastALimit) {
      tell(texts.get("editor.full"));
    }
  }

  private void tell(String message) {
    status.setText(message);
    Styles.show(status, true);
  }
}
