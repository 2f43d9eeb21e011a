package recess.ui.play.result;

import java.time.Clock;
import java.util.List;
import recess.engine.Assists;
import recess.engine.Game;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.game.RunningRound;
import recess.policy.TimeLimits;
import recess.scores.Entry;
import recess.scores.Tags;
import recess.session.Contest;
import recess.session.PlayerProgress;
import recess.ui.api.Destination;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.play.OutcomeHandler;
import recess.ui.play.RoundKeeper;

/** Stores a player's round, and shows how it went. */
public record KeepScore(
    ScreenContext context,
    Destination.Play play,
    PlayerProgress player,
    RoundKeeper keeper,
    TimeLimits limits,
    Clock clock)
    implements OutcomeHandler {
  @Override
  public void onBegin() {
    limits.noteRoundStarted();
  }

  /** The round is stored before any name is asked for, so that walking away loses nothing. */
  @Override
  public <G extends Game> Runnable onEnd(Cartridge<G> game, List<RunningRound<G>> rounds) {
    Round<G> round = rounds.get(0).round();
    Entry finished = player.session().finishRound(round, play.contest().map(Contest::challenge));
    // On a level's own seed, a race gives no edge over any other round.
    boolean knewSeed =
        play.ghost().isPresent() && !(play.mode().isCourse() && round.spec().seed() == Course.SEED);
    Tags tags = knewSeed ? finished.tags().asGhostRace() : finished.tags();
    Entry entry = keeper.keep(List.of(finished.tagged(tags)), rounds).get(0);
    return () -> context.navigation().open(gameOver(game, round, entry));
  }

  @Override
  public void playAgain() {
    context.navigation().go(play);
  }

  @Override
  public void leave() {
    context.navigation().go(Destination.before(play));
  }

  @Override
  public List<Screen> likelyPanels() {
    return List.of(sampleGameOver(play.game()));
  }

  private <G extends Game> Screen sampleGameOver(Cartridge<G> game) {
    Round<G> round =
        new Round<>(game.rules(), RoundSpec.of(game.rules(), play.mode(), 0, Assists.NONE));
    round.abandon();
    return gameOver(game, round, Entry.of(round, "", clock.instant()));
  }

  private <G extends Game> Screen gameOver(Cartridge<G> game, Round<G> round, Entry entry) {
    return new GameOverController(
        context, player, clock, play, entry, game.recap(round.game(), game.texts(context.texts())));
  }
}
