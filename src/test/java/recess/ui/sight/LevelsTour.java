package recess.ui.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import recess.courses.CourseFile;
import recess.courses.LevelState;
import recess.courses.Levels;
import recess.courses.SharedLevel;
import recess.courses.Square;
import recess.engine.TourStage;
import recess.engine.bots.Skill;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.ui.Fx;
import recess.ui.OpenArcade;
import recess.ui.api.Destination;
import recess.ui.api.Panel;

/** The part of a {@link ScreenTour} that has the editors and the gallery, with long titles. */
record LevelsTour(OpenArcade open, Path data, BiConsumer<String, Runnable> stop) {
  private static final String LONGEST = "Wilhelminas Wassermelone";
  private static final List<String> MAKERS =
      List.of("Ada", "Émile", "Noor", "Mohammed B.", TourData.PLAYER);

  /** Steel, a river and thicket: filled in from its square, each makes the example impossible. */
  private static final Map<String, Spoiler> SPOILERS =
      Map.of(
          "breakout", new Spoiler(14, new Square(7, 12)),
          "coordinator", new Spoiler(13, new Square(7, 1)),
          "nine-lives", new Spoiler(0, new Square(7, 3)));

  private record Spoiler(int piece, Square square) {}

  void walk() throws IOException {
    stop.accept(
        "gallery-empty", () -> open.navigator.go(new Destination.Levels(Optional.empty(), false)));
    SharedLevel last = fillGallery();
    open.pass(2);
    stop.accept("gallery", () -> {});
    Cartridge<?> its = Levels.game(last.level().game());
    stop.accept(
        "level",
        () ->
            open.navigator.go(
                new Destination.Level(its, its.rules().modeOf(last.level().course()))));
    stop.accept("new-level", () -> open.navigator.go(new Destination.NewLevel(Optional.empty())));
    Levels.games().forEach(this::visitEditor);
    stop.accept("drafts", () -> open.navigator.go(new Destination.Levels(Optional.empty(), true)));
    stop.accept("review", () -> open.navigator.open(Panel.Page.LEVELS));
    stop.accept("ruling", () -> open.tapAtOnce(KeyCode.ENTER));
    stop.accept("level-challenge", () -> fire("#challengeButton"));
    Fx.run(open.arcade.classroom()::endChallenge);
  }

  private void visitEditor(Cartridge<?> game) {
    stop.accept(
        "new-level-" + game.id(),
        () -> open.navigator.go(new Destination.NewLevel(Optional.of(game))));
    CourseFile level = Levels.example(game.id()).titled(LONGEST);
    Workbench<?> bench = Fx.get(() -> open.arcade.levels().begin(game, level));
    Replay won = Levels.playedBy(Skill.EXPERT, level);
    stop.accept(
        "editor-" + game.id(),
        () -> {
          bench.noteTrial(game.rules(), won);
          bench.choose(12);
          open.navigator.go(new Destination.Editor(game, bench));
        });
    for (String panel : List.of("options", "share")) {
      stop.accept("editor-" + panel + "-" + game.id(), () -> fire("#" + panel + "Button"));
      Fx.run(() -> open.shell.screens().top().back());
    }
    stop.accept(
        "editor-flaw-" + game.id(),
        () -> {
          Spoiler spoiler = SPOILERS.get(game.id());
          bench.choose(spoiler.piece());
          bench.moveTo(spoiler.square());
          Stream.of(KeyCode.F, KeyCode.SPACE, KeyCode.T).forEach(open::tapAtOnce);
        });
    assertThat(Fx.get(bench::flaw)).as(game.id()).isPresent();
    Fx.run(bench::undo);
    stop.accept("trial-" + game.id(), () -> open.navigator.go(new Destination.Trial(game, bench)));
  }

  /** Early stages stand in for pupils' work. Each is a copy of the first, and a few still wait. */
  private SharedLevel fillGallery() throws IOException {
    List<SharedLevel> all = new ArrayList<>();
    for (int index = 0; index < 13; index++) {
      Cartridge<?> game = Levels.games().get((index + 2) % Levels.games().size());
      TourStage<?> stage = game.rules().stages().get(index / Levels.games().size());
      String title =
          index == 12 ? LONGEST : game.texts(open.arcade.texts()).get("stage." + stage.id());
      CourseFile level =
          new CourseFile(
              game.id(),
              game.editor().orElseThrow().format().copyOf(stage).titled(title),
              all.isEmpty() ? "" : all.get(0).level().course().id());
      all.add(
          Levels.share(
              data,
              level,
              MAKERS.get((index + 2) % MAKERS.size()),
              "",
              open.clock.instant().minusSeconds(100 - index)));
      if (index > 3) {
        Levels.decide(data, all.get(index), 1, LevelState.SHOWN);
      }
    }
    return all.get(all.size() - 1);
  }

  private void fire(String button) {
    ((Button) open.topRoot().lookup(button)).fire();
  }
}
