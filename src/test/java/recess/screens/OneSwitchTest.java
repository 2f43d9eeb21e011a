package recess.screens;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import recess.access.Option;
import recess.classroom.ClassFolder;
import recess.classroom.Pupil;
import recess.engine.Assists;
import recess.engine.TapGame;
import recess.scores.BoardKey;
import recess.scores.Entries;
import recess.scores.Entry;

/**
 * The whole arcade with Space alone. The test moves the light on, so that it never has to hurry.
 */
class OneSwitchTest extends ScreenTest {
  private static final int SLOWEST_PACE = 5000;
  private static final int MOST_STEPS = 40;

  private void turnOn() {
    choose(access -> access.with(Option.ONE_SWITCH, true).with(Option.SCAN_MILLIS, SLOWEST_PACE));
  }

  private String lit() {
    Node node = arcade.stage.getScene().getFocusOwner();
    assertThat(node.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("scanned"));
    String text = node instanceof Labeled labeled ? labeled.getText() : node.getAccessibleText();
    return "#" + node.getId() + " " + text;
  }

  /** Presses when the light is on something whose id or words end like this. */
  private void pick(String... endings) {
    for (String ending : endings) {
      Fx.run(
          () -> {
            for (int step = 0;
                !lit().endsWith(" " + ending) && !lit().startsWith(ending + " ");
                step++) {
              assertThat(step).as("steps to " + ending).isLessThan(MOST_STEPS);
              arcade.navigator.oneSwitch().step();
            }
            // Gives the press a whole beat.
            arcade.navigator.oneSwitch().linger();
          });
      arcade.keys(SPACE);
    }
  }

  private void holdUntil(String place) {
    arcade.robot.press(SPACE);
    arcade.await(place);
    arcade.robot.release(SPACE);
  }

  @Test
  void aRoundIsPlayedPausedAndNamedWithOneKey() {
    choose(access -> access.with(Option.SCAN_MILLIS, SLOWEST_PACE));
    holdUntil("Play with one switch?");
    pick("Yes", "#card-tap", "#modes", "#playButton");
    assertThat(arcade.await("Playing - Tap").texts(".hints .hint-text"))
        .containsExactly("Tap", "Hold: pause");
    score(10);
    holdUntil("Paused");
    pick("Help");
    assertThat(arcade.keys(SPACE).texts(".help .heading")).isEmpty();
    pick("End game");
    arcade.await("Game over");
    pick("#name", "STUVWXYZ-", "Z", "JKLMNOPQR", "O", "JKLMNOPQR", "P", "Done", "Delete");
    pick("ÁÉÈËÍÑÖÜ’", "Ë", "Done", "Done");

    assertThat(arcade.text("#saveState")).isEqualTo("Saved as Zoë");
    Entry stored = Entries.storedIn(data).get(0);
    assertThat(stored.board())
        .isEqualTo(BoardKey.of(TapGame.RULES, TapGame.HARD, Assists.ONE_SWITCH));
    assertThat(stored.result().score()).isEqualTo(20);
    pick("High scores", "Back", "All games");
    assertThat(arcade.title()).isEqualTo("Recess Arcade");
  }

  @Test
  void theSwitchSetsAVolumeAndTurnsItselfOff() {
    turnOn();
    pick("Settings", "#effects", "#effects", "#effects");
    assertThat(arcade.texts(".setting-value")).containsExactly("60%", "0%");
    pick("#topics", "#topics", "#one-switch");
    assertThat(arcade.arcade.access().assists()).isEqualTo(Assists.NONE);
    assertThat(Fx.get(arcade.navigator.oneSwitch()::isScanning)).isFalse();
  }

  @Test
  void theLightMovesByItselfUntilSomeoneLendsAHand() {
    choose(access -> access.with(Option.ONE_SWITCH, true).with(Option.SCAN_MILLIS, 500));
    Fx.await(() -> lit().startsWith("#card-tap"));
    assertThat(arcade.texts(".hints .hint-text")).containsExactly("Choose what is lit");
    assertThat(arcade.keys(LEFT).texts(".hints .hint-text")).contains("Open");
    assertThat(arcade.keys(SPACE).title()).isEqualTo("Recess Arcade");
    assertThat(Fx.get(arcade.navigator.oneSwitch()::isScanning)).isTrue();
  }

  @Test
  void aPupilWhoPicksTheirNameWithTheSwitchKeepsIt() throws IOException {
    Path lists = Files.createDirectories(ClassFolder.importFolder(data));
    Files.writeString(lists.resolve("7b.csv"), "Name\nAda Lovelace\nÉmile Zola\n");
    Fx.run(() -> arcade.navigator.showOver(new ImportController(arcade.arcade, arcade.navigator)));
    arcade.settle().keys(ENTER, ESCAPE, RIGHT, ENTER, DOWN, ENTER);
    choose(access -> access.with(Option.CAPTIONS, true));
    arcade.pass(2);
    restartTheProgram();

    turnOn();
    pick("#card-tap", "#pupils");
    Fx.run(arcade.navigator.oneSwitch()::step);
    assertThat(arcade.keys(SPACE).title()).startsWith("Start - Tap");
    assertThat(Fx.get(() -> arcade.navigator.seat().pupil()).map(Pupil::first)).contains("Ada");
    assertThat(arcade.arcade.access().isOn(Option.CAPTIONS)).as("her own setting").isTrue();
    assertThat(Fx.get(arcade.navigator.oneSwitch()::isScanning)).isTrue();
  }
}
