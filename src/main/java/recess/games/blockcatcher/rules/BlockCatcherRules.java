package recess.games.blockcatcher.rules;

import java.util.List;
import java.util.function.BooleanSupplier;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Bot;
import recess.engine.Mode;
import recess.engine.Ranking;
import recess.engine.Rng;
import recess.engine.Rulebook;

/** Block Catcher's modes and bots. */
public final class BlockCatcherRules implements Rulebook<BlockCatcher> {
  static final Mode CLASSIC = new Mode("classic", Ranking.MOST_POINTS);
  static final Mode PRECISION = new Mode("precision", Ranking.MOST_POINTS);

  @Override
  public String id() {
    return "block-catcher";
  }

  @Override
  public int version() {
    return Tuning.RULES_VERSION;
  }

  @Override
  public List<Mode> modes() {
    return List.of(CLASSIC, PRECISION);
  }

  @Override
  public List<Action> actions() {
    return List.of(Move.values());
  }

  @Override
  public BlockCatcher newGame(Mode mode, long seed, Assists assists) {
    return new BlockCatcher(
        mode.equals(PRECISION) ? Grip.BOTH_CORNERS : Grip.ANY_OVERLAP, Dealer.deal(new Rng(seed)));
  }

  @Override
  public BooleanSupplier switchBot(BlockCatcher game, Rng rng) {
    throw new UnsupportedOperationException("This game has no one-switch scheme yet");
  }

  @Override
  public Bot casualBot(BlockCatcher game, Rng rng) {
    return new CatcherBot(
        game, Tuning.CASUAL_REACTION_SECONDS, () -> rng.scatter(Tuning.CASUAL_AIM_ERROR));
  }

  @Override
  public Bot expertBot(BlockCatcher game, Rng rng) {
    return new CatcherBot(game, 0, () -> 0);
  }
}
