package recess.ui.play;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import recess.engine.Game;
import recess.engine.Round;
import recess.game.Cartridge;
import recess.game.GameView;
import recess.game.Readout;
import recess.game.RunningRound;
import recess.text.Texts;

/** What lies under the bar: one round, a race against a ghost, or two rounds side by side. */
public interface Playfield<G extends Game> {
  /** From left to right. They have one mode and one speed. */
  List<RunningRound<G>> rounds();

  default Node node() {
    return rounds().get(0).view().node();
  }

  /** For the bar, asked for in every frame. */
  default List<Readout> readouts() {
    return rounds().get(0).view().readouts();
  }

  default Optional<Node> barControl() {
    return rounds().get(0).view().barControl();
  }

  /** Laid over the top of the field. */
  default Optional<Node> sign() {
    return Optional.empty();
  }

  /** Brings its own signs up to date. */
  default void afterFrame() {}

  /** One round on the whole field. */
  static <G extends Game> Playfield<G> of(
      Cartridge<G> game,
      Round<G> round,
      InputSource source,
      Presentation presentation,
      Texts texts) {

    GameView view = game.newView(round.game(), presentation.forView(texts, source));
    List<RunningRound<G>> one =
        List.of(new RunningRound<>(round, source.inputFor(game, round), view));
    return () -> one;
  }
}
