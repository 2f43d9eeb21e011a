package recess.app;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import recess.engine.Assists;
import recess.engine.Game;
import recess.engine.Mode;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.course.Course;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.game.Skin;
import recess.graphics.art.Sprites;
import recess.player.Sight;
import recess.policy.TimeLimits;
import recess.session.Pairing;
import recess.session.PartyCup;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.RecordedRound;
import recess.text.Texts;
import recess.ui.api.Destination;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.editor.EditorKey;
import recess.ui.play.BotInput;
import recess.ui.play.InputSource;
import recess.ui.play.NextDemo;
import recess.ui.play.OutcomeHandler;
import recess.ui.play.PlayController;
import recess.ui.play.PlayerInput;
import recess.ui.play.Playfield;
import recess.ui.play.Presentation;
import recess.ui.play.RoundKeeper;
import recess.ui.play.friends.DuelField;
import recess.ui.play.friends.KeepCupTurn;
import recess.ui.play.friends.KeepPairScores;
import recess.ui.play.friends.PairInput;
import recess.ui.play.replay.RaceField;
import recess.ui.play.replay.ReplayInput;
import recess.ui.play.replay.WatchController;
import recess.ui.play.result.KeepScore;
import recess.ui.play.result.KeepTrial;
import recess.ui.play.result.KeepTry;
import recess.ui.shell.Arcade;

/**
 * Makes the screens on which a field is shown, from an input source, a playfield and an outcome.
 */
final class PlayScreens {
  /** A duel's fields are small, so the words on them are large. */
  private static final int TEXT_SIZE_IN_DUELS = 150;

  private final Arcade arcade;
  private final PlayerControls controls;
  private final PlayerProgress player;
  private final RoundKeeper keeper;
  private final TimeLimits limits;
  private Sprites sprites = new Sprites(Sight.USUAL);
  private Optional<Cartridge<?>> spritesOwner = Optional.empty();

  PlayScreens(Arcade arcade) {
    this.arcade = arcade;
    controls = arcade.controls();
    player = arcade.progress();
    keeper = new RoundKeeper(arcade.scores(), arcade.replays());
    limits = arcade.school().limits();
  }

  boolean renderAhead(double seconds) {
    return sprites.renderPlanned(seconds);
  }

  /** Lets the last game's sprites go. Until then they serve one round after another. */
  void leaveGame() {
    sprites = new Sprites(Sight.USUAL);
    spritesOwner = Optional.empty();
  }

  <G extends Game> Screen alone(ScreenContext context, Cartridge<G> game, Destination.Play play) {
    return alone(context, game, play, new Round<>(game.rules(), specOf(game, play)));
  }

  /** Sets the round up on another thread, since a game may lay out a whole world for it. */
  <G extends Game> CompletableFuture<Supplier<Screen>> prepareAlone(
      ScreenContext context, Cartridge<G> game, Destination.Play play) {
    RoundSpec spec = specOf(game, play);
    return CompletableFuture.supplyAsync(() -> new Round<>(game.rules(), spec))
        .thenApply(round -> () -> alone(context, game, play, round));
  }

  private RoundSpec specOf(Cartridge<?> game, Destination.Play play) {
    long seed =
        play.contest()
            .map(contest -> contest.challenge().seed())
            .or(() -> play.ghost().map(ghost -> ghost.replay().spec().seed()))
            .orElseGet(() -> play.mode().isCourse() ? Course.SEED : arcade.seeds().getAsLong());
    return RoundSpec.of(game.rules(), play.mode(), seed, controls.access().assists());
  }

  private <G extends Game> Screen alone(
      ScreenContext context, Cartridge<G> game, Destination.Play play, Round<G> round) {
    InputSource keys =
        new PlayerInput(arcade.keyboard(), controls, game, play.mode(), Optional.empty());
    OutcomeHandler outcome = new KeepScore(context, play, player, keeper, limits, arcade.clock());
    Presentation shown = presentation(game, controls.access().sight());
    Texts texts = game.texts(context.texts());
    Playfield<G> field =
        play.ghost().isEmpty()
            ? Playfield.of(game, round, keys, shown, texts)
            : new RaceField<>(game, round, play.ghost().get(), keys, shown, texts);
    return new PlayController<>(context, game, field, keys, outcome, shown);
  }

  Screen demo(ScreenContext context, Destination.Demo demo) {
    Cartridge<?> game = demo.game();
    return oneField(
        context,
        game,
        RoundSpec.of(game.rules(), demo.mode(), demo.seed(), Assists.NONE),
        new BotInput(game.controls(demo.mode())),
        new NextDemo(context.navigation(), demo),
        presentation(game, controls.access().sight()));
  }

  /** The bot takes over when it ends. */
  Screen bestRound(ScreenContext context, Cartridge<?> game, RecordedRound best) {
    RoundSpec spec = best.replay().spec();
    return oneField(
        context,
        game,
        spec,
        new ReplayInput(best, WatchController.controlsOf(game, spec)),
        new NextDemo(
            context.navigation(),
            new Destination.Demo(game, game.rules().modes().get(0), spec.seed())),
        presentation(game, controls.access().sight()));
  }

  <G extends Game> Screen pair(ScreenContext context, Cartridge<G> game, Pairing pairing) {
    long seed = arcade.seeds().getAsLong();
    PairInput keys = new PairInput(arcade.keyboard(), controls, pairing);
    OutcomeHandler outcome = new KeepPairScores(context, pairing, arcade.session(), keeper, limits);
    Sight sight = controls.access().sight();
    if (pairing.mode().isTogether()) {
      return oneField(
          context, game, pairing.specs(seed).get(0), keys, outcome, presentation(game, sight));
    }
    Presentation shown =
        presentation(
            game, new Sight(sight.highContrast(), TEXT_SIZE_IN_DUELS, sight.reducedMotion()));
    Playfield<G> duel =
        new DuelField<>(game, pairing, seed, keys, shown, game.texts(context.texts()));
    return new PlayController<>(context, game, duel, keys, outcome, shown);
  }

  Screen cupTurn(ScreenContext context, PartyCup cup) {
    PartyCup.Heat heat = cup.heat();
    return oneField(
        context,
        heat.game(),
        RoundSpec.of(heat.game().rules(), heat.mode(), heat.seed(), controls.access().assists()),
        new PlayerInput(arcade.keyboard(), controls, heat.game(), heat.mode(), cup.next()),
        new KeepCupTurn(context.navigation(), cup, arcade.session(), keeper, limits),
        presentation(heat.game(), controls.access().sight()));
  }

  Screen tournamentTry(ScreenContext context, Destination.Try attempt) {
    Cartridge<?> game = attempt.game();
    return oneField(
        context,
        game,
        attempt.spec(),
        new PlayerInput(arcade.keyboard(), controls, game, attempt.spec().mode(), Optional.empty()),
        new KeepTry(
            context.navigation(),
            attempt,
            arcade.games().contests(),
            arcade.session(),
            keeper,
            limits),
        presentation(game, controls.access().sight()));
  }

  Screen trial(ScreenContext context, Destination.Trial trial) {
    Cartridge<?> game = trial.game();
    Mode mode = game.rules().modeOf(trial.bench().course());
    return oneField(
        context,
        game,
        RoundSpec.of(game.rules(), mode, Course.SEED, controls.access().assists()),
        new PlayerInput(arcade.keyboard(), controls, game, mode, Optional.empty()),
        new KeepTrial(context.navigation(), trial, EditorKey.TRY.key()),
        presentation(game, controls.access().sight()));
  }

  /** It has sprites of its own, since it may lie over a round of another size. */
  Screen watch(
      ScreenContext context,
      Cartridge<?> game,
      Replay replay,
      String heading,
      Optional<Destination> afterwards) {
    Presentation shown =
        new Presentation(
            new Sprites(controls.access().sight()),
            arcade.games().lookOf(game),
            Skin.STANDARD,
            controls,
            arcade.school().browser());
    return new WatchController<>(context, game, replay, heading, shown, afterwards);
  }

  private static <G extends Game> Screen oneField(
      ScreenContext context,
      Cartridge<G> game,
      RoundSpec spec,
      InputSource source,
      OutcomeHandler outcome,
      Presentation shown) {
    Playfield<G> field =
        Playfield.of(
            game, new Round<>(game.rules(), spec), source, shown, game.texts(context.texts()));
    return new PlayController<>(context, game, field, source, outcome, shown);
  }

  private Presentation presentation(Cartridge<?> game, Sight sight) {
    if (!sprites.sight().equals(sight) || !spritesOwner.equals(Optional.of(game))) {
      sprites = new Sprites(sight);
      spritesOwner = Optional.of(game);
    }
    sprites.dropPlans();
    return new Presentation(
        sprites,
        arcade.games().lookOf(game),
        player.skinOf(game),
        controls,
        arcade.school().browser());
  }
}
