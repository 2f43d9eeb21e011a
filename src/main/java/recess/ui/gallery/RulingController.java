package recess.ui.gallery;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.classroom.Classroom;
import recess.classroom.lesson.Challenge;
import recess.courses.LevelState;
import recess.courses.SharedLevel;
import recess.engine.Mode;
import recess.graphics.art.ArtView;
import recess.session.ClassLevels;
import recess.session.Contest;
import recess.session.GalleryItem;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Styles;

/** One level, large, with all that a teacher can do about it. */
final class RulingController extends Screen {
  /** The same for every level, since the rounds keep the word after a title has been erased. */
  private static final String CHALLENGE_WORD = "level";

  private final ClassLevels levels;
  private final Classroom classroom;
  private final GalleryItem item;
  private final SharedLevel shared;
  private final Mode mode;

  @FXML private ArtView picture;
  @FXML private Label title;
  @FXML private Label credits;
  @FXML private Button approveButton;
  @FXML private Button hideButton;

  RulingController(
      ScreenContext context,
      ClassLevels levels,
      Classroom classroom,
      GalleryItem item,
      SharedLevel shared) {
    super(context, "ruling", Optional.of(item.game()));
    this.levels = levels;
    this.classroom = classroom;
    this.item = item;
    this.shared = shared;
    mode = item.game().rules().modeOf(shared.level().course());
  }

  @FXML
  void initialize() {
    LevelWording wording = new LevelWording(levels, texts);
    picture.show(item.game().pictureOf(mode).orElseThrow());
    title.setText(shared.level().title());
    credits.setText(texts.get("score.by", wording.credits(shared), wording.plays(item.plays())));
    Styles.show(approveButton, item.state() != LevelState.SHOWN);
    Styles.show(hideButton, item.state() != LevelState.HIDDEN);
  }

  @Override
  public List<Hint> hints() {
    return List.of(hint("choose", LEFT, RIGHT), hint("select", SELECT), hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FOCUS_KEPT);
  }

  @FXML
  void approve() {
    back();
    decide(LevelState.SHOWN);
  }

  @FXML
  void hide() {
    back();
    decide(LevelState.HIDDEN);
  }

  @FXML
  void watch() {
    navigation.open(new Panel.Replays(item.game(), mode, List.of(shared.round())));
  }

  /** To set a level is to approve it. */
  @FXML
  void setAsChallenge() {
    decide(LevelState.SHOWN);
    Challenge challenge = new Challenge(item.game().id(), mode.id(), CHALLENGE_WORD);
    classroom.startChallenge(challenge);
    navigation.go(new Destination.ChallengeBoard(new Contest(challenge, item.game(), mode), true));
  }

  @FXML
  void setAsTournament() {
    approve();
    navigation.open(new Panel.TournamentOn(item.game(), mode));
  }

  private void decide(LevelState state) {
    levels.gallery().decide(List.of(item.listing()), state);
  }
}
