package recess.ui.play;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Mode;
import recess.engine.Pointer;
import recess.engine.Result;
import recess.engine.Round;
import recess.engine.Tick;
import recess.engine.TourStage;
import recess.game.Cartridge;
import recess.game.GameLoop;
import recess.game.Readout;
import recess.game.RoundAudio;
import recess.game.RunningRound;
import recess.input.Key;
import recess.input.ShellAction;
import recess.ui.api.Change;
import recess.ui.api.Hint;
import recess.ui.api.Interruption;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;

/** Play on screen, whoever plays and whatever becomes of it. */
public final class PlayController<G extends Game> extends Screen {
  /** Longer than any game celebrates a win before its round is over. */
  private static final int CELEBRATION_TICKS = Tick.fromSeconds(6);

  private final Cartridge<G> game;
  private final Playfield<G> playfield;

  /** The first stands for all in what they have in common, such as the mode. */
  private final Round<G> round;

  private final InputSource source;
  private final OutcomeHandler outcome;
  private final Presentation presentation;
  private final RoundAudio<G> audio;
  private final RoundPlayback playback;
  private final Optional<TourStage<?>> stage;

  private boolean waitsForThaw;

  @FXML private StackPane field;
  @FXML private PlayBarController barController;
  @FXML private CountInController countInController;
  @FXML private CaptionsController captionsController;
  @FXML private StageSignsController stageSignsController;
  @FXML private Confirmation confirmation;

  public PlayController(
      ScreenContext context,
      Cartridge<G> game,
      Playfield<G> playfield,
      InputSource source,
      OutcomeHandler outcome,
      Presentation presentation) {
    super(context, "play", Optional.of(game));
    this.game = game;
    this.source = source;
    this.outcome = outcome;
    this.presentation = presentation;
    this.playfield = playfield;
    round = playfield.rounds().get(0).round();
    stage = game.rules().stage(round.spec().mode());
    audio =
        new RoundAudio<>(
            game, context.speaker(), presentation.controls().access(), this::showCaption);
    playback = new RoundPlayback(new GameLoop(this::playFrame));
  }

  @FXML
  void initialize() {
    playfield
        .sign()
        .ifPresent(
            sign -> {
              StackPane.setAlignment(sign, Pos.TOP_CENTER);
              field.getChildren().add(0, sign);
            });
    field.getChildren().add(0, playfield.node());
    barController.connect(
        this, source.heading(texts), playfield.barControl(), presentation.controls(), texts);
    showReadouts();
    stage.ifPresent(
        its ->
            barController.showStage(
                texts.get("tour.stage", round.spec().mode().stage()),
                stageSignsController.introduce(game, its, texts)));
    round.spec().mode().course().ifPresent(level -> stageSignsController.introduce(level, texts));
    Stream.of(
            MouseEvent.MOUSE_MOVED,
            MouseEvent.MOUSE_DRAGGED,
            MouseEvent.MOUSE_PRESSED,
            MouseEvent.MOUSE_RELEASED)
        .forEach(type -> field.addEventHandler(type, this::point));
  }

  @Override
  public List<Hint> hints() {
    return Stream.concat(
            source.hints(texts).stream(),
            keyToLeave().map(key -> Hint.ofKeys(texts.get("hint.to-editor"), key)).stream())
        .toList();
  }

  @Override
  public Node firstFocus() {
    return field;
  }

  @Override
  public Set<Need> needs() {
    Set<Need> needs = EnumSet.of(Need.GAME_KEYS);
    if (round.spec().mode().isCourse()) {
      // A level that a teacher hides must not be played again and again.
      needs.add(Need.GALLERY_NEWS);
    }
    if (source.isLive()) {
      needs.add(Need.LATE_CLOSING);
      if (playback.isOver()) {
        needs.add(Need.NO_KEYS);
      }
      Mode mode = round.spec().mode();
      if (round.spec().assists().practice() || mode.isEndless() || mode.isTogether()) {
        needs.add(Need.CLOSING_AFTER_GRACE);
      }
    }
    return needs;
  }

  @Override
  public List<Screen> likelyPanels() {
    return Stream.concat(Stream.of(pausePanel()), outcome.likelyPanels().stream()).toList();
  }

  @Override
  public void back() {
    if (source.isLive()) {
      pause();
    } else {
      outcome.leave();
    }
  }

  /** The game reads its keys tick by tick. A switch that plays nothing leads out. */
  @Override
  public boolean onKey(Key key) {
    if (keyToLeave().equals(Optional.of(key))) {
      leaveAtOnce();
      return true;
    }
    boolean leaves = !source.uses(key) && presentation.controls().isSwitch(key);
    if (leaves) {
      back();
    }
    return leaves || source.uses(key);
  }

  @Override
  public boolean onAction(ShellAction action) {
    switch (action) {
      case BACK, PAUSE -> back();
      case HELP -> help();
      case RESTART, END -> askAbout(action);
      case QUIETER -> barController.stepMusic(-1);
      case LOUDER -> barController.stepMusic(1);

      default -> {
        return action != ShellAction.FULL_SCREEN;
      }
    }
    return true;
  }

  @Override
  public void onShown() {
    outcome.onBegin();
    if (source.countsIn()) {
      resume();
    } else {
      playback.run();
    }
  }

  @Override
  public void onHidden() {
    playback.stop();
    countInController.cancel();
    confirmation.withdraw();
    playfield.rounds().forEach(running -> running.view().dispose());
  }

  @Override
  public void onChange(Change change) {
    barController.showVolume(presentation.controls().preferences());
    if (change == Change.CLASS && !playback.isRunning() && outcome.secondsLeft().orElse(1) == 0) {
      // The others must not wait for a round that stands paused.
      keepScoreSoFar();
    }
  }

  @Override
  public void onInterruption(Interruption interruption) {
    switch (interruption) {
      case PAUSE_WANTED -> pause();
      case COVERED -> makeWayForPanel();
      case FROZEN -> waitsForThaw |= hold();
      case THAWED -> thaw();
      case DESERTED -> keepScoreSoFar();
      case SWITCH_HELD -> playback.freeze(true);
      case SWITCH_RELEASED -> playback.freeze(false);
    }
  }

  void resume() {
    playback.countIn();
    countInController.run(
        context,
        () -> {
          source.onResume();
          playback.run();
        });
  }

  /** The bar's Help: the round waits while it is open. */
  void help() {
    if (hold()) {
      showHelp(this::resume);
    }
  }

  void showHelp(Runnable afterwards) {
    navigation.open(
        new HelpController(
            context, game, round.spec().mode(), presentation, source, afterwards, this::pause));
  }

  /** Restarting and ending throw a round away, so a player has to ask twice. */
  void askAbout(ShellAction action) {
    Runnable confirmed = action == ShellAction.RESTART ? this::restart : this::end;
    if (source.isLive()) {
      confirmation.press(action, presentation.controls(), texts, confirmed);
    } else {
      confirmed.run();
    }
  }

  void restart() {
    if (outcome.allowsRestart()) {
      outcome.playAgain();
    } else {
      end();
    }
  }

  /** Ends the round with the score so far. */
  void end() {
    if (!source.isLive()) {
      outcome.leave();
    } else if (!playback.isOver()) {
      countInController.cancel();
      rounds().forEach(Round::abandon);
      playback.stop();
      outcome.onEnd(game, playfield.rounds()).run();
    }
  }

  private Optional<Key> keyToLeave() {
    return outcome
        .keyToLeave()
        .filter(key -> !source.uses(key) && !presentation.controls().isSwitch(key));
  }

  /** A player who leaves while the game is still celebrating must not lose the win. */
  private void leaveAtOnce() {
    playfield.rounds().forEach(running -> running.skip(CELEBRATION_TICKS));
    if (round.result().filter(Result::isWon).isPresent()) {
      outcome.onEnd(game, playfield.rounds()).run();
    } else {
      outcome.leave();
    }
  }

  private Screen pausePanel() {
    return new PauseController(context, this, presentation.controls());
  }

  private void pause() {
    if (source.isLive() && hold()) {
      context.sound(ShellSound.PAUSE);
      navigation.open(pausePanel());
    }
  }

  /** A round that its player had paused stays so. */
  private void thaw() {
    if (waitsForThaw) {
      waitsForThaw = false;
      resume();
    }
  }

  /** Nothing may be left running that would put up a screen of its own. */
  private void makeWayForPanel() {
    if (!playback.isPaused() && !(source.isLive() && playback.skipOutro())) {
      back();
    }
  }

  /** For a pupil who was called away. */
  private void keepScoreSoFar() {
    if (!isOver()) {
      rounds().forEach(Round::abandon);
      outcome.onEnd(game, playfield.rounds());
    }
  }

  /** Stops the round, and returns whether there was anything to stop. */
  private boolean hold() {
    countInController.cancel();
    confirmation.withdraw();
    return playback.hold();
  }

  /** The field is as large as fits its place, and in the middle of it. */
  private void point(MouseEvent event) {
    Bounds place = field.getLayoutBounds();
    double scale = Math.min(place.getWidth() / Field.WIDTH, place.getHeight() / Field.HEIGHT);
    source.point(
        new Pointer(
            Field.WIDTH / 2 + (event.getX() - place.getCenterX()) / scale,
            Field.HEIGHT / 2 + (event.getY() - place.getCenterY()) / scale,
            event.isPrimaryButtonDown()),
        event.getEventType() == MouseEvent.MOUSE_PRESSED
            && event.getButton() == MouseButton.PRIMARY);
  }

  private void playFrame(long nanos) {
    presentation.sprites().countFrame(nanos);
    if (!isOver() && !outcome.goesOn()) {
      rounds().forEach(Round::abandon);
    }
    List<RunningRound<G>> all = playfield.rounds();
    for (int side = 0; side < all.size(); side++) {
      double left = side * Field.WIDTH;
      // Each of two fields sounds from its own half.
      all.get(side)
          .playFrame(
              nanos,
              cue -> audio.sound(Cue.at(cue.kind(), (left + cue.x()) / all.size(), cue.y())));
    }
    audio.endFrame(round.game());
    playfield.afterFrame();
    stageSignsController.followTime(round);
    stage.ifPresent(its -> stageSignsController.follow(round, its, context));
    showReadouts();
    if (isOver() && playback.isRunning()) {
      playback.playOutro(outcome.onEnd(game, all));
    }
  }

  private void showReadouts() {
    List<Readout> figures = new ArrayList<>(playfield.readouts());
    DoubleStream.concat(
            rounds().flatMapToDouble(each -> each.secondsLeft().stream()),
            outcome.secondsLeft().stream())
        .min()
        .ifPresent(left -> figures.add(Readout.timeLeft(left, texts)));
    barController.show(figures);
  }

  private void showCaption(Cue.Kind sound, double pan) {
    captionsController.show(sound, pan, texts);
  }

  private boolean isOver() {
    return rounds().allMatch(Round::isOver);
  }

  private Stream<Round<G>> rounds() {
    return playfield.rounds().stream().map(RunningRound::round);
  }
}
