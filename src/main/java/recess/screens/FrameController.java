package recess.screens;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.event.EventType;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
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
  @FXML private Label invitation;

  FrameController(Arcade arcade) {
    this.arcade = arcade;
  }

  @FXML
  void initialize() {
    // On the root, because the key cap may be gone by the time the button comes up.
    root.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> releaseClickedKey());
  }

  Pane layers() {
    return layers;
  }

  /** Asks passers-by to press a key, while the arcade plays by itself. */
  void showInvitation(boolean shown) {
    Styles.show(invitation, shown);
    Styles.mark(root, "attracting", shown);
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

  /** Shows urgent news if there is any, or else what is wrong with the scores. */
  void showNotice(Optional<String> urgent, boolean busy) {
    Optional<String> text = urgent.or(() -> scoreTrouble(busy).map(arcade.texts()::get));
    notice.setText(text.orElse(""));
    Styles.show(notice, text.isPresent());
  }

  private Optional<String> scoreTrouble(boolean busy) {
    if (arcade.scores().writeTrouble().isPresent()) {
      return Optional.of("notice.not-saving");
    }
    // Old damage is no reason to distract a player, as a score that will be lost is.
    return busy || arcade.scores().damage().isEmpty()
        ? Optional.empty()
        : Optional.of("notice.damage");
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
