package recess.games.ninelives.view;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import recess.engine.Field;
import recess.engine.Ids;
import recess.game.KeyPrompt;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.Rgb;
import recess.games.ninelives.rules.Camera;
import recess.games.ninelives.rules.CatGame;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.rules.NineLivesSwitch;
import recess.games.ninelives.rules.NineLivesTuning;
import recess.games.ninelives.rules.Prompt;
import recess.games.ninelives.rules.SwitchTarget;
import recess.games.ninelives.rules.chapter.Chapter;
import recess.games.ninelives.rules.chapter.Hunt;
import recess.games.ninelives.rules.terrain.Spot;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.art.Sprites;
import recess.graphics.art.Typeface;
import recess.graphics.surface.Painter;
import recess.text.Texts;

/** The words over the forest: the task, the prompt for a press, and the count while frozen. */
record ForestSigns(CatGame game, Texts texts, String key, double textScale) {
  private static final double MARGIN = 14;

  /** For this long, the arcade names a chapter where the task would be. */
  private static final double BANNER_SECONDS = 3.2;

  /** In the forest's units: over the cat's ears and over every flower. */
  private static final double PROMPT_HEIGHT = 2.4;

  /** The level's or chapter's number in a badge, and what to do now. */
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
      Brush.disc(g, middle, middle, middle - 6, Rgb.toColor(ForestColours.ACCENT, 1));
      Brush.label(g, number, middle, middle, TEXT_SIZE, Palette.INK);
      Brush.label(g, task, (width() + 0.6 * HEIGHT) / 2, middle, TEXT_SIZE, Palette.PAPER);
    }
  }

  void plan(Sprites sprites) {
    if (game instanceof NineLives) {
      Stream.of(Level.values())
          .forEach(level -> sprites.plan(taskOf(level, false), taskOf(level, true)));
    } else {
      sprites.plan(taskNow(false), taskNow(true));
    }
    for (int left = 1; left <= NineLivesTuning.FREEZE_SECONDS; left++) {
      sprites.plan(frozenFor(left));
    }
    Stream.of(Prompt.Kind.values())
        .map(kind -> promptTo(Ids.of(kind.name())))
        .forEach(sprites::plan);
    if (game.switchScheme().isPresent()) {
      Stream.of(
              "go-home", "follow", "walk", "stop", "drop", "push", "dig", "feed", "slide", "change")
          .map(this::promptTo)
          .forEach(sprites::plan);
    }
  }

  void paint(Painter painter, Camera camera, double blend) {
    if (game.interludeShare(blend) > 0) {
      return;
    }
    Art task = taskNow(game.hasFoundAll());
    boolean underBanner =
        game instanceof Chapter && !(game instanceof Hunt) && game.seconds() < BANNER_SECONDS;
    if (!underBanner && !hidesWhatTheArrowShows(task, camera)) {
      painter.place(task, MARGIN, MARGIN);
    }
    Spot cat = game.cat().spot(blend);
    if (game.cat().isFrozen()) {
      paintAbove(cat, frozenFor((int) Math.ceil(game.cat().frozenSecondsLeft())), painter, camera);
    } else if (game.switchScheme().isPresent()) {
      // At the foot, as a prompt over each target in turn would hide the others.
      double foot = Field.HEIGHT - MARGIN;
      switchPrompt(game.switchScheme().get())
          .map(this::promptTo)
          .ifPresent(sign -> painter.centre(sign, Field.WIDTH / 2, foot - sign.height() / 2));
    } else if (game.prompt().isPresent()) {
      Prompt prompt = game.prompt().get();
      // Above the further of the two, so that it covers neither.
      Spot over = new Spot(prompt.spot().x(), Math.min(prompt.spot().z(), cat.z()));
      paintAbove(over, promptTo(Ids.of(prompt.kind().name())), painter, camera);
    }
  }

  private boolean hidesWhatTheArrowShows(Art task, Camera camera) {
    double height = NineLivesTuning.CAT_HEIGHT;
    return game.switchScheme().flatMap(NineLivesSwitch::arrow).stream()
        .flatMap(arrow -> arrow.targets().stream())
        .filter(SwitchTarget::isObject)
        .map(SwitchTarget::spot)
        .filter(spot -> camera.screenX(spot.x(), height, spot.z()) < MARGIN + task.width())
        .anyMatch(spot -> camera.screenY(height, spot.z()) < MARGIN + task.height());
  }

  private Optional<String> switchPrompt(NineLivesSwitch scheme) {
    return scheme.isWalking()
        ? Optional.of("stop")
        : scheme.arrow().map(arrow -> arrow.target().map(this::promptFor).orElse("walk"));
  }

  private String promptFor(SwitchTarget target) {
    return switch (target.kind()) {
      case THING -> "pick-up";
      case PATH -> "follow";
      case FIREFLIES -> "walk";
      case PLATE -> "put-down";
      case DROP, PUSH, DIG, FEED, SLIDE, CHANGE -> Ids.of(target.kind().name());
      case GOAL ->
          switch (game.goal().kind()) {
            case CAT_BODY -> "lay-down";
            case CAULDRON -> "brew";
            case HOUSE -> "go-home";
            default -> "hand-over";
          };
    };
  }

  private Art frozenFor(int seconds) {
    return new Lettering(texts.get("frozen", seconds), 30, Rgb.toColor(ForestColours.ICE, 1))
        .enlarged(textScale);
  }

  private Art promptTo(String id) {
    return new KeyPrompt(key, texts.get("prompt." + id)).enlarged(textScale);
  }

  private Art taskNow(boolean allFound) {
    if (game instanceof Hunt) {
      return new TaskSign("!", texts.get(allFound ? "task.return.ducklings" : "task.hunt"))
          .enlarged(textScale);
    }
    if (game instanceof Chapter chapter) {
      String task =
          (allFound ? "task.return." : "task.") + Ids.of(chapter.course().errand().name());
      String number = chapter.number() > 0 ? texts.number(chapter.number()) : "!";
      return new TaskSign(number, texts.get(task)).enlarged(textScale);
    }
    return taskOf(((NineLives) game).level(), allFound);
  }

  private Art taskOf(Level level, boolean allFound) {
    String task = allFound && level != Level.LIVING ? "task.return." : "task.";
    return new TaskSign(texts.number(level.number()), texts.get(task + level.number()))
        .enlarged(textScale);
  }

  private static void paintAbove(Spot spot, Art sign, Painter painter, Camera camera) {
    painter.centre(
        sign,
        camera.screenX(spot.x(), PROMPT_HEIGHT, spot.z()),
        camera.screenY(PROMPT_HEIGHT, spot.z()) - sign.height() / 2 - 6);
  }
}
