package recess.games.coordinator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Details;
import recess.engine.Mode;
import recess.engine.Pointer;
import recess.engine.Result;
import recess.engine.TourStage;
import recess.game.Cartridge;
import recess.game.Figure;
import recess.game.GameView;
import recess.game.Medal;
import recess.game.RuleCard;
import recess.game.Skin;
import recess.game.SurfaceView;
import recess.game.Trend;
import recess.game.ViewContext;
import recess.game.editor.CourseEditor;
import recess.games.coordinator.art.IdeaPictures;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.editor.RoadEditor;
import recess.games.coordinator.rules.Coordinator;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Drive;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.RallyTally;
import recess.games.coordinator.rules.RoadLevel;
import recess.games.coordinator.rules.RoadRally;
import recess.games.coordinator.rules.course.RallyIdea;
import recess.games.coordinator.view.CoordinatorPictures;
import recess.games.coordinator.view.CoordinatorView;
import recess.games.coordinator.view.GhostCars;
import recess.games.coordinator.view.Percent;
import recess.games.coordinator.view.RallyView;
import recess.games.coordinator.view.SlipStrip;
import recess.graphics.art.Art;
import recess.input.Binding;
import recess.input.Control;
import recess.text.Texts;

/** Coordinator 2000 as the arcade sees it. */
public final class CoordinatorCartridge extends Cartridge<Drive> {
  /** A car is named as the weaker one when it was off the road this many points more. */
  private static final double CLEAR_GAP = 2;

  public CoordinatorCartridge() {
    super(CoordinatorRulebook.RULES, RoadColours.ACCENT);
  }

  @Override
  public Art poster(String look) {
    return CoordinatorPictures.POSTER;
  }

  @Override
  public List<RuleCard> ruleCards(Mode mode) {
    RuleCard hands = new RuleCard("hands", CoordinatorPictures.TWO_ROADS);

    RuleCard middle = new RuleCard("middle", CoordinatorPictures.MIDDLE);
    RuleCard streak = new RuleCard("streak", CoordinatorPictures.STREAK);
    if (mode.isTour()) {
      RallyIdea idea = RallyIdea.ofStage(CoordinatorRulebook.STAGES.get(mode.stage() - 1));
      return List.of(new RuleCard(idea.id(), CoordinatorPictures.of(idea)), hands, middle, streak);
    }
    if (mode.isCourse()) {
      return List.of(hands, new RuleCard("goal", CoordinatorPictures.FINISH), middle, streak);
    }
    RuleCard oneCar = new RuleCard("one-car", CoordinatorPictures.ONE_ROAD);
    if (mode.isSprint()) {
      return List.of(
          oneCar,
          new RuleCard("coins", CoordinatorPictures.of(RallyIdea.COINS)),
          new RuleCard("lone-middle", CoordinatorPictures.MIDDLE),
          streak);
    }
    if (mode.isEndless() || mode.isTogether()) {
      return List.of(
          mode.isTogether() ? new RuleCard("car-each", CoordinatorPictures.TWO_ROADS) : hands,
          new RuleCard("hearts", CoordinatorPictures.HEARTS),
          middle,
          streak);
    }
    if (RoadLevel.of(mode) == RoadLevel.SUDDEN_DEATH) {
      return List.of(
          hands,
          new RuleCard("one-slip", CoordinatorPictures.SLIP),
          new RuleCard("tighter", CoordinatorPictures.PACE),
          new RuleCard("last", CoordinatorPictures.FINISH));
    }
    return List.of(
        hasOneCar(mode) ? oneCar : hands,
        new RuleCard("slip", CoordinatorPictures.SLIP),
        new RuleCard("pace", CoordinatorPictures.PACE),
        new RuleCard("goal", CoordinatorPictures.FINISH));
  }

  @Override
  public List<Control> controls(Mode mode) {
    Binding[] letters = {
      Binding.of(Hand.LEFT.toLeft(), KeyCode.A).withOneHand(KeyCode.A, KeyCode.H),
      Binding.of(Hand.LEFT.toRight(), KeyCode.D).withOneHand(KeyCode.S, KeyCode.J)
    };
    Binding[] arrows = {
      Binding.of(Hand.RIGHT.toLeft(), KeyCode.LEFT, KeyCode.KP_LEFT)
          .withOneHand(KeyCode.D, KeyCode.K),
      Binding.of(Hand.RIGHT.toRight(), KeyCode.RIGHT, KeyCode.KP_RIGHT)
          .withOneHand(KeyCode.F, KeyCode.L)
    };
    return hasOneCar(mode)
        ? List.of(Control.of("steer", arrows))
        : List.of(Control.of("left", letters), Control.of("right", arrows));
  }

  @Override
  public Set<Action> follow(Drive game, Pointer pointer) {
    return game.follow(pointer);
  }

  @Override
  public SurfaceView newView(Drive game, ViewContext context) {
    return game instanceof RoadRally rally
        ? new RallyView(rally, context)
        : new CoordinatorView((Coordinator) game, context);
  }

  @Override
  public GameView newRaceView(Drive game, Drive ghost, ViewContext context) {
    return newView(game, context).withGhost(new GhostCars(game, ghost)::paint);
  }

  @Override
  public double duelWidth() {
    return CoordinatorTuning.LAND_WIDTH + CoordinatorTuning.DASHBOARD_WIDTH;
  }

  @Override
  public Art stagePicture(TourStage<?> stage) {
    return IdeaPictures.of(RallyIdea.ofStage(stage));
  }

  @Override
  public Optional<CourseEditor<?>> editor() {
    return Optional.of(new RoadEditor(RallyFormat.INSTANCE));
  }

  @Override
  public List<Medal> medals() {
    return CoordinatorRewards.medals();
  }

  @Override
  public List<Skin> skins() {
    return CoordinatorRewards.skins();
  }

  @Override
  public String verdict(Result result, Texts texts) {
    Details details = result.details();
    if (details.count("knockedOut") == 1) {
      return texts.get("verdict.knocked-out", texts.stopwatch(result.seconds()));
    }
    if (details.get("notDriven") > 0) {
      return texts.get("verdict.ended");
    }
    if (details.count("slips") == 0) {
      return texts.get("verdict.perfect");
    }
    String off = Percent.text(details.get("offAverage"), texts);
    String won = details.count("practice") == 1 ? "verdict.practised" : "verdict.won";
    String summary =
        texts.get(result.isWon() ? won : "verdict.lost", off, CoordinatorTuning.WINNING_PERCENT);
    double gap = details.get("offLeft") - details.get("offRight");
    return Math.abs(gap) < CLEAR_GAP
        ? summary
        : summary + " " + texts.get(gap > 0 ? "verdict.train-left" : "verdict.train-right");
  }

  @Override
  public List<Figure> breakdown(Mode mode, Result result, Texts texts) {
    if (Coordinator.MODES.stream().noneMatch(minute -> minute.id().equals(mode.id()))) {
      return rallyBreakdown(result, texts);
    }
    Details details = result.details();
    List<Figure> figures = new ArrayList<>();
    // First, since it explains why the others are higher than the gauges were.
    if (details.get("notDriven") > 0) {
      figures.add(share("figure.not-driven", details.get("notDriven"), texts));
    }
    if (details.count("roads") == 1) {
      figures.add(share("figure.off", details.get("offAverage"), texts));
    } else {
      figures.add(share("figure.left", details.get("offLeft"), texts));
      figures.add(share("figure.right", details.get("offRight"), texts));
      figures.add(share("figure.average", details.get("offAverage"), texts));
      figures.add(
          new Figure(texts.get("figure.both"), texts.stopwatch(details.get("bothOffSeconds"))));
    }
    figures.add(count("figure.slips", details.count("slips"), texts));
    return figures;
  }

  @Override
  public String remark(Result result, Texts texts) {
    return texts.get("remark", Percent.text(result.details().get("offAverage"), texts));
  }

  @Override
  public Optional<Art> recap(Drive game, Texts texts) {
    return Optional.of(Art.of(480, 90, new SlipStrip(game, texts)::paint));
  }

  @Override
  public List<Trend> trends(Mode mode, Assists assists) {
    return hasOneCar(mode) || assists.oneSwitch()
        ? List.of()
        : List.of(
            new Trend("left", result -> result.details().get("offLeft")),
            new Trend("right", result -> result.details().get("offRight")));
  }

  /** Whether a player has only one car. */
  private static boolean hasOneCar(Mode mode) {
    return mode.isSprint() || mode.isTogether() || mode.id().equals(RoadLevel.ONE_ROAD.mode().id());
  }

  private static List<Figure> rallyBreakdown(Result result, Texts texts) {
    return List.of(
        count("figure.road-points", RallyTally.ROAD_POINTS.in(result), texts),
        count("figure.middle-points", RallyTally.MIDDLE_POINTS.in(result), texts),
        count("figure.prize-points", RallyTally.PRIZE_POINTS.in(result), texts),
        share("figure.in-middle", result.details().get(RallyTally.IN_MIDDLE), texts),
        count("figure.coins", RallyTally.COINS.in(result), texts),
        count(
            "figure.mistakes",
            result.details().count("slips") + RallyTally.BUMPS.in(result),
            texts));
  }

  private static Figure count(String label, int count, Texts texts) {
    return new Figure(texts.get(label), texts.number(count));
  }

  private static Figure share(String label, double percent, Texts texts) {
    return new Figure(texts.get(label), Percent.text(percent, texts));
  }
}
