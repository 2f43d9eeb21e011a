package recess.games.coordinator.view;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Maths;
import recess.game.Readout;
import recess.game.ViewContext;
import recess.games.coordinator.art.NotePlate;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.art.ThingArt;
import recess.games.coordinator.rules.CoordinatorCue;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.RallyHearts;
import recess.games.coordinator.rules.RallyRoute;
import recess.games.coordinator.rules.RallyTally;
import recess.games.coordinator.rules.RallyTuning;
import recess.games.coordinator.rules.RoadRally;
import recess.games.coordinator.rules.course.Landscape;
import recess.games.coordinator.rules.course.RoadThing;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.art.Spark;
import recess.graphics.art.Typeface;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Pose;

/** Draws a stage of the tour, or a round with waves. */
public final class RallyView extends DriveView {
  private static final Art HEART = ThingArt.of(RoadThing.Kind.HEART);
  private static final Art SMALL_HEART = HEART.enlarged(0.62);
  private static final Art COIN_ICON = ThingArt.of(RoadThing.Kind.COIN).enlarged(32, 32);
  private static final Art RING_SPARK = new Spark(RoadColours.PINK, 28);
  private static final Art GEM_SPARK = new Spark(RoadColours.GOOD, 28);
  private static final Art AURA = Art.of(110, 110, g -> Brush.halo(g, 55, 55, 55, Palette.GOLD));
  private static final Art FLAME = Art.of(36, 70, RallyView::paintFlame);

  /** A row of sparks that joins the cars while both are in the middle. */
  private static final Art LINK = new Spark(Palette.GOLD, 22);

  private static final int LINK_SPARKS = 14;

  private final RoadRally game;
  private final List<RallyRoadView> rallyRoads;
  private final List<StreakDashboard> dashboards;
  private Art wave;
  private Landscape plannedLand;
  private boolean isDuskPlanned;

  public RallyView(RoadRally game, ViewContext context) {
    super(game, context, (hand, at) -> RoadColours.seasonOf(game.route().landAt(hand, at)));
    this.game = game;
    rallyRoads =
        IntStream.range(0, roadViews.size())
            .mapToObj(i -> new RallyRoadView(game.drivers().get(i), roadViews.get(i), sight))
            .toList();
    dashboards =
        rallyRoads.stream()
            .map(road -> new StreakDashboard(game, road.driver(), road.roadView(), context))
            .toList();
    wave = wavePlate(game.lap());
    plannedLand = game.route().landAt(Hand.RIGHT, game.distance());
    if (game.isEndless() && game.seconds() == 0) {
      effects.announce(lapNews(1));
    }
  }

  @Override
  List<StreakDashboard> dashboards() {
    return dashboards;
  }

  @Override
  protected void plan() {
    RallyRoadView.plan(sprites);
    super.plan();
    sprites.plan(RING_SPARK, GEM_SPARK, AURA, FLAME, LINK, SMALL_HEART);
    sprites.planWords(
        word("news.twins", RoadColours.PINK),
        word("news.turbo", RoadColours.PINK),
        word("news.sheep", Palette.PAPER),
        word("news.heart-lost", Palette.ALARM));
    for (int multiplier = 1; multiplier <= RallyTuning.TOP_MULTIPLIER; multiplier++) {
      sprites.planWords(times(multiplier));
    }
    IntStream.rangeClosed(1, 10).forEach(tens -> sprites.planWords(points(10 * tens)));
    planNextLap();
  }

  @Override
  public void onCue(Cue cue) {
    switch ((CoordinatorCue) cue.kind()) {
      case COIN -> reward(cue, SPARK, 4);
      case GEM, JUMP -> reward(cue, GEM_SPARK, 14);
      case RING, HEART_WON -> reward(cue, RING_SPARK, 10);
      case TURBO -> effects.rise(word("news.turbo", RoadColours.PINK), cue.x(), cue.y() - 50);
      case TWIN_RINGS -> {
        effects.rise(word("news.twins", RoadColours.PINK), cue.x(), cue.y() - 60);
        effects.rise(points(cue.amount()), cue.x(), cue.y() - 18);
        effects.burst(RING_SPARK, cue.x(), cue.y(), 18, 460);
      }
      case CONE -> effects.burst(ThingArt.of(RoadThing.Kind.CONE), cue.x(), cue.y() - 24, 1, 560);
      case SHEEP -> {
        // It leaps clear, and is cross rather than hurt.
        effects.drift(
            ThingArt.of(RoadThing.Kind.SHEEP), cue.x(), cue.y() - 24, new Point2D(260, -160), 0.6);
        effects.rise(word("news.sheep", Palette.PAPER), cue.x(), cue.y() - 70);
      }
      case HEART_LOST -> {
        effects.rise(word("news.heart-lost", Palette.ALARM), cue.x(), NOTE_Y);
        effects.burst(SMALL_HEART, cue.x(), cue.y(), 5, 420);
      }
      case MULTIPLIER -> dirt.rise(times(cue.amount()), cue.x() + 62, cue.y());
      case LAP -> beginLap();
      default -> super.onCue(cue);
    }
  }

  @Override
  protected void advance(double seconds) {
    super.advance(seconds);
    double ahead = game.distance() + RallyRoute.LAID_AHEAD / 2;
    Landscape coming = game.route().landAt(Hand.RIGHT, ahead);
    if (coming != plannedLand) {
      plannedLand = coming;
      roadViews.forEach(roadView -> roadView.planScenery(sprites, ahead));
    }
    boolean nightComes = rallyRoads.stream().anyMatch(road -> road.isNightAt(ahead));
    if (nightComes && !isDuskPlanned) {
      rallyRoads.get(0).planDusk(sprites);
    }
    isDuskPlanned = nightComes;
    dashboards.forEach(dashboard -> dashboard.advance(seconds));
  }

  @Override
  void paintOnRoads(Painter painter) {
    rallyRoads.forEach(road -> road.paint(painter, distance(), blend, now));
    for (int i = 0; i < roadViews.size(); i++) {
      painter.centre(AURA, carX(i), carY(), Pose.PLAIN.faded(dashboards.get(i).glow()));
      if (game.isTurbo()) {
        painter.centre(FLAME, carX(i), carY() + 58);
      }
    }
    if (roadViews.size() == 2) {
      Pose both = Pose.PLAIN.faded(dashboards.get(0).glow() + dashboards.get(1).glow() - 1);
      for (int spark = 1; spark < LINK_SPARKS; spark++) {
        double share = (double) spark / LINK_SPARKS;
        double ripple = sight.reducedMotion() ? 0 : 6 * Math.sin(spark + 5 * now);
        painter.centre(LINK, Maths.lerp(carX(0), carX(1), share), carY() + ripple, both);
      }
    }
  }

  @Override
  void paintNotes(Painter painter) {
    if (!game.isEndless()) {
      return;
    }
    double x =
        roadViews.size() == 1
            ? roadViews.get(0).area().getMinX() + wave.width() / 2 + 12
            : Field.WIDTH / 2;
    painter.centre(wave, x, NOTE_Y + 14);
    int hearts = game.hearts().map(RallyHearts::left).orElse(0);
    for (int heart = 0; heart < hearts; heart++) {
      painter.centre(
          SMALL_HEART, x + 32 * (heart - (hearts - 1) / 2.0), NOTE_Y - 22 * sight.textScale());
    }
  }

  @Override
  public List<Readout> readouts() {
    Readout score = Readout.score(game.score(), texts);
    if (!game.isEndless()) {
      return game.shareOff().map(off -> List.of(offReadout(off), score)).orElse(List.of(score));
    }
    Readout beside =
        game.hearts()
            .map(
                hearts ->
                    new Readout(
                        SMALL_HEART,
                        texts.get("figure.hearts"),
                        texts.number(hearts.left()),
                        hearts.left() == 1))
            .orElseGet(
                () ->
                    new Readout(
                        COIN_ICON,
                        texts.get("figure.coins"),
                        texts.number(game.count(RallyTally.COINS)),
                        false));
    return List.of(beside, score);
  }

  private Readout offReadout(double percent) {
    return new Readout(
        CoordinatorPictures.SLIP,
        texts.get("figure.off"),
        texts.get("dashboard.limit", (int) percent),
        percent >= CoordinatorTuning.WINNING_PERCENT);
  }

  private void beginLap() {
    effects.announce(lapNews(game.lap()));
    wave = wavePlate(game.lap());
    sparkle(16, 420);
    planNextLap();
  }

  private void planNextLap() {
    if (game.isEndless()) {
      sprites.planWords(lapNews(game.lap() + 1));
      sprites.plan(wavePlate(game.lap() + 1));
    }
  }

  private void reward(Cue cue, Art spark, int sparks) {
    dirt.burst(spark, cue.x(), cue.y() - 24, sparks, 300);
    dirt.rise(points(cue.amount()), cue.x() - 58, cue.y() + 26);
  }

  private double carX(int index) {
    return roadViews.get(index).carXAt(blend);
  }

  private Art lapNews(int lap) {
    String words =
        game.ideaOf(lap)
            .map(idea -> texts.get("news.wave", lap, texts.get("stage." + idea.id())))
            .orElse(texts.get("news.lap"));
    double room = 2 * (roadViews.get(roadViews.size() - 1).area().getMaxX() - Field.WIDTH / 2);
    return new Lettering(
        words, Typeface.fitted(words, 40, 0.94 * room / sight.textScale()), Palette.GOLD);
  }

  private Art wavePlate(int lap) {
    return new NotePlate(texts.get("news.wave-number", lap), Palette.PAPER)
        .enlarged(sight.textScale());
  }

  private Art word(String key, Color colour) {
    return new Lettering(texts.get(key), 32, colour);
  }

  private Art times(int multiplier) {
    return new Lettering(texts.get("times", multiplier), 38, RoadColours.GOOD);
  }

  private Art points(int points) {
    return new Lettering("+" + texts.number(points), 22, Palette.GOLD);
  }

  private static void paintFlame(GraphicsContext g) {
    Brush.fill(g, RoadColours.PINK, "M2 0Q-2 36 18 70Q38 36 34 0Z");
    Brush.fill(g, RoadColours.ORANGE, "M6 0Q4 28 18 54Q32 28 30 0Z");
    Brush.fill(g, RoadColours.CHALK, "M12 0Q11 18 18 32Q25 18 24 0Z");
  }
}
