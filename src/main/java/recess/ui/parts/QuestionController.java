package recess.ui.parts;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;

import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import recess.ui.api.Hint;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;

/** Asks before what cannot be undone. Its words are {@code question.ID} and a warning. */
public final class QuestionController extends Screen {
  private final String id;
  private final String warning;
  private final Map<String, Runnable> answers;

  @FXML private Label heading;
  @FXML private Label lead;
  @FXML private Pane buttons;

  public QuestionController(
      ScreenContext context, String id, String warning, Map<String, Runnable> answers) {
    super(context, "question");
    this.id = id;
    this.warning = warning;
    this.answers = answers;
  }

  @FXML
  void initialize() {
    heading.setText(texts.get("question." + id));
    lead.setText(warning);
    answers.forEach(
        (words, action) -> {
          Button button = new Button(words);
          button.getStyleClass().add("primary");
          button.setOnAction(
              click -> {
                back();
                action.run();
              });
          buttons.getChildren().add(buttons.getChildren().size() - 1, button);
        });
  }

  @Override
  public List<Hint> hints() {
    return List.of(hint("choose", LEFT, RIGHT), hint("select", SELECT), hint("back", BACK));
  }
}
