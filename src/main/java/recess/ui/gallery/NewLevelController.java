package recess.ui.gallery;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.classroom.Classroom;
import recess.courses.CourseFile;
import recess.courses.CourseFormat;
import recess.courses.Drafts;
import recess.engine.TourStage;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.game.editor.CourseEditor;
import recess.input.ShellAction;
import recess.session.ClassLevels;
import recess.storage.BadDataException;
import recess.storage.Damage;
import recess.text.Phrase;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FileDialogs;
import recess.ui.controls.Styles;
import recess.ui.parts.Wording;

/** What a new level begins as: first its game, and then nothing, a file or a stage of the tour. */
public final class NewLevelController extends Screen {
  private static final int MOST_FILES = 40;

  /** The levels that a teacher has put into the import folder, and why one could not be read. */
  private record Handouts(List<CourseFile> levels, Optional<Damage> fault) {}

  private final ClassLevels levels;
  private final Classroom classroom;
  private final Optional<Cartridge<?>> game;
  private List<CourseFile> handouts = List.of();

  @FXML private Button backButton;
  @FXML private Label heading;
  @FXML private Button fileButton;
  @FXML private Label trouble;
  @FXML private CardShelf shelf;

  public NewLevelController(
      ScreenContext context, ClassLevels levels, Classroom classroom, Destination.NewLevel wanted) {
    super(context, "new-level", wanted.game().filter(levels.editable()::contains));
    this.levels = levels;
    this.classroom = classroom;
    game = game();
  }

  @FXML
  void initialize() {
    shelf.setUp(levels.player().controls().access().sight(), texts);
    heading.setText(texts.get(game.isPresent() ? "levels.begin-with" : "levels.which-game"));
    Styles.show(fileButton, !levels.player().controls().policy().kiosk());
    Styles.show(trouble, false);
    showCards();
  }

  @Override
  public List<Hint> hints() {
    return List.of(hint("choose", LEFT, RIGHT, UP, DOWN), hint("open", SELECT), hint("back", BACK));
  }

  @Override
  public Node firstFocus() {
    return shelf.firstCard().orElse(backButton);
  }

  @Override
  public boolean onAction(ShellAction action) {
    boolean moved = shelf.move(action, fileButton.isVisible() ? fileButton : backButton);
    if (moved) {
      context.sound(ShellSound.MOVE);
    }
    return moved;
  }

  @FXML
  @Override
  public void back() {
    navigation.go(
        game.isPresent()
            ? new Destination.NewLevel(Optional.empty())
            : new Destination.Levels(Optional.empty(), true));
  }

  @Override
  public void onShown() {
    List<CourseFormat<?>> formats = Cartridge.formatsOf(levels.games());
    classroom.ask(
        folder -> handoutsAmong(folder.offeredFiles(), formats),
        found -> {
          handouts = found.levels();
          found.fault().ifPresent(fault -> tellOf(fault.file(), fault.cause()));
          showCards();
        },
        away -> {});
  }

  @FXML
  void openFile() {
    List<CourseFormat<?>> formats = Cartridge.formatsOf(levels.editable());
    FileDialogs.open(fileButton.getScene().getWindow(), fileButton.getText())
        .ifPresent(
            file ->
                classroom.ask(
                    folder -> CourseFile.read(file, formats, false),
                    this::beginWithFile,
                    cause -> tellOf(file, cause)));
  }

  private void showCards() {
    List<Supplier<Card>> cards = new ArrayList<>();
    if (game.isEmpty()) {
      levels.editable().forEach(each -> cards.add(() -> Card.toMake(each, texts, navigation)));
    } else {
      Cartridge<?> chosen = game.get();
      CourseEditor<?> editor = chosen.editor().orElseThrow();
      cards.add(
          () ->
              cardOf(
                  chosen,
                  editor.blankLevel(),
                  texts.get("levels.blank"),
                  texts.get("levels.blank.text")));
      for (CourseFile file : handouts) {
        if (file.game().equals(chosen.id())) {
          cards.add(
              () ->
                  new Card(
                      chosen,
                      Optional.of(editor.pictureOf(file.course())),
                      Wording.titleOf(file.course(), texts),
                      texts.get("levels.handout"),
                      "",
                      () -> beginWithFile(file)));
        }
      }
      for (int index = 0; index < chosen.rules().stages().size(); index++) {
        int number = index + 1;
        cards.add(
            () -> {
              TourStage<?> stage = chosen.rules().stages().get(number - 1);
              return cardOf(
                  chosen,
                  editor.format().copyOf(stage),
                  texts.get("stage." + stage.id()),
                  texts.get("tour.stage", number));
            });
      }
    }
    shelf.show(
        cards.size(),
        index -> cards.get(index).get(),
        cards.isEmpty() ? texts.get("launcher.closed") : "");
  }

  private Card cardOf(Cartridge<?> chosen, Course course, String title, String line) {
    return new Card(
        chosen,
        Optional.of(chosen.editor().orElseThrow().pictureOf(course)),
        title,
        line,
        "",
        () -> begin(new CourseFile(chosen.id(), course, "")));
  }

  /** A file of a level that is in the gallery makes a copy of it like any other. */
  private void beginWithFile(CourseFile file) {
    begin(levels.stateOf(file.course()).isPresent() ? file.copy() : file);
  }

  private void begin(CourseFile level) {
    Cartridge<?> its = levels.player().games().withId(level.game()).orElseThrow();
    if (!levels.hasRoomForADraft()) {
      tell(texts.get("levels.too-many", Drafts.MOST));
    } else if (root().getScene() != null) {
      navigation.go(new Destination.Editor(its, levels.begin(its, level)));
    }
  }

  private void tellOf(Path file, Phrase cause) {
    tell(texts.get("levels.unreadable-file", file.getFileName(), cause.in(texts)));
  }

  private void tell(String message) {
    trouble.setText(message);
    Styles.show(trouble, true);
  }

  /** On the share thread. Class lists lie in the same folder. */
  private static Handouts handoutsAmong(List<Path> files, List<CourseFormat<?>> formats) {
    List<CourseFile> found = new ArrayList<>();
    Optional<Damage> fault = Optional.empty();
    for (Path file : files.stream().filter(CourseFile::isNamedLikeOne).limit(MOST_FILES).toList()) {
      try {
        found.add(CourseFile.read(file, formats, false));
      } catch (BadDataException bad) {
        fault = Optional.of(new Damage(file, 0, bad.phrase()));
      }
    }
    return new Handouts(found, fault);
  }
}
