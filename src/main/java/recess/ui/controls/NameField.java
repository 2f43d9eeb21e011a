package recess.ui.controls;

import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import recess.scores.PlayerName;

/** A text field that takes no more than a name can hold, whether typed or pasted. */
public final class NameField extends TextField {
  private int longest = PlayerName.MOST_CHARACTERS;

  public NameField() {
    setTextFormatter(new TextFormatter<String>(this::trimToFit));
  }

  /** For a title, which may be longer than a name. */
  public void allow(int characters) {
    longest = characters;
  }

  /** Shows a name so that typing replaces it. */
  public void offer(String name) {
    setText(name);
    selectAll();
  }

  /** Whether typing now would begin a new name. */
  public boolean isUntouched() {
    return getSelection().getLength() == getLength();
  }

  private TextFormatter.Change trimToFit(TextFormatter.Change change) {
    if (!change.isAdded()) {
      return change;
    }
    String before = change.getControlText().substring(0, change.getRangeStart());
    String after = change.getControlText().substring(change.getRangeEnd());
    String added = PlayerName.fit(change.getText(), longest);
    while (!added.isEmpty()
        && !PlayerName.fit(before + added + after, longest).equals(before + added + after)) {
      added = added.substring(0, added.offsetByCodePoints(added.length(), -1));
    }
    change.setText(added);
    change.selectRange(before.length() + added.length(), before.length() + added.length());
    return change;
  }
}
