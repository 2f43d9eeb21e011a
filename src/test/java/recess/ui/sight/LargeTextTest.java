package recess.ui.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import recess.app.Catalog;
import recess.game.Cartridge;
import recess.player.Access;
import recess.player.Option;
import recess.ui.Clipping;
import recess.ui.Fx;
import recess.ui.OpenArcade;
import recess.ui.controls.Scroller;

/** A player's sight takes hold at once, and what no longer fits can be reached by key. */
class LargeTextTest {
  private static final Cartridge<?> MOST_RULES =
      Collections.max(
          Catalog.games(),
          Comparator.comparingInt(game -> game.ruleCards(game.rules().modes().get(0)).size()));

  @TempDir Path data;
  private OpenArcade open;

  @BeforeEach
  void openWithLargeText() {
    open = new OpenArcade(data, List.of(MOST_RULES));
    change(access -> access.with(Option.TEXT_SIZE, 150).with(Option.SPEED, 50));
  }

  @AfterEach
  void close() {
    open.close();
  }

  private void change(UnaryOperator<Access> change) {
    Fx.run(() -> open.arcade.preferences().changeAccess(change));
    open.settle();
  }

  private static boolean isInView(Parent root, String selector) {
    Node node = root.lookup(selector);
    Bounds box = Clipping.boxOf(node);
    return Clipping.inView(node, box).getHeight() > box.getHeight() - 1;
  }

  @Test
  void theRootsClassesAndTheTextFollowTheSettings() {
    Parent root = open.stage.getScene().getRoot();
    Label headline = (Label) Fx.get(() -> root.lookup(".headline"));
    double large = headline.getFont().getSize();

    change(access -> access.with(Option.HIGH_CONTRAST, true).with(Option.REDUCED_MOTION, true));
    assertThat(root.getStyleClass()).contains("text-150", "high-contrast", "reduced-motion");
    assertThat(headline.getTextFill()).isEqualTo(Color.WHITE);
    assertThat(root.lookup(".game-card").getTranslateY()).as("the focused card's lift").isZero();

    change(access -> Access.USUAL);
    assertThat(root.getStyleClass()).containsExactly("root");
    assertThat(headline.getFont().getSize()).isEqualTo(large / 1.5);
    assertThat(root.lookup(".game-card").getTranslateY()).isNegative();
  }

  @Test
  void theMoreButtonTurnsToTheLastRuleAndBack() {
    open.keys(KeyCode.ENTER).await("Start");
    Parent start = Fx.get(open::topRoot);
    assertThat(Fx.get(() -> isInView(start, "#assistsRow"))).isFalse();

    open.keys(KeyCode.UP, KeyCode.ENTER);
    assertThat(Fx.get(() -> isInView(start, "#assistsRow"))).isTrue();

    open.keys(KeyCode.ENTER);
    assertThat(Fx.get(() -> isInView(start, "#premise"))).isTrue();
  }

  @Test
  void aScrollerFollowsTheFocus() {
    Fx.run(
        () -> {
          VBox column = new VBox();
          for (int row = 0; row < 30; row++) {
            column.getChildren().add(new Button("Row " + row));
          }
          Scroller scroller = new Scroller();
          scroller.setContent(column);
          new Scene(scroller, 200, 200);
          scroller.applyCss();
          scroller.layout();
          for (int row : List.of(20, 21, 5, 29, 0)) {
            column.getChildren().get(row).setId("row-" + row);
            column.getChildren().get(row).requestFocus();
            scroller.layout();
            assertThat(isInView(column, "#row-" + row)).as("row " + row).isTrue();
          }
          assertThat(isInView(column, "#row-20")).isFalse();
        });
  }

  @Test
  void theHelpScrollsWithTheArrowsAndTheFooterSaysSo() {
    open.keys(KeyCode.ENTER, KeyCode.SPACE).await("Playing").keys(KeyCode.F1);
    Parent help = Fx.get(() -> open.topRoot());
    assertThat(open.texts(".footer .hint-text")).contains("More");
    assertThat(Fx.get(() -> isInView(help, "#assistsRow"))).isFalse();

    open.keys(KeyCode.DOWN);
    assertThat(Fx.get(() -> isInView(help, "#assistsRow"))).isTrue();
  }
}
