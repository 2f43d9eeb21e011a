package recess.games.blockcatcher.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.engine.Ids;
import recess.engine.Maths;
import recess.games.blockcatcher.rules.Block;
import recess.games.blockcatcher.rules.BlockCatcher;
import recess.games.blockcatcher.rules.Happening;
import recess.games.blockcatcher.rules.Kind;
import recess.games.blockcatcher.rules.Medal;
import recess.games.blockcatcher.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.paint.Palette;
import recess.paint.Pose;
import recess.paint.Spark;
import recess.paint.Surface;
import recess.play.GameView;
import recess.play.Readout;
import recess.play.ViewContext;
import recess.text.Texts;

/** Draws a round of Block Catcher. */
public final class BlockCatcherView implements GameView {
  private static final double HORIZON = 540;
  private static final double SQUASH_SECONDS = 0.18;
  private static final double METER_POINTS_PER_SECOND = 90;
  private static final Art BACKDROP =
      Art.of(Field.WIDTH, Field.HEIGHT, BlockCatcherView::paintBackdrop);
  private static final Art BAR = new BarArt();
  private static final Art MISS_MARK = new Lettering("×", 40, Palette.ALARM);

  private final BlockCatcher game;
  private final Texts texts;
  private final Surface surface;
  private final Effects effects;
  private double blend;
  private double squashLeft;
  private double shownScore;

  public BlockCatcherView(BlockCatcher game, ViewContext context) {
    effects = new Effects(context.sight());
    this.game = game;
    this.texts = context.texts();
    List<Art> artwork =
        Stream.of(Kind.values())
            .flatMap(kind -> Stream.of(new BlockArt(kind, true), sparkOf(kind), pointsOf(kind)))
            .toList();
    surface = new Surface(context.sprites(), Surface.Grid.FINE, artwork, this::paint);
    announce(texts.get("news.start", Tuning.WINNING_SCORE), Neon.GREEN);
  }

  @Override
  public Node node() {
    return surface;
  }

  @Override
  public void onCue(Cue cue) {
    switch ((Happening) cue.kind()) {
      case CATCH_RED -> celebrate(Kind.RED, cue, 10);
      case CATCH_BLUE -> celebrate(Kind.BLUE, cue, 14);
      case CATCH_WHITE -> celebrate(Kind.WHITE, cue, 24);
      case MISS -> effects.rise(MISS_MARK, cue.x(), cue.y());
      case GOAL -> announce(texts.get("news.goal"), Neon.GREEN);
      case MEDAL ->
          Medal.earnedBy(game.score())
              .ifPresent(
                  medal -> announce(texts.get("news." + Ids.of(medal.name())), Neon.of(medal)));
      case LAST_SECONDS ->
          effects.rise(
              new Lettering(texts.number(Math.round(game.secondsLeft())), 72, Palette.GOLD),
              Field.WIDTH / 2,
              130);
    }
  }

  @Override
  public void draw(double newBlend, double seconds) {
    blend = newBlend;
    squashLeft = Math.max(0, squashLeft - seconds);
    shownScore = Maths.approach(shownScore, game.score(), METER_POINTS_PER_SECOND * seconds);
    effects.advance(seconds);
    surface.repaint();
  }

  @Override
  public List<Readout> readouts() {
    return List.of(Readout.score(game.score(), texts), Readout.timeLeft(game.secondsLeft(), texts));
  }

  private void celebrate(Kind kind, Cue cue, int sparks) {
    squashLeft = SQUASH_SECONDS;
    effects.burst(sparkOf(kind), cue.x(), cue.y() - 10, sparks, 260 + 8.0 * sparks);
    effects.rise(pointsOf(kind), cue.x(), cue.y() - 50);
    if (kind == Kind.WHITE) {
      effects.shake(4);
    }
  }

  private void announce(String news, Color colour) {
    effects.announce(new Lettering(news, 54, colour));
  }

  private void paint(Painter painter) {
    painter.place(BACKDROP, 0, 0);
    Scoreboards.paint(painter, game, shownScore, texts);
    effects.applyShake(painter);
    double now = game.ticks() - 1 + blend;
    // A later block is a faster one or higher up, so the small ones end up in front.
    for (Block block : game.blocks()) {
      double middle = block.bottomAt(now) - block.kind().size() / 2;
      painter.centre(
          new BlockArt(block.kind(), true),
          block.x(),
          middle,
          Pose.PLAIN.faded(game.isMissed(block) ? 0.4 : 1));
    }
    double squash = squashLeft / SQUASH_SECONDS;
    Pose pose = Pose.PLAIN.stretched(1 + 0.08 * squash, 1 - 0.3 * squash);
    painter.centre(
        BAR, game.bar().xAt(blend), Tuning.BAR_TOP + BarArt.THICKNESS / 2 + 6 * squash, pose);
    effects.paint(painter);
  }

  private static void paintBackdrop(GraphicsContext g) {
    new Skyline(Field.WIDTH, Field.HEIGHT, HORIZON).paint(g);
    Scoreboards.paintStill(g);
  }

  private static Art sparkOf(Kind kind) {
    return new Spark(Neon.of(kind), 26);
  }

  private static Art pointsOf(Kind kind) {
    return new Lettering(
        "+" + kind.points(),
        kind == Kind.WHITE ? 44 : 32,
        kind == Kind.WHITE ? Palette.GOLD : Palette.PAPER);
  }
}
