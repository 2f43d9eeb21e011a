package recess.ui.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import recess.engine.Round;
import recess.engine.TourStage;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.graphics.art.ArtView;
import recess.text.Texts;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.Styles;
import recess.ui.parts.StarRow;
import recess.ui.parts.Wording;

/** What a stage of a tour adds to the play screen: its name at the start, and stars that fill. */
final class StageSignsController {
  private static final double BANNER_SECONDS = 3;

  /** A star fills in so many steps, each of which is one picture. */
  private static final int STEPS = 8;

  private final ArtView meter = new ArtView();
  private int starsHeard;

  @FXML private Node banner;
  @FXML private ArtView picture;
  @FXML private Label name;
  @FXML private Label idea;

  /** Returns the stars, for the bar. */
  Node introduce(Cartridge<?> game, TourStage<?> stage, Texts texts) {
    picture.show(game.stagePicture(stage));
    name.setText(texts.get("stage." + stage.id()));
    idea.setText(texts.get("stage." + stage.id() + ".text"));
    banner.setVisible(true);
    meter.getStyleClass().add("star-meter");
    meter.show(new StarRow(0));
    return meter;
  }

  /** Somebody's level has no stars, and says what wins it. */
  void introduce(Course level, Texts texts) {
    Styles.show(picture, false);
    name.setText(Wording.titleOf(level, texts));
    idea.setText(texts.get("mode.course.text"));
    banner.setVisible(true);
  }

  void followTime(Round<?> round) {
    if (round.seconds() >= BANNER_SECONDS || round.isOver()) {
      banner.setVisible(false);
    }
  }

  void follow(Round<?> round, TourStage<?> stage, ScreenContext context) {
    int most = TourStage.mostStars(round.cheated(), round.spec().assists());
    double stars = Math.min(most, stage.partStarsFor(round.game().score()));
    meter.show(new StarRow(Math.floor(stars * STEPS) / STEPS));
    if ((int) stars > starsHeard) {
      starsHeard = (int) stars;
      context.sound(ShellSound.STAR);
    }
  }
}
