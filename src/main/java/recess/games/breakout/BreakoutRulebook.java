package recess.games.breakout;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import recess.engine.Bot;
import recess.engine.FriendModes;
import recess.engine.Mode;
import recess.engine.Partner;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.TourStage;
import recess.game.StageFiles;
import recess.games.breakout.bots.BreakoutCasualBot;
import recess.games.breakout.bots.BreakoutExpertBot;
import recess.games.breakout.bots.BreakoutSwitchBot;
import recess.games.breakout.bots.ShotPlanner;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutCue;
import recess.games.breakout.rules.BreakoutMove;
import recess.games.breakout.rules.Paddle;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallLayout;

/** Gives each mode its walls and its bots. */
final class BreakoutRulebook {
  private static final WallFormat FORMAT = WallFormat.INSTANCE;
  static final List<TourStage<WallCourse>> STAGES =
      new StageFiles<>(FORMAT.game(), 20, FORMAT::readPlayable);

  private BreakoutRulebook() {}

  static Rulebook<Breakout> create(Supplier<List<WallLayout>> levels) {
    return new Rulebook<>(
        FORMAT.game(),
        Breakout.MODES,
        new FriendModes(Breakout.SPRINT, true, Optional.of(Breakout.TOGETHER)),
        STAGES,
        List.of(BreakoutMove.values()),
        List.of(BreakoutCue.values()),
        spec -> newGame(spec, levels),
        new Rulebook.Bots<>(
            (game, rng) -> atEachPaddle(game, paddle -> new BreakoutCasualBot(game, paddle, rng)),
            (game, rng) ->
                game.isClassic()
                    ? new BreakoutExpertBot(game, rng)
                    : atEachPaddle(game, paddle -> new ShotPlanner(game, paddle, rng)),
            game -> new BreakoutSwitchBot(game, game.player().paddle()),
            game -> new BreakoutSwitchBot(game, game.player().paddles().get(1))),
        FORMAT::parse);
  }

  static WallCourse wallOf(Mode mode) {
    return FORMAT.planOf(mode, STAGES);
  }

  private static Bot atEachPaddle(Breakout game, Function<Paddle, Bot> newBot) {
    List<Bot> bots = game.player().paddles().stream().map(newBot).toList();
    return bots.size() == 1
        ? bots.get(0)
        : () -> Partner.join(bots.get(0).hold(), bots.get(1).hold());
  }

  private static Breakout newGame(RoundSpec spec, Supplier<List<WallLayout>> levels) {
    Mode mode = spec.mode();
    if (mode.hasTourRules()) {
      return Breakout.stage(mode, wallOf(mode), spec.seed(), spec.assists());
    }
    if (mode.isTogether()) {
      return Breakout.together(spec.seed(), spec.assists(), spec.partnerHasSwitch());
    }
    if (mode.isSprint()) {
      return Breakout.sprint(spec.seed(), spec.assists());
    }
    return mode.isEndless()
        ? Breakout.endless(spec.seed(), spec.assists())
        : Breakout.classic(levels.get(), spec.seed(), spec.assists());
  }
}
