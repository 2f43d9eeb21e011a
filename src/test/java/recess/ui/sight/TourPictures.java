package recess.ui.sight;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.image.Image;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import recess.player.Access;
import recess.player.Option;
import recess.ui.Fx;

/** Photographs every screen, and prints what the checks of sight find on it. */
public final class TourPictures {
  private TourPictures() {}

  /** Takes a folder, a size such as {@code 1024x768}, and tours such as {@code de-150-contrast}. */
  public static void main(String[] arguments) throws IOException {
    String[] sides = arguments[1].split("x", -1);
    Dimension2D size = new Dimension2D(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    for (String tour : Arrays.asList(arguments).subList(2, arguments.length)) {
      Path folder = Files.createDirectories(Path.of(arguments[0], tour));
      ScreenTour.walk(
          Files.createTempDirectory("recess"),
          size,
          accessFor(tour),
          stop -> {
            if (!stop.isVariant()) {
              write(photograph(stop.open().stage), folder.resolve(stop.name() + ".png"));
            }
            // Afterwards, since this moves the focus and scrolls.
            Inspector.faultsAt(stop).forEach(fault -> System.out.println(tour + " " + fault));
          });
    }
  }

  static Access accessFor(String tour) {
    List<String> parts = List.of(tour.split("-", -1));
    return Access.USUAL
        .withLanguage(parts.get(0))
        .with(Option.TEXT_SIZE, Integer.parseInt(parts.get(1)))
        // Or a result would be looked at before its stars have dropped in.
        .with(Option.REDUCED_MOTION, true)
        .with(Option.HIGH_CONTRAST, parts.contains("contrast"));
  }

  private static BufferedImage photograph(Window window) {
    Image shot = window.getScene().snapshot(null);
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, Fx.pixelsOf(shot), 0, width);
    return picture;
  }

  private static void write(BufferedImage picture, Path file) {
    try {
      ImageIO.write(picture, "png", file.toFile());
    } catch (IOException trouble) {
      throw new UncheckedIOException(trouble);
    }
  }
}
