package recess.ui.gallery;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.graphics.art.ArtView;
import recess.ui.controls.Styles;

/** One place on a shelf. It outlasts its cards, so that news does not take the focus away. */
final class CardController {
  @FXML private Button button;
  @FXML private ArtView picture;

  @FXML private Label title;
  @FXML private Label line;

  void show(Card card) {
    card.picture().ifPresent(picture::show);
    picture.setVisible(card.picture().isPresent());

    title.setText(card.title());
    line.setText(card.badge().isEmpty() ? card.line() : card.badge());
    Styles.mark(line, "news", !card.badge().isEmpty());
    button.setText(card.title() + ", " + line.getText());
    button.setStyle(Styles.accent(card.game().accent()));
    button.setOnAction(click -> card.onChoice().run());
  }
}
