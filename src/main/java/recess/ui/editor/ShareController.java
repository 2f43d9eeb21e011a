package recess.ui.editor;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.courses.CourseFile;
import recess.courses.LevelState;
import recess.engine.Ids;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.graphics.art.ArtView;
import recess.scores.PlayerName;
import recess.session.ClassLevels;
import recess.session.PlayerSession;
import recess.text.Phrase;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.NameField;
import recess.ui.controls.Styles;

/** Asks for a title, and a guest for their name, and puts a beaten level into the gallery. */
final class ShareController extends Screen {
  private final ClassLevels levels;
  private final PlayerSession session;
  private final Cartridge<?> game;
  private final Workbench<?> bench;
  private boolean busy;

  @FXML private ArtView picture;
  @FXML private Node titleRow;
  @FXML private NameField title;
  @FXML private Node nameRow;
  @FXML private NameField name;
  @FXML private Label status;
  @FXML private Button shareButton;
  @FXML private Button galleryButton;

  ShareController(
      ScreenContext context, ClassLevels levels, Cartridge<?> game, Workbench<?> bench) {
    super(context, "share", Optional.of(game));
    this.levels = levels;
    this.game = game;
    this.bench = bench;
    session = levels.player().session();
  }

  @FXML
  void initialize() {
    picture.show(bench.editor().pictureOf(bench.course()));
    title.allow(CourseFile.LONGEST_TITLE);
    title.offer(bench.course().title());
    title.textProperty().addListener(typed -> bench.setTitle(title.getText()));
    name.offer(session.guestName());
    Styles.show(nameRow, session.pupil().isEmpty());
    Styles.show(galleryButton, false);
    status.setText(texts.get("share.text"));
  }

  @Override
  public List<Hint> hints() {
    return List.of(hint("choose", UP, DOWN), hint("select", SELECT), hint("back", BACK));
  }

  @FXML
  void leaveTitle() {
    if (nameRow.isVisible()) {
      name.requestFocus();
    } else {
      share();
    }
  }

  @FXML
  void share() {
    String typed = PlayerName.clean(name.getText());
    if (nameRow.isVisible() && (typed.isEmpty() || !session.allowsName(typed))) {
      refuse(Phrase.of(typed.isEmpty() ? "share.no-name" : "over.other-name"), name);
    } else if (!busy) {
      if (nameRow.isVisible()) {
        session.rememberName(typed);
        bench.setGuest(typed);
      }
      busy = true;
      status.setText(texts.get("over.saving"));
      levels.share(game, bench.draft(), this::showShared, cause -> refuse(cause, title));
    }
  }

  @FXML
  void showGallery() {
    navigation.go(new Destination.Levels(Optional.empty(), false));
  }

  private void showShared(LevelState state) {
    context.sound(ShellSound.PRIZE);
    Styles.show(galleryButton, true);
    galleryButton.requestFocus();
    Stream.of(titleRow, nameRow, shareButton).forEach(part -> Styles.show(part, false));
    Styles.mark(status, "fault", false);
    status.setText(texts.get("share." + Ids.of(state.name())));
  }

  private void refuse(Phrase cause, NameField field) {
    busy = false;
    context.sound(ShellSound.BACK);
    Styles.mark(status, "fault", true);
    status.setText(cause.in(texts));
    field.requestFocus();
    field.selectAll();
  }
}
