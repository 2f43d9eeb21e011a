package recess.ui.play.result;

import java.util.List;
import java.util.Optional;
import recess.engine.Game;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.RunningRound;
import recess.input.Key;
import recess.ui.api.Destination;
import recess.ui.api.Navigation;
import recess.ui.play.OutcomeHandler;

/** Stores no score. A trial that beats the level is kept with its draft, as the proof. */
public record KeepTrial(Navigation navigation, Destination.Trial trial, Key key)
    implements OutcomeHandler {
  @Override
  public <G extends Game> Runnable onEnd(Cartridge<G> game, List<RunningRound<G>> rounds) {
    Optional<Replay> replay = rounds.get(0).replay();
    replay.ifPresent(played -> trial.bench().noteTrial(game.rules(), played));
    return () -> navigation.go(new Destination.Editor(game, trial.bench(), replay));
  }

  @Override
  public Optional<Key> keyToLeave() {
    return Optional.of(key);
  }

  @Override
  public void playAgain() {
    navigation.go(trial);
  }

  @Override
  public void leave() {
    navigation.go(new Destination.Editor(trial.game(), trial.bench()));
  }
}
