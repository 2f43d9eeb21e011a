package recess.screens;

import javafx.fxml.FXML;
import javafx.scene.Node;
import recess.access.Option;

/** Asks whether a long press on the launcher was a wish for one-switch play. It scans already. */
final class SwitchOfferController extends Page {
  @FXML private Node yesButton;

  SwitchOfferController(Arcade arcade, Navigator navigator) {
    super(arcade, navigator, "switch-offer");
  }

  @Override
  public Node firstFocus() {
    return yesButton;
  }

  @FXML
  void accept() {
    arcade.preferences().change(access -> access.with(Option.ONE_SWITCH, true));
    navigator.showLauncher();
  }
}
