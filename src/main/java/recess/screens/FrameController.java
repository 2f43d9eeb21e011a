package recess.screens;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.event.EventType;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import recess.play.Cartridge;

/** What surrounds every screen: the footer with its keys and notices. */
final class FrameController {
  private final Arcade arcade;
  private List<Hint> shownHints = List.of();
  private @Nullable KeyCode clickedKey;

  @FXML private ScaledPane root;
  @FXML private StackPane layers;
  @FXML private HBox hints;
  @FXML private Label notice;

  FrameController(Arcade arcade) {
    this.arcade = arcade;
  }

  @FXML
  void initialize() {
    // On the root, because the key cap may be gone by the time the button comes up.
    root.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> releaseClickedKey());
  }

  void add(Parent layer) {
    layers.getChildren().add(layer);
  }

  void remove(Parent layer) {
    layers.getChildren().remove(layer);
  }

  void tint(Optional<Cartridge<?>> game) {
    root.setStyle(game.map(cartridge -> Styles.accent(cartridge.accent())).orElse(""));
  }

  void showHints(List<Hint> wanted) {
    if (wanted.equals(shownHints)) {
      return;
    }
    shownHints = wanted;
    hints.getChildren().setAll(wanted.stream().map(hint -> hint.toNode(arcade.texts())).toList());
    for (Node cap : hints.lookupAll(".key-cap")) {
      cap.setOnMousePressed(event -> pressClickedKey((KeyCode) cap.getUserData()));
    }
  }

  void showNotice() {
    boolean unwritable = arcade.scores().writeTrouble().isPresent();
    notice.setText(arcade.texts().get(unwritable ? "notice.not-saving" : "notice.damage"));
    boolean inRound = !layers.lookupAll(".play").isEmpty();
    // Old damage is no reason to distract a player, but a score that will be lost is.
    Styles.show(notice, unwritable || (!inRound && !arcade.scores().damage().isEmpty()));
  }

  /** The footer's key caps are keys for the mouse, which so reaches everything, games included. */
  private void pressClickedKey(KeyCode key) {
    releaseClickedKey();
    clickedKey = key;
    send(KeyEvent.KEY_PRESSED, key);
  }

  private void releaseClickedKey() {
    if (clickedKey != null) {
      send(KeyEvent.KEY_RELEASED, clickedKey);
      clickedKey = null;
    }
  }

  private void send(EventType<KeyEvent> type, KeyCode key) {
    Node target = Objects.requireNonNullElse(root.getScene().getFocusOwner(), root);
    target.fireEvent(
        new KeyEvent(type, KeyEvent.CHAR_UNDEFINED, "", key, false, false, false, false));
  }
}
