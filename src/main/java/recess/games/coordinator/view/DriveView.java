package recess.games.coordinator.view;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.game.SurfaceView;
import recess.game.ViewContext;
import recess.games.coordinator.art.RoadColours;
import recess.games.coordinator.rules.CoordinatorCue;
import recess.games.coordinator.rules.CoordinatorTuning;
import recess.games.coordinator.rules.Drive;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.RoadRally;
import recess.graphics.art.Art;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.art.Quality;
import recess.graphics.art.Spark;
import recess.graphics.surface.CachedLayer;
import recess.graphics.surface.Effects;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** Draws what all modes share: the lands, roads and cars between their dashboards. */
abstract class DriveView extends SurfaceView {

  /**
   * The dashboards fill the outer columns, which then seldom need repainting. The roads share one,
   * since each further column would draw them once more.
   */
  private static final Surface.Grid GRID = new Surface.Grid(List.of(1, 8, 1), 1);

  /** Behind the cars, where words hide none of the road to come. */
  static final double NOTE_Y = 580;

  static final Art SPARK = new Spark(Palette.GOLD, 24);
  private static final Art DROP = new Spark(RoadColours.WINTER.water(), 26);
  private static final double BANNER_SIZE = 54;

  /** Times a second, on the slowest machines. */
  private static final int SLOW_DASHBOARD_RATE = 8;

  final List<RoadView> roadViews;

  /** It flies under the cars, where it cannot hide that one is off the road. */
  final Effects dirt;

  private final Drive game;
  private final List<SteeringKeys> keys;
  private final List<Art> prompts;
  private final CachedLayer<Long> slowDashboards =
      new CachedLayer<>((painter, moment) -> paintDashboards(painter));
  private boolean finished;

  /** How far the cars have rolled on beyond the finish line. */
  private double rolledOn;

  DriveView(
      Drive game, ViewContext context, BiFunction<Hand, Double, RoadColours.Season> seasonAt) {
    // A duel's field has no dashboards at its sides.
    super(context, context.width() < Field.WIDTH ? Surface.Grid.WHOLE : GRID);
    this.game = game;
    dirt = new Effects(sight, sprites::quality);
    roadViews =
        game.cars().stream()
            .map(car -> new RoadView(car, game, context, at -> seasonAt.apply(car.hand(), at)))
            .toList();
    keys = game.cars().stream().map(car -> new SteeringKeys(car, context)).toList();
    prompts = IntStream.range(0, keys.size()).mapToObj(this::promptOf).toList();
  }

  /** One for each road, from left to right. */
  abstract List<? extends Dashboard> dashboards();

  /** Paints whatever lies on the roads, under the cars. */
  void paintOnRoads(Painter painter) {}

  /** Paints whatever lies over everything, once the lead-in is over. */
  abstract void paintNotes(Painter painter);

  @Override
  protected void plan() {
    roadViews.forEach(roadView -> roadView.plan(sprites));
    dashboards().forEach(dashboard -> dashboard.plan(sprites));
    keys.forEach(pair -> pair.plan(sprites));
    sprites.planWords(go(), finish(), knockedOut());
    sprites.plan(RouteMap.SLIPS, SPARK, DROP);
  }

  @Override
  public void onCue(Cue cue) {
    switch ((CoordinatorCue) cue.kind()) {
      case START -> effects.announce(go());
      case TURN -> keys.get(sideOf(cue)).notePress(now);
      case SLIP_LEFT, SLIP_RIGHT -> slip(cue, RoadView.DIRT);
      case SPLASH -> slip(cue, DROP);
      case FINISH -> {
        finished = true;
        effects.announce(finish());
        sparkle(40, 620);
      }
      case KNOCKED_OUT -> {
        effects.announce(knockedOut());
        effects.shake(10);
      }
      default -> {}
    }
  }

  @Override
  protected void advance(double seconds) {
    dirt.advance(seconds);
    if (finished) {
      rolledOn += game.distanceIn(seconds) - game.distance();
    }
    roadViews.forEach(roadView -> roadView.follow(blend, distance() + rolledOn, seconds));
  }

  @Override
  protected final void paint(Painter painter) {
    painter.coverAll();
    roadViews.forEach(roadView -> roadView.paintLand(painter, distance()));
    paintOnRoads(painter);
    paintGhost(painter);
    if (painter.quality() == Quality.LOWEST) {
      slowDashboards.paint(painter, (long) (now * SLOW_DASHBOARD_RATE));
    } else {
      paintDashboards(painter);
    }
    RouteMap.paint(painter, game, roadViews.size() == 1 ? 0 : (Field.WIDTH - RouteMap.WIDTH) / 2);
    dirt.paint(painter);
    // A slip shakes only cars that are off the road: the other is still being steered.
    for (RoadView roadView : roadViews) {
      if (roadView.looksOff()) {
        effects.applyShake(painter);
      }
      roadView.paintCar(painter, blend, carY());
      painter.shift(0, 0);
    }
    if (game.seconds() < CoordinatorTuning.LEAD_IN_SECONDS) {
      for (int i = 0; i < roadViews.size(); i++) {
        painter.centre(prompts.get(i), roadViews.get(i).middle(), NOTE_Y);
      }
    } else {
      paintNotes(painter);
    }
    effects.paint(painter);
  }

  double distance() {
    return game.distanceAt(blend);
  }

  double carY() {
    return CoordinatorTuning.SIGHT - rolledOn;
  }

  void sparkle(int sparks, double speed) {
    roadViews.forEach(
        roadView ->
            effects.burst(SPARK, roadView.carXAt(1), CoordinatorTuning.SIGHT, sparks, speed));
  }

  Art banner(String key, Color colour) {
    return new Lettering(texts.get(key), BANNER_SIZE, colour);
  }

  private void paintDashboards(Painter painter) {
    for (int i = 0; i < roadViews.size(); i++) {
      dashboards().get(i).paint(painter);
      keys.get(i).paint(painter, dashboards().get(i).middle(), now);
    }
  }

  private void slip(Cue cue, Art spray) {
    roadViews.get(sideOf(cue)).slip(dirt, spray);
    effects.shake(4);
  }

  private int sideOf(Cue cue) {
    return cue.x() < Field.WIDTH / 2 ? 0 : roadViews.size() - 1;
  }

  private Art go() {
    return banner("news.go", RoadColours.GOOD);
  }

  private Art finish() {
    return banner("news.finish", Palette.GOLD);
  }

  private Art knockedOut() {
    return banner(game instanceof RoadRally ? "news.no-hearts" : "news.knocked-out", Palette.ALARM);
  }

  /** It grows with the text size, as far as its road's land allows. */
  private Art promptOf(int side) {
    return keys.get(side)
        .prompt(texts)
        .enlarged(sight.textScale(), roadViews.get(side).area().getWidth() - 16);
  }
}
