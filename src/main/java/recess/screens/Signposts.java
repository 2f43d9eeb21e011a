package recess.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import recess.text.Texts;

/** Keeps the window's title and the footer in step with the top screen. */
final class Signposts {
  private final Arcade arcade;
  private final Navigator navigator;
  private final Stage stage;
  private final FrameController frame;
  private boolean apologising;

  Signposts(Arcade arcade, Navigator navigator, Stage stage, FrameController frame) {
    this.arcade = arcade;
    this.navigator = navigator;
    this.stage = stage;
    this.frame = frame;
  }

  /** Whether the footer says sorry for a game that had to stop. */
  void apologise(boolean wanted) {
    apologising = wanted;
  }

  void refresh() {
    Texts texts = arcade.texts();
    ScreenController top = navigator.top();
    Attendant attendant = navigator.attendant();
    boolean attracting = attendant.isAttracting();
    List<String> place = new ArrayList<>(attracting ? List.of(texts.get("attract")) : top.place());
    place.add(texts.get("arcade"));
    stage.setTitle(String.join(" - ", place));

    frame.showHints(attracting ? List.of() : hintsOf(top));
    frame.showInvitation(attracting);
    frame.showNotice(
        attendant
            .notice()
            .or(() -> Optional.of(texts.get("notice.recovered")).filter(text -> apologising)),
        navigator.isBusy());
  }

  private List<Hint> hintsOf(ScreenController top) {
    OneSwitch oneSwitch = navigator.oneSwitch();
    if (oneSwitch.isScanning() || oneSwitch.isWaiting()) {
      String words = arcade.texts().get(oneSwitch.isScanning() ? "hint.scan" : "hint.start-scan");
      return List.of(new Hint(words, List.of(oneSwitch.switchKey())));
    }
    boolean typing = stage.getScene().getFocusOwner() instanceof TextField;
    return top.hints().stream().map(hint -> hint.movedBy(arcade.keys(), typing)).toList();
  }
}
