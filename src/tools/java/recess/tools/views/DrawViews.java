package recess.tools.views;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import recess.engine.Field;
import recess.engine.Mode;
import recess.engine.bots.Skill;
import recess.games.ninelives.NineLivesCartridge;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.rules.terrain.Spot;
import recess.games.ninelives.view.CanvasRenderer;
import recess.games.ninelives.view.Renderer;
import recess.games.ninelives.view.SubSceneRenderer;

/**
 * Photographs the same moment of each level of the story in both views, into the folder that is
 * named, and fails unless they show the same forest. The tests check what the Canvas shows, so this
 * checks the SubScene. With {@code tour} after the folder, it adds the homecoming, each chapter and
 * a race.
 */
public final class DrawViews {
  private static final long SEED = 3;
  private static final int FINDS = 6;
  private static final int CHAPTER_FINDS = 2;
  private static final double HOMECOMING = 0.7;
  private static final double RACE_SECONDS = 2;
  private static final int FRAMES = 40;
  private static final int SHOWN_FRAMES = 2;
  private static final double SLOW_FRAME_SECONDS = 0.1;
  private static final int FRAMES_UNTIL_PLAIN = 100;
  private static final double CAT_BACK = 0.7;

  /** Smaller than the cat, so that a missing cat or heart fails. */
  private static final int SQUARE = 32;

  /** Of 255, as the mean over a square. Only haze and edges may differ. */
  private static final double LARGEST_DIFFERENCE = 32;

  private DrawViews() {}

  public static void main(String[] arguments) {
    Path folder = Path.of(arguments.length > 0 ? arguments[0] : "target/views");
    boolean withTour = arguments.length > 1 && arguments[1].equals("tour");
    SteppedWindow.exitAfter(() -> drawAll(folder, withTour));
  }

  private static boolean drawAll(Path folder, boolean withTour) throws IOException {
    Files.createDirectories(folder);
    SteppedWindow window = new SteppedWindow(Field.WIDTH, Field.HEIGHT);
    SteppedWindow.require3d();
    Map<String, BufferedImage> canvas = photographs(window, CanvasRenderer::new, withTour);
    // As the game would choose, which must be the SubScene here.
    Map<String, BufferedImage> subScene = photographs(window, DrawViews::chosenSubScene, withTour);
    boolean alike = true;
    for (String name : canvas.keySet()) {
      ImageIO.write(canvas.get(name), "png", folder.resolve(name + "-canvas.png").toFile());
      ImageIO.write(subScene.get(name), "png", folder.resolve(name + "-subscene.png").toFile());
      double difference = largestDifference(canvas.get(name), subScene.get(name));
      System.out.printf(
          Locale.ROOT,
          "%s: the views differ by up to %.0f of 255, and %.0f is allowed%n",
          name,
          difference,
          LARGEST_DIFFERENCE);
      alike &= difference <= LARGEST_DIFFERENCE;
    }
    boolean plainIsDrawn = showsTheCatWhenPlain(window, folder);
    return alike && plainIsDrawn;
  }

  /** On a slow machine the forest moves into another SubScene, which must show it too. */
  private static boolean showsTheCatWhenPlain(SteppedWindow window, Path folder)
      throws IOException {
    ExpertRound round = window.open(SubSceneRenderer::new, NineLives.STORY, SEED);
    SteppedWindow.run(() -> round.skipTo(Level.LIVING, FINDS));
    window.frames(FRAMES_UNTIL_PLAIN, seconds -> round.playTimedFrame(SLOW_FRAME_SECONDS));
    Image picture = window.photograph();
    ImageIO.write(copyOf(picture), "png", folder.resolve("plain.png").toFile());
    Camera camera = round.game().camera(1);
    Spot cat = round.game().cat().spot();
    Color fur =
        picture
            .getPixelReader()
            .getColor(
                (int) camera.screenX(cat.x(), CAT_BACK, cat.z()),
                (int) camera.screenY(CAT_BACK, cat.z()));
    boolean ginger = fur.getHue() < 45 && fur.getSaturation() > 0.6;
    System.out.println("plain detail: the cat is " + (ginger ? "there" : "missing"));
    return ginger;
  }

  private static Renderer chosenSubScene() {
    if (Renderer.forThisMachine() instanceof SubSceneRenderer renderer) {
      return renderer;
    }
    throw new IllegalStateException("JavaFX has 3D here, but the game did not pick the SubScene");
  }

  private static Map<String, BufferedImage> photographs(
      SteppedWindow window, Supplier<Renderer> renderer, boolean withTour) {
    Map<String, BufferedImage> pictures = new LinkedHashMap<>();
    ExpertRound story = window.open(renderer, NineLives.STORY, SEED);
    for (Level level : Level.values()) {
      SteppedWindow.run(() -> story.skipTo(level, FINDS));
      pictures.put("level-" + level.number(), photograph(window, story));
    }
    if (!withTour) {
      return pictures;
    }
    SteppedWindow.run(() -> story.skipUntil(game -> game.interludeShare(1) > HOMECOMING));
    pictures.put("homecoming", photograph(window, story));
    for (Mode mode : new NineLivesCartridge().rules().modesAndStages()) {
      if (mode.isTour()) {
        ExpertRound chapter = window.open(renderer, mode, SEED);
        SteppedWindow.run(() -> chapter.skipUntil(game -> game.found() >= CHAPTER_FINDS));
        pictures.put("chapter-" + mode.stage(), photograph(window, chapter));
      }
    }
    Mode party = new NineLivesCartridge().rules().withFriends().party();
    ExpertRound race =
        window.open(() -> new ExpertRound(renderer.get(), party, SEED, Optional.of(Skill.CASUAL)));
    SteppedWindow.run(() -> race.skipUntil(game -> game.seconds() >= RACE_SECONDS));
    pictures.put("race", photograph(window, race));
    return pictures;
  }

  private static BufferedImage photograph(SteppedWindow window, ExpertRound round) {
    // Told that it is quick, the SubScene keeps all its detail.
    // Only the last frames are shown, since each takes software 3D about a second.
    SteppedWindow.run(
        () -> IntStream.range(SHOWN_FRAMES, FRAMES).forEach(frame -> round.playFrame(1.0 / 60)));
    window.frames(SHOWN_FRAMES, seconds -> round.playFrame(1.0 / 60));
    return copyOf(window.photograph());
  }

  static BufferedImage copyOf(Image image) {
    BufferedImage copy =
        new BufferedImage(
            (int) image.getWidth(), (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < copy.getHeight(); y++) {
      for (int x = 0; x < copy.getWidth(); x++) {
        copy.setRGB(x, y, image.getPixelReader().getArgb(x, y));
      }
    }
    return copy;
  }

  private static double largestDifference(BufferedImage one, BufferedImage other) {
    double largest = 0;
    for (int top = 0; top + SQUARE <= one.getHeight(); top += SQUARE / 2) {
      for (int left = 0; left + SQUARE <= one.getWidth(); left += SQUARE / 2) {
        int[] these = one.getRGB(left, top, SQUARE, SQUARE, null, 0, SQUARE);
        int[] those = other.getRGB(left, top, SQUARE, SQUARE, null, 0, SQUARE);
        double sum = 0;
        for (int i = 0; i < these.length; i++) {
          for (int shift = 0; shift <= 16; shift += 8) {
            sum += Math.abs(((these[i] >> shift) & 0xFF) - ((those[i] >> shift) & 0xFF));
          }
        }
        largest = Math.max(largest, sum / (3 * these.length));
      }
    }
    return largest;
  }
}
