package recess.games.ninelives;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import recess.engine.Action;
import recess.engine.Details;
import recess.engine.Ids;
import recess.engine.Mode;
import recess.engine.Pointer;
import recess.engine.Result;
import recess.engine.TourStage;
import recess.game.Cartridge;
import recess.game.Figure;
import recess.game.GameView;
import recess.game.Medal;
import recess.game.RuleCard;
import recess.game.Skin;
import recess.game.ViewContext;
import recess.game.editor.CourseEditor;
import recess.games.ninelives.art.ForestColours;
import recess.games.ninelives.art.ModelCache;
import recess.games.ninelives.art.Rgb;
import recess.games.ninelives.editor.ForestEditor;
import recess.games.ninelives.rules.CatGame;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.Level;
import recess.games.ninelives.rules.NineLivesMove;
import recess.games.ninelives.rules.NineLivesTuning;
import recess.games.ninelives.rules.chapter.Chapter;
import recess.games.ninelives.rules.chapter.ChapterTally;
import recess.games.ninelives.rules.chapter.ChapterTuning;
import recess.games.ninelives.rules.chapter.Hunt;
import recess.games.ninelives.rules.course.ChapterCourse;
import recess.games.ninelives.view.ChapterPictures;
import recess.games.ninelives.view.NineLivesPictures;
import recess.games.ninelives.view.NineLivesView;
import recess.games.ninelives.view.Poster;
import recess.games.ninelives.view.Renderer;
import recess.graphics.art.Art;
import recess.input.Binding;
import recess.input.Control;
import recess.text.Texts;

/** 9Lives as the arcade sees it. */
public final class NineLivesCartridge extends Cartridge<CatGame> {
  private final ModelCache models = new ModelCache();
  private final NineLivesPictures pictures = new NineLivesPictures(models);

  private final ChapterPictures chapterPictures = new ChapterPictures(pictures);
  private final List<Medal> medals = NineLivesCollection.medals(chapterPictures);
  private final List<Skin> skins = NineLivesCollection.skins(chapterPictures);

  /** Kept, since art is drawn once only while it stays equal. */
  private final Map<String, Art> stagePictures = new HashMap<>();

  public NineLivesCartridge() {
    super(NineLivesRulebook.create(), Rgb.toColor(ForestColours.ACCENT, 1));
  }

  @Override
  public List<String> looks() {
    return Stream.of(ForestColours.Fur.values()).map(ForestColours.Fur::look).toList();
  }

  @Override
  public Art poster(String look) {
    return Poster.soonShown(models, ForestColours.Fur.of(look));
  }

  @Override
  public List<RuleCard> ruleCards(Mode mode) {
    if (mode.hasTourRules()) {
      return chapterPictures.ruleCards(NineLivesRulebook.courseOf(mode), mode.isTour());
    }
    if (mode.equals(Hunt.MODE)) {
      return chapterPictures.huntCards();
    }
    return List.of(
        new RuleCard("hearts", pictures.hearts()),
        new RuleCard("potion", pictures.potion()),
        new RuleCard("freeze", pictures.wrongFlowers()),
        new RuleCard("home", pictures.home()));
  }

  @Override
  public List<Control> controls(Mode mode) {
    return List.of(
        Control.of(
            "walk",
            Binding.of(NineLivesMove.LEFT, KeyCode.LEFT, KeyCode.KP_LEFT),
            Binding.of(NineLivesMove.UP, KeyCode.UP, KeyCode.KP_UP),
            Binding.of(NineLivesMove.DOWN, KeyCode.DOWN, KeyCode.KP_DOWN),
            Binding.of(NineLivesMove.RIGHT, KeyCode.RIGHT, KeyCode.KP_RIGHT)),
        Control.of("pick-up", Binding.of(NineLivesMove.PICK_UP, KeyCode.SPACE)),
        Control.of("drop", Binding.of(NineLivesMove.DROP, KeyCode.Q)));
  }

  @Override
  public Set<Action> follow(CatGame game, Pointer pointer) {
    return PointerKeys.following(pointer, game);
  }

  @Override
  public GameView newView(CatGame game, ViewContext context) {
    return new NineLivesView(game, Optional.empty(), context, models, Renderer.forThisMachine());
  }

  @Override
  public GameView newRaceView(CatGame game, CatGame ghost, ViewContext context) {
    return new NineLivesView(game, Optional.of(ghost), context, models, Renderer.forThisMachine());
  }

  @Override
  public String music(CatGame game) {
    // Not by the form of the moment, or every ring would start a tune anew.
    Form form = game instanceof Chapter chapter ? chapter.course().form() : game.form();
    return id() + "-" + (List.of(Form.values()).indexOf(form) + 1);
  }

  @Override
  public Art stagePicture(TourStage<?> stage) {
    return stagePictures.computeIfAbsent(
        stage.id(), id -> chapterPictures.stage((ChapterCourse) stage.course()));
  }

  @Override
  public Optional<CourseEditor<?>> editor() {
    return Optional.of(new ForestEditor(ChapterFormat.INSTANCE, chapterPictures));
  }

  @Override
  public List<Medal> medals() {
    return medals;
  }

  @Override
  public List<Skin> skins() {
    return skins;
  }

  @Override
  public String verdict(Result result, Texts texts) {
    Details details = result.details();
    if (isOfAHunt(result)) {
      return texts.get(
          "verdict.hunt",
          ChapterTally.Count.FINDS.in(result),
          ChapterTally.Count.DUCKLINGS.in(result));
    }
    if (result.isWon()) {
      int missed = NineLivesTuning.FISH - details.count("fish");
      return missed == 0 ? texts.get("verdict.every-fish") : texts.get("verdict.home", missed);
    }
    return details.count("timeRanOut") == 1
        ? texts.get("verdict.time-up." + (details.count("levelsPassed") + 1))
        : texts.get("verdict.ended");
  }

  @Override
  public List<Figure> breakdown(Mode mode, Result result, Texts texts) {
    if (mode.hasTourRules() || isOfAHunt(result)) {
      return chapterBreakdown(mode, result, texts);
    }
    Details details = result.details();
    Object[] counts = Stream.of("hearts", "potionFlowers", "fish").map(details::count).toArray();
    String finds = texts.get("score.finds", counts);
    String levels = texts.get("score.levels", details.count("levelsPassed"), Level.values().length);
    List<Figure> lines = new ArrayList<>();
    lines.add(new Figure(finds, texts.number(details.count("findPoints"))));
    lines.add(new Figure(levels, texts.number(details.count("levelPoints"))));
    if (details.count("timePoints") > 0) {
      lines.add(new Figure(texts.get("score.time"), texts.number(details.count("timePoints"))));
    }
    return lines;
  }

  @Override
  public String remark(Result result, Texts texts) {
    if (isOfAHunt(result)) {
      return texts.get("count.finds", ChapterTally.Count.FINDS.in(result));
    }
    return result.isWon()
        ? texts.get("remark.home")
        : texts.get("remark.level", result.details().count("levelsPassed") + 1);
  }

  @Override
  public Optional<Art> recap(CatGame game, Texts texts) {
    return game instanceof Chapter
        ? Optional.empty()
        : Optional.of(pictures.journey(game.resultIfAbandoned().details(), texts));
  }

  private static boolean isOfAHunt(Result result) {
    return result.details().toMap().containsKey(Hunt.HASTE_POINTS);
  }

  /** A chapter always names its secret, to say that there is one. */
  private static List<Figure> chapterBreakdown(Mode mode, Result result, Texts texts) {
    List<Figure> lines = new ArrayList<>();
    for (ChapterTally.Count count : ChapterTally.Count.values()) {
      long points = count.in(result) * (long) count.points();
      if (points > 0 || (mode.isTour() && count == ChapterTally.Count.SECRETS)) {
        lines.add(
            new Figure(
                texts.get("count." + Ids.of(count.name()), count.in(result)),
                texts.number(points)));
      }
    }
    if (isOfAHunt(result)) {
      int ledHome = ChapterTally.Count.DUCKLINGS.in(result);
      lines.add(
          new Figure(
              texts.get("count.haste"), texts.number(result.details().count(Hunt.HASTE_POINTS))));
      lines.add(
          new Figure(
              texts.get("count.led-home", ledHome),
              texts.number(ledHome * (long) ChapterTuning.LED_HOME_POINTS)));
    }
    return lines;
  }
}
