package recess.tools.views;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import recess.app.Catalog;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Tick;
import recess.engine.replay.Replay;
import recess.engine.replay.ReplayedRound;
import recess.game.Cartridge;
import recess.game.GameView;
import recess.game.RunningRound;
import recess.game.Skin;
import recess.game.ViewContext;
import recess.graphics.art.Sprites;
import recess.player.Sight;
import recess.replays.ReplayFile;
import recess.storage.BadDataException;
import recess.text.Texts;

/** Makes the README's animation from sample replays. ImageMagick joins the frames. */
public final class MakeAnimation {

  /** A few seconds of the casual bot's round on a stage. */
  private record Clip(String game, int stage, double fromSeconds) {}

  private static final List<Clip> CLIPS =
      List.of(
          new Clip("breakout", 19, 17.8),
          new Clip("coordinator", 10, 11.3),
          new Clip("block-catcher", 12, 20),
          new Clip("nine-lives", 2, 45),
          new Clip("coffee", 6, 18.4));

  private static final Path SAMPLES = Path.of("src/test/resources/replays");
  private static final Path FRAMES = Path.of("target/animation");
  private static final String ANIMATION = "docs/pictures/arcade.gif";
  private static final int FRAMES_A_CLIP = 36;
  private static final int HUNDREDTHS_A_FRAME = 6;

  /** Played and not shown, so that a view's opening banner has gone and its effects have begun. */
  private static final int FRAMES_BEFORE = 60;

  private MakeAnimation() {}

  public static void main(String[] arguments) {
    SteppedWindow.exitAfter(MakeAnimation::make);
  }

  private static boolean make() throws IOException, BadDataException, InterruptedException {
    Files.createDirectories(FRAMES);
    SteppedWindow window = new SteppedWindow(Field.WIDTH, Field.HEIGHT);
    List<String> command = new ArrayList<>(List.of("convert", "-delay", "" + HUNDREDTHS_A_FRAME));
    for (Clip clip : CLIPS) {
      Cartridge<?> game =
          Catalog.games().stream()
              .filter(any -> any.id().equals(clip.game()))
              .findFirst()
              .orElseThrow();
      // One palette for each clip, so that what stands still is stored once.
      command.add("(");
      command.addAll(film(window, game, clip));
      command.addAll(List.of("-resize", "60%", "+dither", "-colors", "255", "+map", ")"));
    }
    command.addAll(List.of("-layers", "OptimizeTransparency", ANIMATION));
    return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
  }

  private static <G extends Game> List<String> film(
      SteppedWindow window, Cartridge<G> game, Clip clip) throws IOException, BadDataException {
    Path file =
        SAMPLES.resolve(
            "%s/tour-rules-1/stage-%s-casual.replay".formatted(game.id(), clip.stage()));
    Replay replay = ReplayFile.read(file, List.of(game.rules())).replay();
    ReplayedRound<G> replayed = new ReplayedRound<>(game.rules(), replay);
    replayed.skip(
        Tick.fromSeconds(clip.fromSeconds() - FRAMES_BEFORE * HUNDREDTHS_A_FRAME / 100.0));
    ViewContext context =
        new ViewContext(
            game.texts(Texts.in(Locale.UK)),
            new Sprites(Sight.USUAL),
            game.looks().get(0),
            Skin.STANDARD,
            game.controls(replay.spec().mode()),
            action -> {});
    GameView view = SteppedWindow.get(() -> game.newView(replayed.round().game(), context));
    window.showWhenLoaded(view);
    RunningRound<G> running = new RunningRound<>(replayed.round(), replayed::nextInput, view);
    List<String> frames = new ArrayList<>();
    for (int frame = -FRAMES_BEFORE; frame < FRAMES_A_CLIP; frame++) {
      SteppedWindow.run(() -> running.playFrame(HUNDREDTHS_A_FRAME * 10_000_000L, cue -> {}));
      if (frame >= 0) {
        Path picture = FRAMES.resolve(game.id() + "-" + frame + ".png");
        ImageIO.write(DrawViews.copyOf(window.photograph()), "png", picture.toFile());
        frames.add(picture.toString());
      }
    }
    return frames;
  }
}
