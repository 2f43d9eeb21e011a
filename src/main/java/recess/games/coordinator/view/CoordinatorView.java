package recess.games.coordinator.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Tick;
import recess.games.coordinator.rules.Car;
import recess.games.coordinator.rules.Coordinator;
import recess.games.coordinator.rules.Hand;
import recess.games.coordinator.rules.Happening;
import recess.games.coordinator.rules.Level;
import recess.games.coordinator.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.paint.Palette;
import recess.paint.Spark;
import recess.paint.Surface;
import recess.play.GameView;
import recess.play.KeyPrompt;
import recess.play.Readout;
import recess.play.ViewContext;
import recess.text.Texts;

/** Draws a round of Coordinator 2000. */
public final class CoordinatorView implements GameView {
  /** The dashboards fill the outer columns, which then seldom need repainting. */
  private static final Surface.Grid GRID = new Surface.Grid(10, 1);

  private static final double NEWS_SIZE = 54;
  private static final double PRAISE_Y = 596;
  private static final double PROMPT_Y = 578;
  private static final Art OFF_ICON =
      Art.of(32, 32, g -> CarArt.slipped(Hand.LEFT).paintAt(g, 16, 16, 0.43));

  private final Coordinator game;
  private final ViewContext context;
  private final Texts texts;
  private final List<Panel> panels;
  private final List<Dashboard> dashboards;
  private final Surface surface;
  private final Effects effects;
  private double blend;
  private boolean finished;

  /** How far the cars have rolled on beyond the finish line. */
  private double rolledOn;

  public CoordinatorView(Coordinator game, ViewContext context) {
    effects = new Effects(context.sight());
    this.game = game;
    this.context = context;
    texts = context.texts();
    panels = game.cars().stream().map(this::panelOf).toList();
    dashboards = panels.stream().map(panel -> new Dashboard(game, panel, context)).toList();
    List<Art> artwork =
        Stream.concat(
                panels.stream().flatMap(Panel::artwork),
                dashboards.stream().flatMap(Dashboard::artwork))
            .toList();
    surface = new Surface(context.sprites(), GRID, artwork, this::paint);
    announce(game.level() == Level.SUDDEN_DEATH ? "news.one-slip" : "news.ready", Palette.PAPER);
  }

  @Override
  public Node node() {
    return surface;
  }

  @Override
  public void onCue(Cue cue) {
    switch ((Happening) cue.kind()) {
      case START -> announce("news.go", Colours.GOOD);
      case TURN -> dashboards.forEach(Dashboard::notePress);
      case SLIP_LEFT -> panels.get(0).slip(effects);
      case SLIP_RIGHT -> panels.get(panels.size() - 1).slip(effects);
      case STREAK -> {
        praise(texts.get("news.streak", cue.amount()), 28);
        sparkle(8, 240);
      }
      case LAST_SECONDS -> praise(texts.number(Math.round(game.secondsLeft())), 64);
      case FINISH -> {
        finished = true;
        announce("news.finish", Palette.GOLD);
        sparkle(40, 620);
      }
      case KNOCKED_OUT -> {
        announce("news.knocked-out", Palette.ALARM);
        effects.shake(10);
      }
    }
  }

  @Override
  public void draw(double newBlend, double seconds) {
    blend = newBlend;
    effects.advance(seconds);
    if (finished) {
      rolledOn += game.level().speedAt(game.seconds()) * seconds;
    }
    panels.forEach(panel -> panel.follow(blend, distance() + rolledOn, seconds));
    surface.repaint();
  }

  @Override
  public List<Readout> readouts() {
    if (game.level() == Level.SUDDEN_DEATH) {
      return List.of(Readout.timePlayed(game.seconds(), texts));
    }
    double off = game.percentOff();
    return List.of(
        new Readout(
            OFF_ICON,
            texts.get("figure.average"),
            Percent.text(off, texts),
            off >= Tuning.WINNING_PERCENT),
        Readout.timeLeft(game.secondsLeft(), texts));
  }

  private Panel panelOf(Car car) {
    double right = Field.WIDTH - Dashboard.WIDTH;
    if (game.level() == Level.ONE_ROAD) {
      Rectangle2D all = new Rectangle2D(RouteMap.WIDTH, 0, right - RouteMap.WIDTH, Field.HEIGHT);
      return new Panel(car, game.level(), all, Field.WIDTH / 2);
    }
    double left = car.hand() == Hand.LEFT ? Dashboard.WIDTH : right - Tuning.LAND_WIDTH;
    Rectangle2D half = new Rectangle2D(left, 0, Tuning.LAND_WIDTH, Field.HEIGHT);
    return new Panel(car, game.level(), half, left + Tuning.LAND_WIDTH / 2);
  }

  private double distance() {
    return game.level().distanceAt(game.seconds() - (1 - blend) * Tick.SECONDS);
  }

  private void sparkle(int sparks, double speed) {
    for (Panel panel : panels) {
      effects.burst(new Spark(Palette.GOLD, 24), panel.carX(), Tuning.SIGHT, sparks, speed);
    }
  }

  /** Behind the cars, where it hides none of the road to come. */
  private void praise(String words, double size) {
    effects.rise(new Lettering(words, size, Palette.GOLD), Field.WIDTH / 2, PRAISE_Y);
  }

  private void announce(String key, Color colour) {
    effects.announce(new Lettering(texts.get(key), NEWS_SIZE, colour));
  }

  private void paint(Painter painter) {
    panels.forEach(panel -> panel.paintLand(painter, distance()));
    dashboards.forEach(dashboard -> dashboard.paint(painter));
    RouteMap.paint(painter, game, panels.size() == 1 ? 0 : (Field.WIDTH - RouteMap.WIDTH) / 2);
    // A slip shakes only cars that are off the road: the other hand is still at work.
    for (Panel panel : panels) {
      if (panel.looksOff()) {
        effects.applyShake(painter);
      }
      panel.paintCar(painter, blend, Tuning.SIGHT - rolledOn);
      painter.shift(0, 0);
    }
    effects.paint(painter);
    if (game.seconds() < Tuning.LEAD_IN_SECONDS) {
      panels.forEach(panel -> paintPrompt(painter, panel));
    }
  }

  private void paintPrompt(Painter painter, Panel panel) {
    Hand hand = panel.car().hand();
    String keys = context.keyName(hand.toLeft()) + "  " + context.keyName(hand.toRight());
    painter.centre(new KeyPrompt(keys, texts.get("control.steer")), panel.middle(), PROMPT_Y);
  }
}
