package recess.ui.play.replay;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.PRESS;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.UP;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.engine.Cue;
import recess.engine.Game;
import recess.engine.RoundSpec;
import recess.engine.Switch;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.GameLoop;
import recess.game.RoundAudio;
import recess.game.ViewContext;
import recess.graphics.art.Sprites;
import recess.input.Binding;
import recess.input.Control;
import recess.input.KeyMap;
import recess.input.SharedKeys;
import recess.input.ShellAction;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Interruption;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.controls.Stepper;
import recess.ui.parts.KeyLights;
import recess.ui.play.BotInput;
import recess.ui.play.CaptionsController;
import recess.ui.play.Presentation;
import recess.ui.play.ReadoutRow;

/** A replay on screen, with its keys, and controls as for a film. */
public final class WatchController<G extends Game> extends Screen {
  private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0);
  private static final double STEP_SECONDS = 5;

  /** A tenth of a second, so that the shortest tap is seen. */
  private static final int TICKS_LIT = 12;

  /**
   * A picture that stands is drawn for so long, while its effects die down. Then the loop rests.
   */
  private static final long SETTLING_NANOS = 1_500_000_000L;

  private final Cartridge<G> game;
  private final RoundSpec spec;
  private final String heading;
  private final Optional<Destination> afterwards;
  private final ReplayPlayer<G> player;
  private final RoundAudio<G> audio;
  private final Sprites sprites;
  private final GameLoop loop = new GameLoop(this::playFrame);
  private final ReadoutRow readouts = new ReadoutRow();
  private boolean paused;
  private boolean movingSlider;
  private long nanosStill;

  @FXML private Label title;
  @FXML private HBox bar;
  @FXML private KeyLights keys;
  @FXML private StackPane field;
  @FXML private Button playButton;
  @FXML private FontIcon playIcon;
  @FXML private Slider position;
  @FXML private Label time;
  @FXML private Stepper<Double> speeds;
  @FXML private CaptionsController captionsController;

  /** Without a place to go afterwards, it is a panel. */
  public WatchController(
      ScreenContext context,
      Cartridge<G> game,
      Replay replay,
      String heading,
      Presentation presentation,
      Optional<Destination> afterwards) {
    super(context, "watch", Optional.of(game));
    this.game = game;
    this.heading = heading;
    this.afterwards = afterwards;
    spec = replay.spec();
    sprites = presentation.sprites();
    ViewContext forView = presentation.forView(texts, new BotInput(controlsOf(game, spec)));
    player = new ReplayPlayer<>(game.rules(), replay, state -> game.newView(state, forView));
    audio =
        new RoundAudio<>(
            game, context.speaker(), presentation.controls().access(), this::showCaption);
  }

  /** The usual keys for what was pressed. The player's own are not recorded. */
  public static List<Control> controlsOf(Cartridge<?> game, RoundSpec spec) {
    List<Control> usual = game.controls(game.rules().basisOf(spec.mode()));
    if (!spec.mode().isTogether()) {
      return spec.assists().oneSwitch()
          ? List.of(Control.of("switch", Binding.of(Switch.PRESS, KeyCode.SPACE)))
          : usual;
    }
    List<SharedKeys.Claim> players =
        Stream.of(spec.assists().oneSwitch(), spec.partnerHasSwitch())
            .map(oneSwitch -> new SharedKeys.Claim(KeyMap.USUAL, oneSwitch))
            .toList();
    return SharedKeys.joined(SharedKeys.split(game.id(), usual, players, 0));
  }

  @FXML
  void initialize() {
    title.setText(heading);
    bar.getChildren().add(readouts);
    keys.show(controlsOf(game, spec), texts);
    field.getChildren().add(0, player.view().node());
    speeds.offer(SPEEDS, 1.0, speed -> texts.get("watch.times", speed), speed -> {});
    position.setMax(player.length());
    position.setBlockIncrement(Math.max(STEP_SECONDS, player.length() / 10));
    position
        .valueProperty()
        .addListener(
            (value, before, now) -> {
              if (!movingSlider) {
                seek(now.doubleValue());
              }
            });
    showState();
  }

  @Override
  public Node firstFocus() {
    return playButton;
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        Hint.of(playButton.getText(), PRESS),
        hint("seek", LEFT, RIGHT),
        hint("speed", UP, DOWN),
        hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return isMoving()
        ? Set.of(Need.SMOOTH_FRAMES, Need.NO_IDLING, Need.CLOSING_WHEN_UNTOUCHED)
        : Set.of(Need.SMOOTH_FRAMES, Need.CLOSING_WHEN_UNTOUCHED);
  }

  @Override
  public boolean onAction(ShellAction action) {
    int speed = SPEEDS.indexOf(speeds.value());
    switch (action) {
      case PAUSE -> playOrPause();
      case LEFT -> stepBack();
      case RIGHT -> stepForward();
      case UP -> speeds.step(speed < SPEEDS.size() - 1 ? 1 : 0);
      case DOWN -> speeds.step(speed > 0 ? -1 : 0);
      default -> {
        return false;
      }
    }
    return true;
  }

  @FXML
  @Override
  public void back() {
    afterwards.ifPresentOrElse(navigation::go, () -> navigation.close(this));
  }

  @Override
  public void onShown() {
    loop.start();
  }

  @Override
  public void onHidden() {
    loop.stop();
    player.view().dispose();
    context.playMenuMusic();
  }

  @Override
  public void onInterruption(Interruption interruption) {
    if (interruption == Interruption.COVERED && isMoving()) {
      playOrPause();
    }
  }

  /** At the end, it begins again. */
  @FXML
  void playOrPause() {
    paused = isMoving();
    if (player.isAtEnd()) {
      player.seek(0);
    }
    wake();
  }

  @FXML
  void stepBack() {
    seek(player.position() - STEP_SECONDS);
  }

  @FXML
  void stepForward() {
    seek(player.position() + STEP_SECONDS);
  }

  private void seek(double seconds) {
    player.seek(seconds);
    wake();
  }

  private void wake() {
    nanosStill = 0;
    loop.start();
    showState();
  }

  private boolean isMoving() {
    return !paused && !player.isAtEnd();
  }

  private void playFrame(long nanos) {
    sprites.countFrame(nanos);
    player.playFrame(paused ? 0 : (long) (nanos * speeds.value()), audio::sound);
    audio.endFrame(player.replayed().round().game());
    if (!field.getChildren().get(0).equals(player.view().node())) {
      field.getChildren().set(0, player.view().node());
    }
    showState();
    nanosStill =
        isMoving() || player.isSeeking() || !player.view().isReady() ? 0 : nanosStill + nanos;
    if (nanosStill > SETTLING_NANOS) {
      loop.stop();
    }
  }

  private void showState() {
    if (!player.isSeeking()) {
      readouts.show(player.view().readouts());
      keys.light(player.replayed().heldLately(TICKS_LIT));
    }
    double seconds = player.isAtEnd() ? player.length() : Math.floor(player.position());
    time.setText(texts.get("fraction", texts.clock(seconds), texts.clock(player.length())));
    movingSlider = true;
    position.setValue(seconds);
    movingSlider = false;
    String action = texts.get(isMoving() ? "hint.pause" : "watch.play");
    if (!action.equals(playButton.getText())) {
      playButton.setText(action);
      playIcon.setIconLiteral(isMoving() ? "fth-pause" : "fth-play");
      navigation.refresh();
    }
  }

  private void showCaption(Cue.Kind sound, double pan) {
    captionsController.show(sound, pan, texts);
  }
}
