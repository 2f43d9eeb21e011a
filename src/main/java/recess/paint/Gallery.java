package recess.paint;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.image.Image;

/** Keeps the pictures that a window's screens have shown lately, so that going back is quick. */
final class Gallery {
  /** In screenfuls of pixels. */
  private static final double BUDGET = 1.5;

  private final Map<Object, Image> oldestFirst = new LinkedHashMap<>(32, 0.75f, true);
  private final Scene scene;

  private Gallery(Scene scene) {
    this.scene = scene;
  }

  static Gallery of(Scene scene) {
    return (Gallery)
        scene.getProperties().computeIfAbsent(Gallery.class, key -> new Gallery(scene));
  }

  Image picture(Object name, Supplier<Image> drawing) {
    Image image = oldestFirst.get(name);
    if (image == null) {
      image = drawing.get();
      oldestFirst.put(name, image);
      double most = BUDGET * scene.getWidth() * scene.getHeight();
      while (oldestFirst.values().stream()
              .mapToDouble(kept -> kept.getWidth() * kept.getHeight())
              .sum()
          > most) {
        oldestFirst.remove(oldestFirst.keySet().iterator().next());
      }
    }
    return image;
  }
}
