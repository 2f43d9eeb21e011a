package recess.screens;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import recess.engine.Assists;
import recess.scores.Entry;
import recess.text.Texts;

/** Which assists' board a screen shows. Its stepper appears once there is more than one. */
final class AssistsChoice {
  private static final Comparator<Assists> FEWEST_FIRST =
      Comparator.comparing(Assists::practice)
          .thenComparing(Assists::oneSwitch)
          .thenComparing(Assists::speed, Comparator.reverseOrder());

  private Assists chosen;

  AssistsChoice(Assists first) {
    chosen = first;
  }

  Assists chosen() {
    return chosen;
  }

  /** Offers the assists that occur in some rounds, and always none and the chosen ones. */
  void offer(Stepper<Assists> stepper, List<Entry> rounds, Texts texts, Runnable onChange) {
    List<Assists> choices =
        Stream.concat(Stream.of(Assists.NONE, chosen), rounds.stream().map(Entry::assists))
            .distinct()
            .sorted(FEWEST_FIRST)
            .toList();
    // Taking away a control that has the focus would leave the keys nowhere.
    Styles.show(stepper, choices.size() > 1 || Page.hasFocus(stepper));
    stepper.offer(
        choices,
        chosen,
        assists -> Wording.assists(assists, texts),
        picked -> {
          chosen = picked;
          onChange.run();
        });
  }
}
