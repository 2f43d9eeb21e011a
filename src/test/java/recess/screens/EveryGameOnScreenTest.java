package recess.screens;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import recess.Catalog;
import recess.access.Sight;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Input;
import recess.engine.Mode;
import recess.engine.Result;
import recess.engine.Round;
import recess.engine.Skill;
import recess.engine.Tick;
import recess.paint.Art;
import recess.paint.Sprites;
import recess.play.Cartridge;
import recess.play.GameView;
import recess.play.ViewContext;
import recess.scores.Entry;
import recess.scores.ScoreFolder;
import recess.text.Texts;

/** Every game in the catalog fits every screen, and its view can draw a whole round. */
class EveryGameOnScreenTest {
  private static final int FRAMES_DRAWN = 40;

  @TempDir Path data;

  static Stream<Named<Cartridge<?>>> games() {
    return Catalog.games().stream().map(game -> Named.of(game.id(), game));
  }

  @ParameterizedTest
  @MethodSource("games")
  void nothingIsClippedOnASmallScreen(Cartridge<?> game) throws IOException {
    for (Mode mode : game.rules().modes()) {
      new ScoreFolder(data, () -> "other").append(playedBy(Skill.EXPERT, game, mode));
    }
    try (OpenArcade arcade = new OpenArcade(data, Catalog.games())) {
      Fx.run(
          () -> {
            arcade.stage.setWidth(1024);
            arcade.stage.setHeight(576);
          });
      assertFits(arcade);
      for (Mode mode : game.rules().modes()) {
        Fx.run(() -> arcade.navigator.showStart(game, Optional.of(mode)));
        assertFits(arcade);
        Fx.run(() -> arcade.navigator.showScores(game, mode, () -> {}));
        assertFits(arcade);
      }
      assertFits(arcade.keys(KeyCode.RIGHT));

      Fx.run(() -> arcade.navigator.showStart(game, Optional.empty()));
      assertFits(arcade.keys(KeyCode.SPACE).await("Playing"));
      assertFits(arcade.keys(KeyCode.P).await("Paused"));
      assertHelpFits(arcade.keys(KeyCode.F1));
      assertFits(arcade.keys(KeyCode.ESCAPE, KeyCode.F9).await("Game over"));
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  <G extends Game> void everyEndingFitsTheGameOverPanel(Cartridge<G> game) {
    try (OpenArcade open = new OpenArcade(data, List.of(game))) {
      for (Mode mode : game.rules().modes()) {
        for (Skill skill : List.of(Skill.MASHER, Skill.EXPERT)) {
          Round<G> round = played(skill, game, mode);
          Entry entry = Entry.of(round, "Wilhelmina W", OpenArcade.CLOCK.instant());
          Fx.run(
              () -> {
                open.arcade.scores().keep(entry);
                Optional<Art> recap = game.recap(round.game(), game.texts(open.arcade.texts()));
                open.navigator.showOver(
                    new GameOverController(open.arcade, open.navigator, game, mode, entry, recap));
              });
          assertFits(open);
          Fx.run(open.navigator::closeTop);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  <G extends Game> void theViewDrawsAWholeRoundWithoutChangingIt(Cartridge<G> game) {
    Mode mode = game.rules().modes().get(0);
    Result unseen = Round.simulate(game.rules(), mode, 1, Skill.CASUAL);
    Round<G> round = new Round<>(game.rules(), mode, 1);
    Supplier<Input> bot = Skill.CASUAL.play(round);
    ViewContext context =
        new ViewContext(
            game.texts(Texts.in(Locale.UK)),
            new Sprites(Sight.USUAL),
            game.looks().get(0),
            game.controls(mode),
            action -> {});
    GameView view = Fx.get(() -> game.newView(round.game(), context));
    Scene scene =
        Fx.get(() -> new Scene(new StackPane(view.node()), Field.WIDTH / 4, Field.HEIGHT / 4));
    Fx.await(
        () -> {
          scene.getRoot().layout();
          view.draw(0, 0);
          return view.isReady();
        });

    Set<Integer> pictures = new HashSet<>();
    int ticksPerFrame = Tick.fromSeconds(unseen.seconds() / FRAMES_DRAWN);
    while (!round.isOver()) {
      Fx.run(
          () -> {
            for (int tick = 0; tick < ticksPerFrame && !round.isOver(); tick++) {
              round.tick(bot.get(), view::onCue);
            }
            view.draw(0.5, 0.1);
            assertThat(view.readouts()).isNotEmpty();
            pictures.add(Arrays.hashCode(Fx.pixelsOf(scene.snapshot(null))));
          });
    }
    Fx.run(view::dispose);

    assertThat(round.result()).contains(unseen);
    assertThat(pictures).hasSizeGreaterThan(FRAMES_DRAWN / 2);
  }

  private static Entry playedBy(Skill skill, Cartridge<?> game, Mode mode) {
    return Entry.of(played(skill, game, mode), "Wilhelmina", OpenArcade.CLOCK.instant());
  }

  private static <G extends Game> Round<G> played(Skill skill, Cartridge<G> game, Mode mode) {
    Round<G> round = new Round<>(game.rules(), mode, 1);
    Supplier<Input> bot = skill.play(round);
    while (!round.isOver()) {
      round.tick(bot.get(), cue -> {});
    }
    return round;
  }

  static void assertFits(OpenArcade arcade) {
    arcade.settle();
    Fx.run(
        () -> {
          Scene scene = arcade.stage.getScene();
          Node footer = scene.lookup(".footer");
          double footerTop = footer.localToScene(0, 0).getY();
          List<String> faults =
              new ArrayList<>(
                  Clipping.faults(
                      arcade.navigator.topRoot(),
                      new BoundingBox(0, 0, scene.getWidth(), footerTop)));
          faults.addAll(
              Clipping.faults(footer, new BoundingBox(0, 0, scene.getWidth(), scene.getHeight())));
          assertThat(faults).as(arcade.stage.getTitle()).isEmpty();
        });
  }

  private static void assertHelpFits(OpenArcade arcade) {
    Fx.run(
        () -> {
          Window help =
              Window.getWindows().stream()
                  .filter(PopOver.class::isInstance)
                  .findFirst()
                  .orElseThrow();
          Parent root = help.getScene().getRoot();
          root.layout();
          Bounds window =
              new BoundingBox(0, 0, arcade.stage.getWidth(), 0.9 * arcade.stage.getHeight());
          assertThat(Clipping.faults(root, window)).as("help").isEmpty();
        });
  }
}
