package recess.screens;

import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import recess.text.Texts;

/** Offers each language under its own name, for a pupil who can read nothing else on the screen. */
final class LanguageController extends Page {
  @FXML private Pane languages;

  LanguageController(Arcade arcade, Navigator navigator) {
    super(arcade, navigator, "language");
  }

  @FXML
  void initialize() {
    for (String code : Texts.LANGUAGES) {
      Button button = new Button(Texts.in(Locale.forLanguageTag(code)).get("language.name"));
      button.setId("language-" + code);
      button.getStyleClass().add("large");
      button.setMaxWidth(Double.MAX_VALUE);
      button.setOnAction(click -> choose(code));
      languages.getChildren().add(button);
    }
    firstFocus().getStyleClass().add("primary");
  }

  @Override
  public Node firstFocus() {
    return languages.getChildren().get(Texts.LANGUAGES.indexOf(texts.locale().getLanguage()));
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        Hint.of(texts, "choose", KeyCode.UP, KeyCode.DOWN),
        Hint.of(texts, "select", KeyCode.ENTER),
        Hint.of(texts, "back", KeyCode.ESCAPE));
  }

  private void choose(String code) {
    arcade.preferences().change(access -> access.withLanguage(code));
    back();
  }
}
