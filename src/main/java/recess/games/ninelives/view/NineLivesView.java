package recess.games.ninelives.view;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javafx.concurrent.Task;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import recess.engine.Cue;
import recess.engine.Field;
import recess.game.Readout;
import recess.game.SurfaceView;
import recess.game.ViewContext;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.Hat;
import recess.games.ninelives.art.ModelCache;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.rules.CatGame;
import recess.games.ninelives.rules.NineLivesCue;
import recess.games.ninelives.rules.NineLivesMove;
import recess.games.ninelives.rules.chapter.Hunt;
import recess.games.ninelives.rules.terrain.Item;
import recess.games.ninelives.rules.terrain.Spot;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.games.ninelives.view.scene.FrameBuilder;
import recess.games.ninelives.view.scene.RivalCat;
import recess.graphics.art.Art;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** Draws a round of 9Lives. The forest is built on another thread, and the round waits for it. */
public final class NineLivesView extends SurfaceView {
  private static final Logger LOG = Logger.getLogger(NineLivesView.class.getName());

  private final CatGame game;
  private final Optional<CatGame> rival;
  private final Renderer renderer;

  private final NineLivesReactions reactions;
  private final ForestSigns signs;
  private final ExploredMap map;
  private final DropButton dropButton;
  private final Map<Item.Kind, Art> icons = new EnumMap<>(Item.Kind.class);
  private final NineLivesPictures pictures;
  private final Art waiting;
  private final Node node;
  private String notice;
  private @Nullable FrameBuilder frameBuilder;
  private @Nullable ForestFrame frame;

  /** The rival is an earlier round on the same seed, in a race. */
  public NineLivesView(
      CatGame game,
      Optional<CatGame> rival,
      ViewContext context,
      ModelCache models,
      Renderer renderer) {
    super(context, Surface.Grid.FINE);

    this.game = game;
    this.rival = rival;
    this.renderer = renderer;
    notice = texts.get("loading");
    reactions = new NineLivesReactions(game, context, effects);
    signs = new ForestSigns(game, texts, context.keyName(NineLivesMove.PICK_UP), sight.textScale());
    map = new ExploredMap(game);
    dropButton = new DropButton(context);
    pictures = new NineLivesPictures(models);
    waiting = pictures.hearts();
    node = renderer.beneath(surface);
    if (game.seconds() == 0) {
      load(() -> newFrameBuilder(models, context));
    } else {
      // A replay has sought this moment. The models are read by now, and a notice would flicker.
      frameBuilder = newFrameBuilder(models, context);
    }
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public boolean isReady() {
    return frameBuilder != null;
  }

  @Override
  public void onCue(Cue cue) {
    reactions.answer(cue, now);
    if (frameBuilder != null && ((NineLivesCue) cue.kind()).makesTheCatHop()) {
      frameBuilder.hop();
    }
  }

  @Override
  protected void advance(double seconds) {
    // After the end there are no more ticks to draw between, and the picture would tremble.
    blend = game.outcome().isPresent() ? 1 : blend;
    if (frameBuilder != null) {
      frame = frameBuilder.nextFrame(blend, seconds, renderer.detailFor(sprites.quality()));
    }
  }

  @Override
  public List<Readout> readouts() {
    Art icon = icons.computeIfAbsent(game.sought(), pictures::icon);
    String tally = texts.get("tally", game.found(), game.total());
    Readout counter =
        new Readout(icon, texts.get("counter." + game.sought().model()), tally, false);
    if (game instanceof Hunt) {
      return List.of(Readout.score(game.score(), texts), counter);
    }
    Readout clock =
        game.isTimed()
            ? Readout.timeLeft(game.secondsLeft(), texts)
            : Readout.timePlayed(game.seconds(), texts);
    return game.isForPoints()
        ? List.of(Readout.score(game.score(), texts), counter, clock)
        : List.of(counter, clock);
  }

  @Override
  protected void plan() {
    reactions.plan(sprites);
    signs.plan(sprites);
    map.plan(sprites);
    rival.ifPresent(race -> RivalFlag.plan(sprites));
    game.switchScheme().ifPresent(scheme -> NineLivesSwitchMarks.ARTWORK.forEach(sprites::plan));
  }

  private FrameBuilder newFrameBuilder(ModelCache models, ViewContext context) {
    FrameBuilder builder =
        new FrameBuilder(
            game, models, ForestColours.Fur.of(context.look()), Hat.of(context.skin()), sight);
    rival.ifPresent(builder::addRival);
    return builder;
  }

  private void load(Supplier<FrameBuilder> builder) {
    Task<FrameBuilder> task =
        new Task<>() {
          @Override
          protected FrameBuilder call() {
            return builder.get();
          }
        };
    task.setOnSucceeded(done -> frameBuilder = task.getValue());
    task.setOnFailed(
        failed -> {
          notice = texts.get("loading.failed", String.valueOf(task.getException().getMessage()));
          LOG.warning(notice);
        });
    Thread thread = new Thread(task, "forest");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  protected void paint(Painter painter) {
    if (frame == null) {
      painter.centre(waiting, Field.WIDTH / 2, Field.HEIGHT / 2 - 50);
      painter.centre(
          new Lettering(notice, 22, Palette.PAPER), Field.WIDTH / 2, Field.HEIGHT / 2 + 80);
      return;
    }
    renderer.draw(frame, painter);
    Camera camera = frame.camera();
    Spot cat = game.cat().spot(blend);
    if (game.interludeShare(blend) == 0) {
      Optional<Spot> other = rival.flatMap(race -> RivalCat.spotOf(race, game, blend));
      map.paint(painter, cat, other);
      other.ifPresent(spot -> RivalFlag.paint(painter, camera, spot, cat));
      if (!game.cat().carried().isEmpty() && game.switchScheme().isEmpty()) {
        dropButton.paint(painter);
      }
    }
    game.switchScheme().ifPresent(new NineLivesSwitchMarks(painter, camera, cat)::paint);
    signs.paint(painter, camera, blend);
    reactions.paint(painter, now);
  }
}
