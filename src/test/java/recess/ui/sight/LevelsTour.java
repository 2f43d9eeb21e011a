package recess.ui.sight;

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
          // Steel, a river and thicket: each spoils its level if it fills enough.
          bench.choose(
              Map.of("breakout", 14, "coordinator", 13, "nine-lives", 0)
                  .getOrDefault(game.id(), 0));
          bench.moveTo(new Square(7, game.id().equals("breakout") ? 12 : 1));
          Stream.of(KeyCode.F, KeyCode.SPACE, KeyCode.T).forEach(open::tapAtOnce);
        });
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
