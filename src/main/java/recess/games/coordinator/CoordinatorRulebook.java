package recess.games.coordinator;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import recess.engine.FriendModes;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.TourStage;
import recess.game.StageFiles;
import recess.games.coordinator.bots.CoordinatorBot;
import recess.games.coordinator.bots.CoordinatorSwitchBot;
import recess.games.coordinator.rules.Coordinator;
import recess.games.coordinator.rules.CoordinatorCue;
import recess.games.coordinator.rules.CoordinatorMove;
import recess.games.coordinator.rules.Drive;
import recess.games.coordinator.rules.RoadRally;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RallyIdea;

/** Gives each mode its game and its bots. */
final class CoordinatorRulebook {
  private static final RallyFormat FORMAT = RallyFormat.INSTANCE;

  static final List<TourStage<RallyCourse>> STAGES =
      new StageFiles<>(FORMAT.game(), RallyIdea.values().length, FORMAT::readPlayable);

  static final Rulebook<Drive> RULES =
      new Rulebook<>(
          FORMAT.game(),
          Stream.concat(Coordinator.MODES.stream(), Stream.of(RoadRally.TOUR, RoadRally.ENDLESS))
              .toList(),
          new FriendModes(RoadRally.SPRINT, true, Optional.of(RoadRally.TOGETHER)),
          STAGES,
          List.of(CoordinatorMove.values()),
          List.of(CoordinatorCue.values()),
          CoordinatorRulebook::newGame,
          new Rulebook.Bots<>(
              CoordinatorBot::casual,
              CoordinatorBot::expert,
              CoordinatorSwitchBot::first,
              CoordinatorSwitchBot::partner),
          FORMAT::parse);

  private CoordinatorRulebook() {}

  private static Drive newGame(RoundSpec spec) {
    if (spec.mode().isCourse()) {
      return RoadRally.onLevel(FORMAT.planOf(spec.mode(), STAGES), spec);
    }
    if (spec.mode().isTour()) {
      return RoadRally.onStage(STAGES.get(spec.mode().stage() - 1), spec.assists());
    }
    return Coordinator.MODES.contains(spec.mode())
        ? Coordinator.newGame(spec)
        : RoadRally.inWaves(spec);
  }
}
