package recess.games.breakout.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import recess.engine.Cue;
import recess.engine.Field;
import recess.games.breakout.rules.Block;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.Cell;
import recess.games.breakout.rules.Drop;
import recess.games.breakout.rules.Happening;
import recess.games.breakout.rules.Move;
import recess.games.breakout.rules.Paddle;
import recess.games.breakout.rules.Tuning;
import recess.paint.Art;
import recess.paint.Effects;
import recess.paint.Painter;
import recess.paint.Surface;
import recess.play.GameView;
import recess.play.KeyPrompt;
import recess.play.Readout;
import recess.play.ViewContext;
import recess.text.Texts;

/** Draws a round of Breakout. */
public final class BreakoutView implements GameView {
  private static final double RECOIL_SECONDS = 0.16;
  private static final double RECOIL_DEPTH = 6;

  /** A new wall is laid row by row, from the top. */
  private static final double ROWS_LAID_PER_SECOND = 36;

  private final Breakout game;
  private final Texts texts;
  private final String serveKey;
  private final Effects effects;
  private final Reactions reactions;
  private final StatusPanel status;
  private final PowerPanel power;
  private final BallPainter ball;
  private final Surface surface;
  private Backdrop backdrop;
  private @Nullable Blast blast;
  private @Nullable Breach breach;
  private double blend;
  private double now;
  private double levelBegan;
  private double recoilEnds;

  public BreakoutView(Breakout game, ViewContext context) {
    effects = new Effects(context.sight());
    this.game = game;
    texts = context.texts();
    serveKey = context.keyName(Move.SERVE);
    reactions = new Reactions(game, texts, effects);
    status = new StatusPanel(game, texts);
    power = new PowerPanel(game, texts);
    ball = new BallPainter(game);
    backdrop = Backdrop.of(game.level(), texts.get("goal"));
    List<Art> artwork = new ArrayList<>(reactions.artwork());
    artwork.addAll(BallPainter.artwork());
    surface = new Surface(context.sprites(), Surface.Grid.FINE, artwork, this::paint);
    reactions.announceLevel();
  }

  @Override
  public Node node() {
    return surface;
  }

  @Override
  public void onCue(Cue cue) {
    reactions.answer(cue);
    switch ((Happening) cue.kind()) {
      case PADDLE -> recoilEnds = now + RECOIL_SECONDS;
      case BLAST -> blast = new Blast(cue.x(), cue.y(), now);
      case BREAKTHROUGH -> breach = new Breach(cue.x(), now, RewardCard.of(game.level(), texts));
      case NEW_LEVEL -> {
        backdrop = Backdrop.of(game.level(), texts.get("goal"));
        breach = null;
        levelBegan = now;
      }
      default -> {}
    }
  }

  @Override
  public void draw(double newBlend, double seconds) {
    blend = newBlend;
    now += seconds;
    effects.advance(seconds);
    ball.follow(blend);
    surface.repaint();
  }

  @Override
  public List<Readout> readouts() {
    int lives = game.player().lives();
    return List.of(
        new Readout(Pictures.LEVEL, texts.get("level"), texts.number(game.level().number()), false),
        new Readout(PowerUpArt.HEART, texts.get("lives"), texts.number(lives), lives <= 1),
        Readout.score(game.score(), texts));
  }

  private void paint(Painter painter) {
    painter.place(backdrop, 0, 0);
    status.paint(painter);
    power.paint(painter);
    effects.applyShake(painter);
    paintWall(painter);
    paintPaddle(painter);
    if (blast != null) {
      blast.paint(painter, now);
    }
    if (breach == null) {
      for (Drop drop : game.level().drops()) {
        painter.centre(PowerUpArt.falling(drop.powerUp()), drop.x(), drop.yAt(blend));
      }
      paintServePrompt(painter);
    } else {
      breach.paint(painter, now);
    }
    effects.paint(painter);
    // Last of all: nothing may hide the ball.
    if (breach == null) {
      ball.paint(painter, blend);
    }
  }

  private void paintWall(Painter painter) {
    double rowsLaid = (now - levelBegan) * ROWS_LAID_PER_SECOND;
    for (Block block : game.level().wall().blocks()) {
      Cell cell = block.cell();
      if (cell.row() <= rowsLaid) {
        double y = cell.y() + (breach == null ? 0 : breach.fall(cell, now));
        painter.centre(BlockArt.of(block, backdrop.setting()), cell.x(), y);
        block.powerUp().ifPresent(held -> painter.centre(PowerUpArt.held(held), cell.x(), y));
      }
    }
  }

  private void paintPaddle(Painter painter) {
    Paddle paddle = game.player().paddle();
    double recoil = RECOIL_DEPTH * Math.max(0, recoilEnds - now) / RECOIL_SECONDS;
    painter.centre(
        new PaddleArt(paddle.width(), game.player().isCharged()),
        paddle.xAt(blend),
        Tuning.PADDLE_TOP + Tuning.PADDLE_THICKNESS / 2 + recoil);
  }

  private void paintServePrompt(Painter painter) {
    if (game.rally().isWaiting()) {
      String text = texts.get("prompt.serve", Math.ceil(game.rally().secondsToServe()));
      painter.centre(new KeyPrompt(serveKey, text), Field.WIDTH / 2, 446);
    }
  }
}
