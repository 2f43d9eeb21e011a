package recess.tools.packaging;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.PixelReader;
import javax.imageio.ImageIO;
import recess.paint.Sprites;
import recess.screens.Logo;

/** Draws the logo into the three files of {@code packaging/icons}. */
public final class MakeIcons {
  private static final int LINUX_SIZE = 256;

  private MakeIcons() {}

  public static void main(String[] arguments) throws IOException {
    System.setProperty("glass.platform", "Monocle");
    System.setProperty("monocle.platform", "Headless");
    System.setProperty("prism.order", "sw");
    Platform.startup(() -> {});
    try {
      Files.write(Target.LINUX.icon, png(LINUX_SIZE));
      Files.write(Target.WINDOWS.icon, IconFiles.ico(MakeIcons::png));
      Files.write(Target.MACOS.icon, IconFiles.icns(MakeIcons::png));
    } finally {
      Platform.exit();
    }
  }

  private static byte[] png(int size) {
    Logo logo = new Logo();
    PixelReader pixels =
        CompletableFuture.supplyAsync(
                () -> Sprites.render(logo, size / logo.width()), Platform::runLater)
            .join()
            .getPixelReader();
    BufferedImage picture = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        picture.setRGB(x, y, pixels.getArgb(x, y));
      }
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ImageIO.write(picture, "png", file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return file.toByteArray();
  }
}
