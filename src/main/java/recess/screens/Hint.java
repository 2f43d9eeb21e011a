package recess.screens;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import recess.play.Control;
import recess.play.Key;
import recess.play.KeyNames;
import recess.text.Texts;

/** Keys and what they do. */
record Hint(String label, List<Key> keys) {
  static Hint of(Texts texts, String id, KeyCode... keys) {
    return new Hint(texts.get("hint." + id), Stream.of(keys).map(Key::of).toList());
  }

  static Hint of(Texts texts, Control control) {
    return new Hint(texts.get("control." + control.id()), control.shownKeys());
  }

  /** Some hints, and after them F11 where the policy lets it work. */
  static List<Hint> withFullScreen(Arcade arcade, Hint... hints) {
    Stream<Hint> fullScreen =
        Stream.of(of(arcade.texts(), "full-screen", KeyCode.F11))
            .filter(hint -> arcade.mayToggleFullScreen());
    return Stream.concat(Stream.of(hints), fullScreen).toList();
  }

  /** The keys drawn as key caps, each with its key code as user data, and then the label. */
  Node toNode(Texts texts) {
    HBox row = new HBox();
    row.getStyleClass().add("hint");
    for (Key key : keys) {
      Label cap = new Label(KeyNames.of(key, texts));
      cap.getStyleClass().add("key-cap");
      cap.setUserData(key.code());
      row.getChildren().add(cap);
    }
    Label text = new Label(label);
    text.getStyleClass().add("hint-text");
    row.getChildren().add(text);
    return row;
  }
}
