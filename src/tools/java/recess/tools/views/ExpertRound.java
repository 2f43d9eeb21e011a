package recess.tools.views;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import recess.engine.Assists;
import recess.engine.Input;
import recess.engine.Mode;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Tick;
import recess.engine.bots.Skill;
import recess.game.GameView;
import recess.game.Skin;
import recess.game.ViewContext;
import recess.games.ninelives.NineLivesCartridge;
import recess.games.ninelives.art.ModelCache;
import recess.games.ninelives.rules.CatGame;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.view.NineLivesView;
import recess.games.ninelives.view.Renderer;
import recess.graphics.art.Sprites;
import recess.player.Sight;
import recess.text.Texts;

/**
 * A round of 9Lives that the expert plays, in one of the two views. Use it on the JavaFX thread.
 */
public final class ExpertRound {
  private static final int TICKS_PER_FRAME = Tick.PER_SECOND / 60;

  private final Round<CatGame> round;
  private final Supplier<Input> expert;
  private final Runnable tickRival;
  private final GameView view;
  private final Sprites sprites = new Sprites(Sight.USUAL);

  public ExpertRound(Renderer renderer, Mode mode, long seed, Optional<Skill> rivalSkill) {
    NineLivesCartridge cartridge = new NineLivesCartridge();
    round =
        new Round<>(cartridge.rules(), RoundSpec.of(cartridge.rules(), mode, seed, Assists.NONE));
    expert = Skill.EXPERT.play(round);
    Round<CatGame> rival = new Round<>(round.rules(), round.spec());
    Optional<Supplier<Input>> rivalKeys = rivalSkill.map(skill -> skill.play(rival));
    tickRival = () -> rivalKeys.ifPresent(keys -> rival.tick(keys.get(), cue -> {}));
    ViewContext context =
        new ViewContext(
            cartridge.texts(Texts.in(Locale.UK)),
            sprites,
            cartridge.looks().get(0),
            mode.isTour()
                ? cartridge.skins().get((mode.stage() - 1) % cartridge.skins().size()).id()
                : Skin.STANDARD,
            cartridge.controls(round.spec().mode()),
            action -> {});
    view =
        new NineLivesView(
            round.game(),
            rivalSkill.map(skill -> rival.game()),
            context,
            new ModelCache(),
            renderer);
  }

  public CatGame game() {
    return round.game();
  }

  public GameView view() {
    return view;
  }

  /** Plays on unseen until the cat has found so many things in a level. */
  public void skipTo(Level level, int found) {
    skipUntil(game -> ((NineLives) game).level() == level && game.found() >= found);
  }

  /** Plays on unseen until something holds, or the round is over. */
  public void skipUntil(Predicate<CatGame> reached) {
    while (!reached.test(game()) && !round.isOver()) {
      round.tick(expert.get(), cue -> {});
      tickRival.run();
    }
  }

  /** Like {@link #playFrame}, and lowers the quality as the arcade would after such frames. */
  public void playTimedFrame(double seconds) {
    sprites.countFrame((long) (seconds * 1e9));
    playFrame(seconds);
  }

  /** Plays a sixtieth of a second, however long the view is told that the frame took. */
  public void playFrame(double seconds) {
    for (int tick = 0; tick < TICKS_PER_FRAME && !round.isOver(); tick++) {
      round.tick(expert.get(), view::onCue);
      tickRival.run();
    }
    view.draw(1, seconds);
  }
}
