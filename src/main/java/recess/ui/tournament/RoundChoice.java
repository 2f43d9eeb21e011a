package recess.ui.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.RoundSpec;
import recess.game.Cartridge;
import recess.text.Texts;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.Wording;

/** The game and the mode of one round of a new tournament. */
final class RoundChoice extends HBox {
  private final Stepper<Cartridge<?>> games = new Stepper<>();
  private final Stepper<Mode> modes = new Stepper<>();
  private final Function<Cartridge<?>, List<Mode>> levels;
  private final Texts texts;

  /** The number is counted from 1. */
  RoundChoice(
      int number,
      List<Cartridge<?>> offered,
      Cartridge<?> first,
      Function<Cartridge<?>, List<Mode>> levels,
      Texts texts) {
    this.levels = levels;
    this.texts = texts;
    String name = texts.get("tournament.numbered", number);
    games.setName(texts.get("score.by", name, texts.get("scores.game")));
    modes.setName(texts.get("score.by", name, texts.get("start.mode")));
    for (Stepper<?> stepper : List.of(games, modes)) {
      stepper.setPrefWidth(0);
      setHgrow(stepper, Priority.ALWAYS);
    }
    getStyleClass().add("form-row");
    getChildren().addAll(Styles.label(name, "strong"), games, modes);
    games.offer(
        offered, first, game -> Wording.title(game, texts), game -> offerModes(Optional.empty()));
    offerModes(Optional.empty());
  }

  void choose(Mode level) {
    offerModes(Optional.of(level));
  }

  /** For when more levels have been read. */
  void refresh() {
    choose(modes.value());
  }

  RoundSpec spec(long seed) {
    return RoundSpec.of(games.value().rules(), modes.value(), seed, Assists.NONE);
  }

  /** The short round comes first, since every game has one and several tries at it fit. */
  private void offerModes(Optional<Mode> chosen) {
    Cartridge<?> game = games.value();
    setStyle(Styles.accent(game.accent()));
    // A stage may not be open to everyone.
    List<Mode> all =
        Stream.of(
                Stream.of(game.rules().withFriends().party()),
                game.rules().modes().stream().filter(mode -> !mode.isTour()),
                levels.apply(game).stream(),
                chosen.stream())
            .flatMap(part -> part)
            .distinct()
            .toList();
    modes.offer(
        all,
        chosen.orElse(all.get(0)),
        mode -> TournamentWording.mode(game, mode, texts),
        mode -> {});
  }
}
