package recess.screens;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import recess.engine.Mode;
import recess.files.BrokenResourceException;
import recess.paint.Sprites;
import recess.play.Cartridge;
import recess.play.Keyboard;
import recess.play.Layouts;

/** The navigation controller: the one place that swaps screens and lays panels over them. */
public final class Navigator {
  private record Layer(ScreenController controller, Parent root) {}

  private final Arcade arcade;
  private final Stage stage;
  private final FrameController frame;
  private final Keyboard keyboard = new Keyboard();
  private final Sprites sprites = new Sprites();
  private final Deque<Layer> layers = new ArrayDeque<>();

  /** Sets the window up. It stays empty and hidden until a screen is shown and it is opened. */
  public Navigator(Arcade arcade, Stage stage) {
    this.arcade = arcade;
    this.stage = stage;
    frame = new FrameController(arcade);
    Scene scene = ArcadeWindow.prepare(stage, Layouts.load("frame", frame, arcade.texts()), arcade);
    new KeyRouter(this, keyboard, arcade).listenTo(scene);
    scene.focusOwnerProperty().addListener((focus, before, now) -> refresh());
    stage.focusedProperty().addListener((focus, before, focused) -> onWindowFocus(focused));
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, closing -> removeAll());
    arcade.scores().onChange(this::onScoresChanged);
  }

  public void showLauncher() {
    showLauncher(arcade.games().get(0));
  }

  void showLauncher(Cartridge<?> focused) {
    show(new LauncherController(arcade, this, focused));
  }

  public void showStart(Cartridge<?> game, Optional<Mode> mode) {
    show(new StartController(arcade, this, game, mode.orElse(arcade.modeOf(game))));
  }

  void play(Cartridge<?> game, Mode mode) {
    showRound(game, mode, () -> PlayController.forPlayer(arcade, this, game, mode));
  }

  /** Lets the expert bot play, round after round. */
  public void demonstrate(Cartridge<?> game, Optional<Mode> mode, long seed) {
    Mode played = mode.orElse(arcade.modeOf(game));
    showRound(game, played, () -> PlayController.forBot(arcade, this, game, played, seed));
  }

  void showScores(Cartridge<?> game, Mode mode, Runnable back) {
    show(new ScoresController(arcade, this, game, mode, back));
  }

  void showSettings(Runnable back) {
    show(new SettingsController(arcade, back));
  }

  void quit() {
    stage.close();
  }

  /** Lays a panel over what is shown. It has the keys until it is closed. */
  void showOver(ScreenController panel) {
    Parent root = Layouts.load(panel.layout(), panel, arcade.texts());
    layers.push(new Layer(panel, root));
    frame.add(root);
    // Controls have no skins before this, and a screen's first look needs them.
    frame.tint(panel.game());
    root.applyCss();
    activateTop();
    panel.onShown();
  }

  /** Takes the top panel away. */
  void closeTop() {
    removeTop();
    activateTop();
  }

  /** Brings the title, colour and footer up to date with the top screen. */
  void refresh() {
    if (!layers.isEmpty()) {
      List<String> place = new ArrayList<>(top().place());
      place.add(arcade.texts().get("arcade"));
      stage.setTitle(String.join(" - ", place));
      frame.tint(top().game());
      frame.showHints(top().hints());
      frame.showNotice();
    }
  }

  ScreenController top() {
    return layers.element().controller();
  }

  Parent topRoot() {
    return layers.element().root();
  }

  Keyboard keyboard() {
    return keyboard;
  }

  Sprites sprites() {
    return sprites;
  }

  /** A game whose own files are faulty says so on its start screen, and the arcade goes on. */
  private void showRound(Cartridge<?> game, Mode mode, Supplier<ScreenController> round) {
    try {
      show(round.get());
    } catch (BrokenResourceException fault) {
      StartController start = new StartController(arcade, this, game, mode);
      show(start);
      start.showFault(String.valueOf(fault.getMessage()));
    }
  }

  private void show(ScreenController screen) {
    removeAll();
    showOver(screen);
  }

  private void activateTop() {
    keyboard.disregardHeldKeys();
    top().firstFocus().requestFocus();
    refresh();
  }

  private void removeTop() {
    Layer gone = layers.pop();
    gone.controller().onHidden();
    frame.remove(gone.root());
  }

  private void removeAll() {
    while (!layers.isEmpty()) {
      removeTop();
    }
  }

  private void onWindowFocus(boolean focused) {
    if (!focused && !layers.isEmpty()) {
      keyboard.releaseAll();
      top().onFocusLost();
    }
  }

  private void onScoresChanged() {
    List.copyOf(layers).forEach(layer -> layer.controller().onScoresChanged());
    refresh();
  }
}
