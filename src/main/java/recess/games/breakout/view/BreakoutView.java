package recess.games.breakout.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import recess.engine.Cue;
import recess.engine.Field;
import recess.game.Readout;
import recess.game.SurfaceView;
import recess.game.ViewContext;
import recess.games.breakout.art.PaddleSkin;
import recess.games.breakout.art.PowerUpArt;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutCue;
import recess.games.breakout.rules.Drop;
import recess.games.breakout.rules.Paddle;
import recess.games.breakout.rules.WallLevel;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Court;
import recess.graphics.art.Art;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.surface.Glyphs;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** Draws a round of Breakout. */
public final class BreakoutView extends SurfaceView {
  /** The court, and a strip of each pier. */
  public static final double DUEL_WIDTH = Court.WIDTH + 2 * SlimPanels.MARGIN;

  private final Breakout game;
  private final Optional<GhostPainter> ghost;
  private final boolean hasRoomForPanels;
  private final BreakoutReactions reactions;
  private final PaddleNews paddleNews;
  private final StatusPanel status;
  private final PowerPanel power;
  private final BallPainter ball;
  private final PaddlePainter paddle;
  private final ChainSign chain;
  private boolean nextIsPlanned;

  private final ServePrompts servePrompts;

  private final Art blastWords;
  private final double blastWordsWidth;
  private final Glyphs blastFigures;
  private LevelArt levelArt;
  private @Nullable Blast blast;
  private @Nullable Breach breach;

  private double levelBegan;

  public BreakoutView(Breakout game, Optional<Breakout> earlierRound, ViewContext context) {
    super(context, Surface.Grid.FINE);
    this.game = game;
    ghost = earlierRound.map(earlier -> new GhostPainter(game, earlier));
    hasRoomForPanels = context.width() >= Field.WIDTH;
    reactions = new BreakoutReactions(game, texts, sight, effects);
    paddleNews = new PaddleNews(texts, sight.textScale());
    status = new StatusPanel(game, texts, sight.textScale());
    power = new PowerPanel(game, texts, sight.textScale());
    ball = new BallPainter(game);
    paddle = new PaddlePainter(game, PaddleSkin.withId(context.skin()));
    chain = new ChainSign(game.player().tally(), texts);
    servePrompts = new ServePrompts(game, context);
    blastWords = new Lettering(texts.get("news.power"), 56 * sight.textScale(), Palette.GOLD);
    blastWordsWidth = blastWords.width();
    blastFigures = Glyphs.like(texts.get("gain", 0), 42 * sight.textScale(), Palette.PAPER);
    levelArt = LevelArt.of(game, game.level(), texts, sight);
    if (game.hasBegun()) {
      levelBegan = Double.NEGATIVE_INFINITY;
      breach = game.rally().isThrough() ? new Breach(game.rally().ball().x(), levelBegan) : null;
    } else {
      reactions.announceLevel();
    }
  }

  @Override
  protected void plan() {
    planArtOf(game.level());
  }

  @Override
  public void onCue(Cue cue) {
    BreakoutCue kind = (BreakoutCue) cue.kind();
    reactions.answer(cue);
    paddleNews.answer(kind, cue.x(), now);
    switch (kind) {
      case PADDLE -> {
        if (!sight.reducedMotion()) {
          paddle.recoil(cue.x(), now);
        }
      }
      case CHAIN -> chain.onEnd(cue.amount(), now);
      case BLAST -> blast = new Blast(cue.x(), cue.y(), texts.get("gain", cue.amount()), now);
      case BREAKTHROUGH -> {
        breach = new Breach(cue.x(), now);
        blast = null;
        paddleNews.clear();
        nextIsPlanned = false;
      }
      case NEW_LEVEL -> {
        sprites.forget(levelArt.backdrop().picture());
        levelArt = LevelArt.of(game, game.level(), texts, sight);
        if (breach == null || !nextIsPlanned) {
          // A cheat has jumped here, or the card was not waited for.
          planArtOf(game.level());
        }
        breach = null;
        levelBegan = now;
      }
      default -> {}
    }
  }

  @Override
  protected void advance(double seconds) {

    if (blast != null && blast.isOver(now)) {
      blast = null;
    }
    ball.follow(blend);
  }

  @Override
  public List<Readout> readouts() {
    int lives = game.player().lives();
    String livesShown = game.player().spendsLives() ? texts.number(lives) : StatusPanel.ENDLESS;
    return List.of(
        progress(),
        new Readout(PowerUpArt.HEART, texts.get("lives"), livesShown, lives <= 1),
        Readout.score(game.score(), texts));
  }

  /** On a stage the time left, and else how far the player has come. */
  private Readout progress() {
    WallLevel level = game.level();
    if (game.mode().hasTourRules()) {
      return Readout.timeLeft(level.secondsLeft(), texts);
    }
    return new Readout(
        BreakoutPictures.LEVEL,
        texts.get(Breakout.hasWaves(game.mode()) ? "wave" : "level"),
        texts.number(level.number()),
        false);
  }

  /** What all levels share is planned each time too, since the cache drops what lies unused. */
  private void planArtOf(WallLevel level) {
    LevelArt.of(game, level, texts, sight).plan(sprites);
    reactions.plan(sprites, level);
    if (hasRoomForPanels) {
      status.plan(sprites, level);
      power.plan(sprites);
    }
    paddle.plan(sprites, level);
    chain.plan(sprites);

    BallPainter.plan(sprites);
    paddleNews.plan(sprites);
    servePrompts.plan(sprites);
    sprites.plan(Blast.FIREBALL, blastWords, blastFigures, Breach.SUNBURST);
  }

  @Override
  protected void paint(Painter painter) {
    painter.coverAll();
    levelArt.backdrop().place(painter, sight.highContrast());
    if (hasRoomForPanels) {
      status.paint(painter);
      power.paint(painter);
    } else {
      SlimPanels.paint(painter, game.player());
    }
    if (breach == null) {
      paintPlay(painter);
    } else {
      paintBreakthrough(painter, breach);
    }
  }

  private void paintPlay(Painter painter) {
    paintWall(painter);
    ghost.ifPresent(earlier -> earlier.paint(painter));
    paddle.paint(painter, blend, now);
    painter.shift(0, 0);
    if (blast != null) {
      blast.paintFire(painter, now, sight);
    }
    for (Drop drop : game.level().drops()) {
      painter.centre(PowerUpArt.falling(drop.powerUp()), drop.x(), drop.yAt(blend));
    }
    paddle.paintShots(painter, blend);
    effects.paint(painter);
    chain.paint(painter, now);
    paddleNews.paint(painter, now);
    if (blast != null) {
      blast.paintWords(painter, blastWords, blastFigures, blastWordsWidth);
    }
    servePrompts.paint(painter, paddleNews);
    for (Paddle one : game.player().paddles()) {
      if (game.rally().serveOn(one).isEmpty()) {
        one.switchScheme()
            .ifPresent(scheme -> BreakoutSwitchMarks.paint(painter, scheme, one, blend));
      }
    }
    // Last of all: nothing may hide the ball.
    ball.paint(painter, blend);
  }

  private void paintBreakthrough(Painter painter, Breach opening) {
    levelArt.wall().paintCrumbling(painter, opening, now);
    paddle.paint(painter, blend, now);
    opening.paintSunlight(painter);
    effects.paint(painter);
    chain.paint(painter, now);
    levelArt.card().paint(painter);
    // Nothing moves while the card is read, so rendering the next room is not seen as a stutter.
    if (opening.hasSettled(now) && !nextIsPlanned) {
      nextIsPlanned = true;
      game.nextLevel().ifPresent(this::planArtOf);
    }
  }

  /**
   * Leaves the shake on. Of the wall it takes only the blocks near a blast, which is far cheaper.
   */
  private void paintWall(Painter painter) {
    if (blast == null) {
      levelArt.wall().paint(painter, now - levelBegan);
      effects.applyShake(painter);
    } else {
      Predicate<Cell> rattles = blast::rattles;
      levelArt.wall().paint(painter, now - levelBegan, rattles.negate());
      effects.applyShake(painter);
      levelArt.wall().paint(painter, now - levelBegan, rattles);
    }
  }
}
