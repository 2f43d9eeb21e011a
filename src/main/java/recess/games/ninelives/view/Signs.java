package recess.games.ninelives.view;

import javafx.scene.canvas.GraphicsContext;
import recess.engine.Ids;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.Move;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.rules.Quest;
import recess.games.ninelives.rules.Spot;
import recess.games.ninelives.view.scene.Colours;
import recess.games.ninelives.view.scene.Rgb;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.paint.Palette;
import recess.paint.Typeface;
import recess.play.KeyPrompt;
import recess.play.ViewContext;
import recess.text.Texts;

/** The words over the forest: the task, the prompt for a press, and the count while frozen. */
final class Signs {
  private static final double MARGIN = 14;

  /** In the forest's units: over the cat's ears and over every flower. */
  private static final double PROMPT_HEIGHT = 2.4;

  /** The level's number in a badge, and what to do now. */
  private record TaskSign(String number, String task) implements Art {
    private static final double TEXT_SIZE = 20;
    private static final double HEIGHT = 44;

    @Override
    public double width() {
      return 1.5 * HEIGHT + Typeface.width(task, TEXT_SIZE);
    }

    @Override
    public double height() {
      return HEIGHT;
    }

    @Override
    public void paint(GraphicsContext g) {
      double middle = HEIGHT / 2;
      Brush.rounded(g, 0, 0, width(), HEIGHT, middle, Brush.faded(Palette.INK, 0.8));
      Brush.disc(g, middle, middle, middle - 6, Rgb.toColor(Colours.ACCENT, 1));
      Brush.label(g, number, middle, middle, TEXT_SIZE, Palette.INK);
      Brush.label(g, task, (width() + 0.6 * HEIGHT) / 2, middle, TEXT_SIZE, Palette.PAPER);
    }
  }

  private final NineLives game;
  private final Texts texts;
  private final String key;

  Signs(NineLives game, ViewContext context) {
    this.game = game;
    texts = context.texts();
    key = context.keyName(Move.PICK_UP);
  }

  void paint(Painter painter, Camera camera, double blend) {
    if (!game.isInInterlude()) {
      painter.place(new TaskSign(texts.number(game.level().number()), task()), MARGIN, MARGIN);
    }
    Spot cat = game.cat().spot(blend);
    game.prompt()
        .ifPresent(
            prompt -> {
              Art sign = new KeyPrompt(key, texts.get("prompt." + Ids.of(prompt.kind().name())));
              // Above the further of the two, so that it covers neither.
              Spot over = new Spot(prompt.spot().x(), Math.min(prompt.spot().z(), cat.z()));
              paintAbove(over, sign, painter, camera);
            });
    if (game.cat().isFrozen()) {
      String left = texts.get("frozen", (int) Math.ceil(game.cat().frozenSecondsLeft()));
      paintAbove(cat, new Lettering(left, 30, Rgb.toColor(Colours.ICE, 1)), painter, camera);
    }
  }

  private String task() {
    Quest quest = game.quest();
    boolean allFound = quest.found() == quest.total() && game.level() != Level.LIVING;
    return texts.get((allFound ? "task.return." : "task.") + game.level().number());
  }

  private static void paintAbove(Spot spot, Art sign, Painter painter, Camera camera) {
    painter.centre(
        sign,
        camera.screenX(spot.x(), PROMPT_HEIGHT, spot.z()),
        camera.screenY(PROMPT_HEIGHT, spot.z()) - sign.height() / 2 - 6);
  }
}
