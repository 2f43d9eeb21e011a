package recess.graphics.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import recess.engine.Field;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Quality;
import recess.graphics.art.Spark;
import recess.graphics.art.Sprites;
import recess.player.Sight;
import recess.ui.Fx;

class SurfaceTest {
  @Test
  void highContrastSinksSceneryAndRimsActorsButLeavesSigns() {
    Art square = Art.of(20, 20, g -> Brush.rounded(g, 0, 0, 20, 20, 0, Color.RED));
    Sprites sprites = new Sprites(new Sight(true, Sight.USUAL_TEXT_SIZE, false));
    PixelReader sign = Fx.get(() -> sprites.of(square, 1).getPixelReader());
    PixelReader scenery = Fx.get(() -> sprites.of(square.as(Art.Role.SCENERY), 1).getPixelReader());
    PixelReader actor = Fx.get(() -> sprites.of(square.as(Art.Role.ACTOR), 1).getPixelReader());
    assertThat(sign.getColor(1, 10)).isEqualTo(Color.RED);
    assertThat(scenery.getColor(10, 10).getBrightness()).isLessThan(0.1);
    assertThat(List.of(actor.getColor(1, 10), actor.getColor(3, 10), actor.getColor(10, 10)))
        .containsExactly(Color.WHITE, Color.BLACK, Color.RED);
  }

  private static final Art GROUND =
      Art.of(
          Field.WIDTH,
          Field.HEIGHT,
          g ->
              Brush.rounded(
                  g, 0, 0, Field.WIDTH, Field.HEIGHT, 0, Brush.rightward(Color.RED, Color.BLUE)));
  private static final Art BALL = new Spark(Color.LIME, 90);

  private double ballX;

  @ParameterizedTest
  @CsvSource({"1024, 499", "1366, 666", "700, 900"})
  void tilesThatRepaintOnlyWhatChangedShowWhatOneFreshCanvasWould(int width, int height) {
    Fx.run(
        () -> {
          Surface tiled = surface(Surface.Grid.FINE, width, height);
          for (ballX = 0; ballX < 600; ballX += 77) {
            tiled.repaint();
            pixels(tiled);
          }
          tiled.repaint();
          assertThat(
                  Arrays.mismatch(
                      pixels(tiled), pixels(surface(Surface.Grid.WHOLE, width, height))))
              .isEqualTo(-1);
        });
  }

  @Test
  void aCachedLayerIsWorkedOutOnlyForANewStateOrSizeAndLooksAsIfDrawnAfresh() {
    List<Integer> workedOut = new ArrayList<>();
    CachedLayer<Integer> row =
        new CachedLayer<>(
            (painter, balls) -> {
              workedOut.add(balls);
              paintRow(painter, balls);
            });
    AtomicInteger balls = new AtomicInteger(9);
    Fx.run(
        () -> {
          Surface kept =
              surface(Surface.Grid.FINE, 1024, 499, painter -> row.paint(painter, balls.get()));
          kept.repaint();
          balls.set(4);
          kept.repaint();
          kept.repaint();
          Surface afresh = surface(Surface.Grid.WHOLE, 1024, 499, painter -> paintRow(painter, 4));
          assertThat(Arrays.mismatch(pixels(kept), pixels(afresh))).isEqualTo(-1);
          assertThat(workedOut).containsExactly(9, 4);
          surface(Surface.Grid.FINE, 640, 312, painter -> row.paint(painter, 4));
          assertThat(workedOut).containsExactly(9, 4, 4);
        });
  }

  @Test
  void columnsOfUnequalWidthShowTheSameField() {
    ballX = 130;
    Fx.run(
        () -> {
          int[] unequal = pixels(surface(new Surface.Grid(List.of(1, 8, 1), 1), 1366, 666));
          assertThat(Arrays.mismatch(unequal, pixels(surface(Surface.Grid.WHOLE, 1366, 666))))
              .isEqualTo(-1);
        });
  }

  @Test
  void anUnderlayShowsWhereNoSpriteCoversIt() {
    Fx.run(
        () -> {
          Image ground = Sprites.render(Art.box(Field.WIDTH, Field.HEIGHT, 0, Color.BLUE), 0.5);
          Art square = Art.box(40, 40, 0, Color.RED);
          Surface surface =
              new Surface(
                  new Sprites(Sight.USUAL),
                  Surface.Grid.FINE,
                  () -> {},
                  painter -> {
                    painter.place(square, 0, 0);
                    painter.underlay(ground);
                  });
          PixelReader shown = new Scene(surface, 640, 312).snapshot(null).getPixelReader();
          assertThat(
                  List.of(shown.getColor(10, 10), shown.getColor(30, 10), shown.getColor(639, 311)))
              .containsExactly(Color.RED, Color.BLUE, Color.BLUE);
        });
  }

  @Test
  void hugeSceneryIsKeptAtHalfTheResolutionAndStillFillsTheField() {
    Art scenery = Art.box(Field.WIDTH, Field.HEIGHT, 0, Color.LIME).as(Art.Role.SCENERY);
    Fx.run(
        () -> {
          Sprites sprites = new Sprites(Sight.USUAL);
          assertThat(sprites.of(scenery, 1.5).getWidth()).isEqualTo(1920);
          assertThat(sprites.of(scenery, 3).getWidth()).isEqualTo(1920);
          int[] shown =
              pixels(
                  surface(Surface.Grid.FINE, 3200, 1560, painter -> painter.place(scenery, 0, 0)));
          assertThat(Arrays.stream(shown).distinct()).containsExactly(0xff00ff00);
        });
  }

  @Test
  void aNewSizeBeginsAtFullQuality() {
    Fx.run(
        () -> {
          Sprites sprites = new Sprites(Sight.USUAL);
          sprites.of(BALL, 3);
          for (int frame = 0; frame < 200; frame++) {
            sprites.countFrame(50_000_000);
          }
          assertThat(sprites.quality()).isEqualTo(Quality.LOWEST);
          sprites.of(BALL, 1);
          assertThat(sprites.quality()).isEqualTo(Quality.FULL);
        });
  }

  private static void paintRow(Painter painter, int balls) {
    for (int ball = 1; ball <= balls; ball++) {
      painter.centre(BALL, 120.0 * ball, 50.0 * ball);
    }
  }

  @Test
  void theFieldKeepsItsShapeInATallWindow() {
    Fx.run(
        () -> {
          Bounds field =
              surface(Surface.Grid.FINE, 640, 900)
                  .getChildrenUnmodifiable()
                  .get(0)
                  .getBoundsInParent();
          assertThat(
                  new double[] {
                    field.getMinX(), field.getMinY(), field.getWidth(), field.getHeight()
                  })
              .containsExactly(new double[] {0, 294, 640, 312}, within(1e-6));
        });
  }

  @Test
  void equalArtIsRenderedOnceForEachScale() {
    Fx.run(
        () -> {
          Sprites sprites = new Sprites(Sight.USUAL);
          Image first = sprites.of(new Spark(Color.RED, 20), 1);
          assertThat(sprites.of(new Spark(Color.RED, 20), 1)).isSameAs(first);
          assertThat(sprites.of(new Spark(Color.RED, 20), 3).getWidth()).isEqualTo(60);
        });
  }

  private Surface surface(Surface.Grid grid, int width, int height) {
    return surface(grid, width, height, painter -> painter.centre(BALL, ballX, 300));
  }

  private static Surface surface(
      Surface.Grid grid, int width, int height, Consumer<Painter> onTheGround) {
    Surface surface =
        new Surface(
            new Sprites(Sight.USUAL),
            grid,
            () -> {},
            painter -> {
              painter.place(GROUND, 0, 0);
              onTheGround.accept(painter);
            });
    new Scene(surface, width, height).getRoot().layout();
    return surface;
  }

  private static int[] pixels(Surface surface) {
    Image image = surface.getScene().snapshot(null);
    return Fx.pixelsOf(image);
  }
}
