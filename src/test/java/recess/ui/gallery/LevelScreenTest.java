package recess.ui.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import recess.app.Catalog;
import recess.courses.CourseFile;
import recess.courses.Levels;
import recess.engine.bots.Skill;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.policy.PolicyReader;
import recess.ui.Fx;
import recess.ui.OpenArcade;
import recess.ui.api.Destination;

/** What the tests of the editor and the gallery share: the real games, on a shared folder. */
public abstract class LevelScreenTest {
  @TempDir protected Path data;
  protected OpenArcade arcade;

  @BeforeEach
  protected void open() {
    arcade = new OpenArcade(data, Catalog.games());
  }

  @AfterEach
  protected void close() {
    List<String> complaints = List.copyOf(arcade.complaints);
    arcade.close();
    assertThat(complaints).isEmpty();
  }

  protected void restartUnder(String... policyLines) throws IOException {
    close();
    Path file = Files.write(data.resolve("policy.toml"), List.of(policyLines));
    arcade =
        new OpenArcade(
            data,
            Catalog.games(),
            PolicyReader.read(file, List.of(), PolicyReader.Purpose.ENFORCE));
  }

  protected OpenArcade go(Destination destination) {
    Fx.run(() -> arcade.navigator.go(destination));
    return arcade.settle();
  }

  protected OpenArcade press(String id) {
    Fx.run(() -> arcade.topRoot().lookup("#" + id).requestFocus());
    return arcade.keys(KeyCode.ENTER);
  }

  protected OpenArcade type(String text) {
    arcade.robot.write(text, 0);
    return arcade.settle();
  }

  protected List<String> cards() {
    return arcade.settle().texts(".level-title");
  }

  protected Workbench<?> edit(CourseFile level) {
    Cartridge<?> game = Levels.game(level.game());
    Workbench<?> bench = Fx.get(() -> arcade.arcade.levels().begin(game, level));
    go(new Destination.Editor(game, bench));
    return bench;
  }

  /** The expert stands in for a maker who plays to the end. */
  protected void beat(Workbench<?> bench) {
    CourseFile level = bench.draft().level();
    Replay won = Levels.playedBy(Skill.EXPERT, level);
    Fx.run(() -> bench.noteTrial(Levels.game(level.game()).rules(), won));
  }
}
