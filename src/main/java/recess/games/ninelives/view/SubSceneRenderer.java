package recess.games.ninelives.view;

import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;
import recess.engine.Field;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.GroundLayer;
import recess.games.ninelives.art.Rgb;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.view.scene.Daytime;
import recess.games.ninelives.view.scene.Detail;
import recess.games.ninelives.view.scene.ForestFrame;
import recess.games.ninelives.view.scene.Haze;
import recess.graphics.art.Palette;
import recess.graphics.art.Quality;
import recess.graphics.mesh.Point3;
import recess.graphics.surface.Painter;
import recess.graphics.surface.Surface;

/** For machines with 3D: a SubScene with a perspective camera, lights and materials. */
public final class SubSceneRenderer implements Renderer {
  private static final double FURTHEST_DEPTH = 60;

  /** At dawn the haze changes by steps, since each makes the actors' materials anew. */
  private static final double DAWN_STEPS = 12;

  private final GroundNodes ground = new GroundNodes();
  private final GroundHaze groundHaze = new GroundHaze();
  private final GlowNodes pools = new GlowNodes(90);
  private final ActorNodes actors = new ActorNodes();
  private final GlowNodes lights = new GlowNodes(Camera.PITCH_DEGREES);
  private final AmbientLight skylight = new AmbientLight();
  private final DirectionalLight sunlight = lightFrom(Daytime.SUN);
  private final DirectionalLight backlight = lightFrom(Daytime.BACKLIGHT);
  private final Translate eye = new Translate();
  private final Rotate down = new Rotate(-Camera.PITCH_DEGREES, Rotate.X_AXIS);

  private final Group world;
  private final Group layers = new Group();

  private final DoubleProperty scale = new SimpleDoubleProperty(1);

  private SubScene scene;
  private Detail detail = Detail.FULL;
  private @Nullable Daytime lit;

  public SubSceneRenderer() {
    // What is flat has its colours ready, and white light leaves them as they are.
    AmbientLight even = new AmbientLight(Color.WHITE);
    even.getScope().addAll(ground, groundHaze, pools, lights);
    groundHaze.getTransforms().addAll(eye, down);
    world = new Group(even, ground, groundHaze, pools, actors, lights);
    for (LightBase light : List.of(skylight, sunlight, backlight)) {
      light.getScope().add(actors);
      world.getChildren().add(light);
    }
    scene = mount(SceneAntialiasing.BALANCED);
  }

  /** The game's SubScene without its forest, which is also what the benchmark compares with. */
  public static SubScene newSubScene(Group root, SceneAntialiasing edges) {
    PerspectiveCamera camera = new PerspectiveCamera(true);
    camera.setFieldOfView(Camera.VERTICAL_VIEW_DEGREES);
    camera.setNearClip(Camera.NEAREST_DEPTH);
    camera.setFarClip(FURTHEST_DEPTH);
    SubScene scene = new SubScene(root, Field.WIDTH, Field.HEIGHT, true, edges);
    scene.setCamera(camera);
    scene.setFill(Palette.INK);
    return scene;
  }

  @Override
  public Node beneath(Surface surface) {
    StackPane field = new StackPane(layers, surface);
    field.setMinSize(0, 0);
    field.layoutBoundsProperty().addListener((bounds, before, room) -> fitInto(room));
    return field;
  }

  @Override
  public Detail detailFor(Quality quality) {
    SceneAntialiasing edges =
        quality == Quality.FULL ? SceneAntialiasing.BALANCED : SceneAntialiasing.DISABLED;
    if (!scene.getAntiAliasing().equals(edges)) {
      // Smoothing cannot be switched, so the forest moves into another SubScene.
      scene.setRoot(new Group());
      scene = mount(edges);
      lit = null;
    }
    Detail wanted = Renderer.super.detailFor(quality);
    if (wanted != detail) {
      detail = wanted;
      lit = null;
    }
    return detail;
  }

  @Override
  public void draw(ForestFrame frame, Painter painter) {
    eye.setX(frame.camera().eye().x());
    eye.setY(-Camera.EYE_HEIGHT);
    eye.setZ(-frame.camera().eye().z());
    if (!frame.daytime().equals(lit)) {
      light(frame.daytime());
    }

    ground.show(frame.ground(), frame.daytime());
    pools.show(frame.pools());
    actors.show(frame.actors(), frame.camera());
    lights.show(frame.lights());
  }

  /** Puts the world into a new SubScene, in place of the old one . */
  private SubScene mount(SceneAntialiasing edges) {
    SubScene mounted = newSubScene(world, edges);
    mounted.getCamera().getTransforms().addAll(eye, down);
    mounted.widthProperty().bind(scale.multiply(Field.WIDTH));
    mounted.heightProperty().bind(scale.multiply(Field.HEIGHT));
    layers.getChildren().setAll(mounted);
    return mounted;
  }

  private void fitInto(Bounds room) {
    scale.set(Math.min(room.getWidth() / Field.WIDTH, room.getHeight() / Field.HEIGHT));
  }

  private void light(Daytime daytime) {
    lit = daytime;
    skylight.setColor(Rgb.toColor(daytime.pick(ForestColours.SKYLIGHT), 1));
    sunlight.setColor(Rgb.toColor(daytime.pick(ForestColours.SUNLIGHT), 1));
    backlight.setColor(Rgb.toColor(daytime.pick(ForestColours.BACKLIGHT), 1));
    scene.setFill(Rgb.toColor(daytime.pick(ForestColours.of(GroundLayer.GRASS)), 1));
    double dawn = Math.rint(daytime.share() * DAWN_STEPS) / DAWN_STEPS;
    Haze haze =
        detail == Detail.PLAIN
            ? Haze.CLEAR
            : Haze.of(new Daytime(daytime.from(), daytime.to(), dawn, daytime.stark()));
    groundHaze.show(haze);
    actors.seeThrough(haze);
  }

  private static DirectionalLight lightFrom(Point3 source) {
    DirectionalLight light = new DirectionalLight();
    light.setDirection(new Point3D(-source.x(), source.y(), source.z()));
    return light;
  }
}
