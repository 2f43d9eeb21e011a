package recess.ui.editor;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.G;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.M;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Y;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import recess.classroom.room.OrderFolder;
import recess.classroom.room.RoomOrder;
import recess.courses.CourseFile;
import recess.courses.Levels;
import recess.courses.Square;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.game.editor.Workbench;
import recess.scores.Entries;
import recess.storage.BadDataException;
import recess.storage.DataFolder;
import recess.storage.Folders;
import recess.ui.Fx;
import recess.ui.api.Destination;
import recess.ui.gallery.LevelScreenTest;

class EditorScreenTest extends LevelScreenTest {
  @Test
  void aNewcomerFindsTheEditorAndTheirDraftIsThereAfterARestart() throws IOException {
    arcade.keys(G).await("Make & share");
    assertThat(cards()).containsExactly("Shape two roads", "Lay out a forest", "Paint a wall");
    arcade
        .keys(RIGHT, RIGHT, ENTER)
        .await("Make a level")
        .keys(ENTER)
        .await("Editor - Breakout")
        .keys(SPACE, O);
    type("Dot").keys(ENTER).await("Editor").keys(ESCAPE);
    restartUnder();
    go(new Destination.Levels(Optional.empty(), true));
    assertThat(cards()).containsExactly("Dot");
  }

  @Test
  void aHeldKeyDrawsALineThatIsUndoneAsOne() {
    Workbench<?> bench = blankWall();
    arcade.keys(TAB, RIGHT, SPACE, M);
    assertThat(arcade.text("#pieceName")).isEqualTo("Orange brick");
    arcade.robot.press(SPACE);
    arcade.keys(LEFT, LEFT, DOWN);
    arcade.robot.release(SPACE);
    arcade.keys(DOWN);
    String drawn = bench.course().text();
    assertThat(drawn).contains("\".....bbbbb.....\",\".....b...b.....\"]");
    arcade.keys(Z);
    assertThat(bench.course().text()).doesNotContain("orange");
    arcade.keys(Y);
    assertThat(bench.course().text()).isEqualTo(drawn);
    arcade.robot.push(KeyCode.CONTROL, Z);
    arcade.keys(F, SPACE);
    assertThat(bench.course().text()).contains("\"bbbbbbbbbbbbbbb\"]");
  }

  @Test
  void theMousePlacesAlongADragAndItsRightButtonErases() {
    Workbench<?> bench = blankWall();
    Bounds board =
        Fx.get(
            () -> {
              Node view = arcade.topRoot().lookup("#board");
              return view.localToScreen(view.getLayoutBounds());
            });
    double y = board.getCenterY();
    arcade
        .robot
        .moveTo(board.getMinX() + 30, y)
        .drag(MouseButton.PRIMARY)
        .dropTo(board.getMaxX() - 30, y);
    arcade.robot.clickOn(board.getCenterX(), y, MouseButton.SECONDARY);
    arcade.settle();
    assertThat(bench.course().text()).contains("\"bbbbbbb.bbbbbbb\"]");
  }

  @Test
  void aFlawIsSaidAndShownAndKeepsTheLevelFromBeingTried() {
    Workbench<?> bench = blankWall();
    arcade.keys(UP, UP, UP, DELETE, DOWN, DOWN, LEFT, T);
    assertThat(arcade.title()).startsWith("Editor");
    assertThat(arcade.text("#status")).startsWith("The ball gets through here");
    assertThat(arcade.texts(".flaw-sign")).hasSize(1);
    assertThat(bench.cursor()).isEqualTo(new Square(7, 0));
    arcade.keys(SPACE, T).await("Playing - Breakout").keys(T).await("Editor");
    assertThat(bench.canUndo()).isTrue();
    assertThat(Entries.storedIn(data)).isEmpty();
  }

  @Test
  void aForestIsBeatenWithRealKeysThoughItsMakerLeavesDuringTheCheers() {
    Workbench<?> bench =
        edit(
            Levels.parse(
                """
        {"version": 1, "course": {"setting": "snow", "form": "living", "errand": "gems", "seconds": 60,
         "map": ["@*X"], "legend": {"@": "start", "*": "find", "X": "goal"}}}"""));
    arcade.keys(S);
    assertThat(arcade.text("#status")).contains("beat it first");
    arcade.keys(T).await("Playing - 9Lives");
    arcade.robot.press(RIGHT);
    Fx.await(() -> arcade.speaker.effects.contains("nine-lives/found"));
    Fx.await(
        () -> {
          arcade.tapAtOnce(SPACE);
          return arcade.speaker.effects.contains("nine-lives/handed-over");
        });
    arcade.robot.release(RIGHT);
    arcade.keys(T).await("Editor");
    assertThat(bench.draft().isBeaten()).isTrue();
    assertThat(arcade.text("#status")).startsWith("You have beaten");
  }

  @Test
  void sharingNeedsACleanTitleAndANameAndHappensOnce() {
    Workbench<?> bench = edit(Levels.wall(100, ""));
    beat(bench);
    arcade.keys(S).await("Share").keys(ENTER, ENTER);
    assertThat(arcade.text(".sharing #status")).startsWith("Type your name");
    type("Cy").keys(ENTER);
    assertThat(arcade.text(".sharing #status")).isEqualTo("Give your level a title.");
    type("big sh1t wall").keys(ENTER, ENTER);
    assertThat(arcade.text(".sharing #status")).isEqualTo("Please pick another title.");
    type("Smile").keys(ENTER, ENTER);
    assertThat(arcade.text(".sharing #status")).startsWith("Shared!");
    arcade.keys(ESCAPE, S, ENTER, ENTER);
    assertThat(arcade.text(".sharing #status")).contains("waits for a teacher");
    assertThat(Entries.storedIn(data))
        .singleElement()
        .matches(round -> round.player().equals("Cy") && round.result().isWon());
    go(new Destination.Levels(Optional.empty(), false));
    assertThat(cards()).containsExactly("Smile");
    assertThat(arcade.marked("news")).containsExactly("Waits for a teacher");
  }

  @Test
  void anUnchangedStageIsNotShared() {
    Cartridge<?> game = Levels.game("breakout");
    Course stage = game.editor().orElseThrow().format().copyOf(game.rules().stages().get(0));
    beat(edit(new CourseFile(game.id(), stage.titled("Mine"), "")));
    arcade.keys(S, ENTER);
    type("Cy").keys(ENTER);
    assertThat(arcade.text(".sharing #status")).contains("still a stage of the tour");
  }

  @Test
  void steppingPastAShortLengthCutsNothingOff() {
    Workbench<?> bench = edit(Levels.example("coordinator"));
    arcade.keys(O, DOWN, LEFT);
    assertThat(bench.course().text()).doesNotContain("gem");
    arcade.keys(RIGHT, RIGHT, ENTER);
    assertThat(bench.course().text()).contains("\"length\":6000", "gem");
    arcade.keys(Z);
    assertThat(bench.course()).isEqualTo(Levels.example("coordinator").course());
  }

  @ParameterizedTest
  @ValueSource(strings = {"idle_seconds = 30", "idle_seconds = 0\nsession_minutes = 1"})
  void anIdleResetOrTheEndOfATurnLosesNothing(String limit) throws IOException {
    restartUnder("kiosk = true", limit);
    blankWall();
    arcade.keys(SPACE, O);
    type("Half a ti");
    arcade.pass(70);
    assertThat(arcade.title()).doesNotContain("Editor", "Options");
    restartUnder();
    go(new Destination.Levels(Optional.empty(), true));
    assertThat(cards()).containsExactly("Half a ti");
  }

  @Test
  void aFreezeKeepsTheKeysFromTheLevelAndGivesItBack() throws IOException {
    Workbench<?> bench = blankWall();
    arcade.keys(SPACE);
    Course before = bench.course();
    new OrderFolder(new DataFolder(data), arcade.clock, arcade.clock.timer())
        .give(RoomOrder.freeze("", 1), Duration.ZERO);
    arcade.pass(2).keys(DOWN, SPACE, Z);
    assertThat(bench.course()).isEqualTo(before);
    arcade.pass(70).await("Editor").keys(DOWN, SPACE);
    assertThat(bench.course()).isNotEqualTo(before);
  }

  @Test
  void aKioskExportsToItsFolderAndOffersWhatATeacherPutIntoTheOther()
      throws IOException, BadDataException {
    restartUnder("kiosk = true");
    Files.writeString(
        Files.createDirectories(DataFolder.imports(data)).resolve("a.json"),
        CourseFile.exampleText("breakout"));
    Files.writeString(DataFolder.imports(data).resolve("b.json.txt"), "{\n?");
    go(new Destination.NewLevel(Optional.of(Levels.game("breakout"))));
    assertThat(cards()).startsWith("An empty level", "Big smile", "Warm heart");
    assertThat(arcade.text("#trouble")).startsWith("b.json.txt cannot be opened: line 2, column 1");
    arcade.keys(RIGHT, ENTER).await("Editor").keys(O, UP, UP, ENTER);
    Path exported = Folders.filesIn(DataFolder.exports(data), ".json").get(0);
    assertThat(CourseFile.read(exported, Levels.FORMATS, true).course())
        .isEqualTo(Levels.example("breakout").course());
  }

  @Test
  void aDraftIsDeletedOnlyAfterAQuestion() {
    blankWall();
    arcade.keys(SPACE, O);
    press("deleteButton").await("Are you sure?").keys(ENTER).await("Make & share").pass(2);
    assertThat(Fx.get(() -> arcade.arcade.levels().drafts())).isEmpty();
  }

  private Workbench<?> blankWall() {
    return edit(
        new CourseFile(
            "breakout", Levels.game("breakout").editor().orElseThrow().blankLevel(), ""));
  }
}
