package recess.screens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A row of choices of which one is always picked. It is one focus stop: Left and Right pick. */
public final class Picker<T> extends SegmentedButton implements Sideways {
  private List<T> choices = List.of();
  private Consumer<T> onPick = choice -> {};
  private int picked;

  public Picker() {
    getStyleClass().add("picker");
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.COMBO_BOX);
  }

  /** Shows choices. The listener hears of each pick that the player makes. */
  void offer(List<T> newChoices, T first, Function<T, String> name, Consumer<T> listener) {
    choices = newChoices;
    onPick = listener;
    List<ToggleButton> buttons = new ArrayList<>();
    for (T choice : choices) {
      ToggleButton button = new ToggleButton(name.apply(choice));
      button.setFocusTraversable(false);
      button.setOnAction(click -> pick(choices.indexOf(choice)));
      buttons.add(button);
    }
    getButtons().setAll(buttons);
    select(choices.indexOf(first));
  }

  @Override
  public void step(int step) {
    pick(Math.floorMod(picked + step, choices.size()));
  }

  private void pick(int index) {
    select(index);
    onPick.accept(choices.get(index));
  }

  private void select(int index) {
    picked = index;
    getButtons().get(index).setSelected(true);
    setAccessibleText(getButtons().get(index).getText());
  }
}
