package recess.games.ninelives.view;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import recess.games.ninelives.view.scene.Detail;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.graphics.art.Quality;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** One of the two ways to put a frame on the screen. */
public interface Renderer {
  /** The SubScene where JavaFX can draw 3D, and the Canvas everywhere else. */
  static Renderer forThisMachine() {
    return Platform.isSupported(ConditionalFeature.SCENE3D)
        ? new SubSceneRenderer()
        : new CanvasRenderer();
  }

  /** The whole field: the forest, with that surface on top. */
  Node beneath(Surface surface);

  /** How much decoration the next frame should have. */
  default Detail detailFor(Quality quality) {
    return quality == Quality.LOWEST ? Detail.PLAIN : Detail.FULL;
  }

  /** Called first whenever the surface is painted. */
  void draw(ForestFrame frame, Painter painter);
}
