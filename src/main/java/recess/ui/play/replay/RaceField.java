package recess.ui.play.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.engine.Game;
import recess.engine.Input;
import recess.engine.Ranking;
import recess.engine.Result;
import recess.engine.Round;
import recess.engine.replay.ReplayedRound;
import recess.game.Cartridge;
import recess.game.RunningRound;
import recess.session.RecordedRound;
import recess.text.Texts;
import recess.ui.controls.Styles;
import recess.ui.parts.Wording;
import recess.ui.play.InputSource;
import recess.ui.play.Playfield;
import recess.ui.play.Presentation;

/** A round beside the ghost of an earlier one, with a sign that says who is ahead. */
public final class RaceField<G extends Game> implements Playfield<G> {
  private final RunningRound<G> own;
  private final ReplayedRound<G> ghost;
  private final Texts texts;
  private final String rival;
  private final Label sign = Styles.label("", "race-sign");
  private final FontIcon arrow = new FontIcon();
  private OptionalInt shownLead = OptionalInt.empty();

  public RaceField(
      Cartridge<G> game,
      Round<G> round,
      RecordedRound raced,
      InputSource source,
      Presentation presentation,
      Texts texts) {
    this.texts = texts;
    rival = Wording.player(raced.entry(), texts);
    ghost = new ReplayedRound<>(game.rules(), raced.replay());

    Supplier<Input> keys = source.inputFor(game, round);
    own =
        new RunningRound<>(
            round,
            () -> {
              ghost.skip(1);
              return keys.get();
            },
            game.newRaceView(
                round.game(), ghost.round().game(), presentation.forView(texts, source)));
    sign.setGraphic(arrow);
    afterFrame();
  }

  @Override
  public List<RunningRound<G>> rounds() {
    return List.of(own);
  }

  @Override
  public Optional<Node> sign() {
    return Optional.of(sign);
  }

  @Override
  public void afterFrame() {
    int lead = lead();
    if (!shownLead.equals(OptionalInt.of(lead))) {
      shownLead = OptionalInt.of(lead);
      String state = lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
      boolean hasGap = lead != 0 && ranking() == Ranking.MOST_POINTS;
      sign.setText(texts.get("race." + state + (hasGap ? "-by" : ""), rival, Math.abs(lead)));
      arrow.setIconLiteral(
          lead > 0 ? "fth-chevrons-up" : lead < 0 ? "fth-chevrons-down" : "fth-minus");
      Styles.mark(sign, "ahead", lead > 0);
      Styles.mark(sign, "behind", lead < 0);
    }
  }

  /** Where time is what counts, the ghost's end decides, and until then the points are a guide. */
  private int lead() {
    Optional<Result> ghosts = ghost.round().result();
    if (ranking() == Ranking.LONGEST_TIME) {
      return own.round().ticks() > ghost.round().ticks() ? 1 : 0;
    }
    if (ranking() == Ranking.SHORTEST_TIME && ghosts.isPresent()) {
      return !ghosts.get().isWon() ? 1 : own.round().ticks() > ghost.round().ticks() ? -1 : 0;
    }
    return own.round().score() - ghost.round().score();
  }

  private Ranking ranking() {
    return own.round().spec().mode().ranking();
  }
}
