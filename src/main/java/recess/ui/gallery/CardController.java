package recess.ui.gallery;

import recess.graphics.art.ArtView;
import javafx.scene.control.Button;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import recess.ui.controls.Styles;
/** One place on a shelf. It outlasts its cards, so that news does not take the focus away. */
final class CardController {
  @FXML private Button button;
  @FXML private ArtView picture;
  @FXML private Label badge;
  @FXML private Label title;
  @FXML private Label line;

  void show(Card card) {
    card.picture().ifPresent(picture::show);
    picture.setVisible(card.picture().isPresent());
    badge.setText(card.badge());
    badge.setVisible(!card.badge().isEmpty());
    title.setText(card.title());
    line.setText(card.line());
    button.setText(String.join(", ", card.title(), card.line(), card.badge()));
    button.setStyle(Styles.accent(card.game().accent()));
    button.setOnAction(click -> card.onChoice().run());
  }
}
