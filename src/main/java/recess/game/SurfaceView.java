package recess.game;

import java.util.function.Consumer;
import javafx.scene.Node;
import recess.graphics.art.Sprites;
import recess.graphics.surface.Effects;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;
import recess.player.Sight;
import recess.text.Texts;

/** A view that paints sprites on a {@link Surface}, with effects on top. */
public abstract class SurfaceView implements GameView {
  protected final Texts texts;
  protected final Sight sight;
  protected final Sprites sprites;
  protected final Effects effects;
  protected final Surface surface;

  /** How far this frame lies between the previous tick and the latest, 0 to 1. */
  protected double blend;

  /** Seconds of animation so far. */
  protected double now;

  private Consumer<Painter> ghost = painter -> {};

  protected SurfaceView(ViewContext context, Surface.Grid grid) {
    texts = context.texts();
    sight = context.sight();
    sprites = context.sprites();
    effects = new Effects(sight, sprites::quality);
    surface = new Surface(sprites, grid, context.width(), this::plan, this::paint);
  }

  /** Tells the sprites what to render ahead, so that its first use does not stutter. */
  protected abstract void plan();

  /** Moves the view's own animations on, once a frame. */
  protected abstract void advance(double seconds);

  /** Paints the whole field. Also called while paused, when the window is resized. */
  protected abstract void paint(Painter painter);

  /**
   * Makes this the view of a race. The steps show the ghost where it is, never between two ticks,
   * or one whose round is over would tremble.
   */
  public final SurfaceView withGhost(Consumer<Painter> steps) {
    ghost = steps;
    return this;
  }

  /** To be called before the player is painted. Outside a race it does nothing. */
  protected final void paintGhost(Painter painter) {
    ghost.accept(painter);
  }

  @Override
  public Node node() {
    return surface;
  }

  @Override
  public final void draw(double newBlend, double seconds) {
    blend = newBlend;
    now += seconds;
    advance(seconds);
    effects.advance(seconds);
    surface.repaint();
  }
}
