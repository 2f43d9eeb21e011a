package recess.games.breakout;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import recess.engine.Action;
import recess.engine.Details;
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
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.editor.WallEditor;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutCount;
import recess.games.breakout.rules.BreakoutMove;
import recess.games.breakout.rules.BreakoutTuning;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallLayout;
import recess.games.breakout.view.BreakoutPictures;
import recess.games.breakout.view.BreakoutView;
import recess.games.breakout.view.WallThumbnail;
import recess.graphics.art.Art;
import recess.input.Binding;
import recess.input.Control;
import recess.text.Texts;

/** Breakout as the arcade sees it. */
public final class BreakoutCartridge extends Cartridge<Breakout> {
  public BreakoutCartridge() {
    this(new LevelFiles());
  }

  BreakoutCartridge(Supplier<List<WallLayout>> levels) {
    super(BreakoutRulebook.create(levels), RoomColours.ACCENT);
  }

  @Override
  public Art poster(String look) {
    return BreakoutPictures.POSTER;
  }

  @Override
  public List<RuleCard> ruleCards(Mode mode) {
    if (mode.hasTourRules()) {
      return BreakoutRuleCards.of(BreakoutRulebook.wallOf(mode).layout(), mode.isTour());
    }
    if (mode.isTogether()) {
      return BreakoutRuleCards.TOGETHER;
    }
    return Breakout.hasWaves(mode) ? BreakoutRuleCards.ENDLESS : BreakoutRuleCards.CLASSIC;
  }

  @Override
  public List<Control> controls(Mode mode) {
    return Stream.of(
            Control.of(
                "move",
                Binding.of(BreakoutMove.LEFT, KeyCode.LEFT, KeyCode.KP_LEFT),
                Binding.of(BreakoutMove.RIGHT, KeyCode.RIGHT, KeyCode.KP_RIGHT)),
            Control.of("serve", Binding.of(BreakoutMove.SERVE, KeyCode.SPACE)),
            Control.of("life", Binding.of(BreakoutMove.ADD_LIFE, KeyCode.L)),
            // A French keyboard's digit row types these characters unless Shift is down.
            Control.of(
                "jump",
                Binding.of(BreakoutMove.LEVEL_1, KeyCode.DIGIT1, KeyCode.NUMPAD1).orTyping("1&"),
                Binding.of(BreakoutMove.LEVEL_2, KeyCode.DIGIT2, KeyCode.NUMPAD2).orTyping("2é"),
                Binding.of(BreakoutMove.LEVEL_3, KeyCode.DIGIT3, KeyCode.NUMPAD3).orTyping("3\""),
                Binding.of(BreakoutMove.LEVEL_4, KeyCode.DIGIT4, KeyCode.NUMPAD4).orTyping("4'")),
            Control.of("skip", Binding.of(BreakoutMove.SKIP_LEVEL, KeyCode.Q)),
            Control.of("slow", Binding.of(BreakoutMove.SLOW_BALL, KeyCode.S)),
            Control.of("lengthen", Binding.of(BreakoutMove.LENGTHEN_PADDLE, KeyCode.E)))
        .filter(control -> control.bindings().get(0).action().belongsTo(mode))
        .toList();
  }

  @Override
  public Set<Action> follow(Breakout game, Pointer pointer) {
    return pointer.lead(
        game.player().paddle().x(),
        BreakoutTuning.POINTER_SLACK,
        BreakoutMove.LEFT,
        BreakoutMove.RIGHT);
  }

  @Override
  public GameView newView(Breakout game, ViewContext context) {
    return new BreakoutView(game, Optional.empty(), context);
  }

  @Override
  public GameView newRaceView(Breakout game, Breakout ghost, ViewContext context) {
    return new BreakoutView(game, Optional.of(ghost), context);
  }

  @Override
  public double duelWidth() {
    return BreakoutView.DUEL_WIDTH;
  }

  @Override
  public String verdict(Result result, Texts texts) {
    if (result.isWon()) {
      return texts.get("verdict.free", texts.clock(result.seconds()));
    }
    return result.details().count("livesLeft") > 0
        ? texts.get("verdict.ended")
        : texts.get("verdict.stopped", result.details().count("level"), BreakoutTuning.LEVELS);
  }

  @Override
  public List<Figure> breakdown(Mode mode, Result result, Texts texts) {
    Details details = result.details();
    Figure blocks =
        line(
            texts.get("points.blocks", BreakoutCount.POWER_HITS.in(result)),
            BreakoutCount.BLOCK_POINTS.in(result),
            texts);
    Figure rubble = line(texts.get("bonus.rubble"), details.count("rubblePoints"), texts);
    Figure time = line(texts.get("bonus.time"), details.count("timeBonus"), texts);
    if (!mode.hasTourRules() && !Breakout.hasWaves(mode)) {
      return List.of(
          blocks, rubble, line(texts.get("bonus.level"), details.count("levelBonus"), texts), time);
    }
    return List.of(
        blocks,
        line(
            mode.isTogether()
                ? texts.get("points.passes", BreakoutCount.PASSES.in(result))
                : texts.get("points.tricks"),
            BreakoutCount.TRICK_POINTS.in(result),
            texts),
        rubble,
        line(texts.get("bonus.through"), details.count("levelBonus"), texts),
        time,
        line(
            texts.get(mode.hasTourRules() ? "bonus.lives" : "bonus.clean"),
            details.count("careBonus"),
            texts));
  }

  private static Figure line(String label, int points, Texts texts) {
    return new Figure(label, texts.number(points));
  }

  @Override
  public String remark(Result result, Texts texts) {
    return result.isWon()
        ? texts.get("remark.free")
        : texts.get("remark.level", result.details().count("level"));
  }

  @Override
  public Optional<Art> recap(Breakout game, Texts texts) {
    return game.isClassic() ? Optional.of(BreakoutPictures.journey(game)) : Optional.empty();
  }

  @Override
  public Art stagePicture(TourStage<?> stage) {
    return new WallThumbnail((WallCourse) stage.course());
  }

  @Override
  public Optional<CourseEditor<?>> editor() {
    return Optional.of(new WallEditor(WallFormat.INSTANCE));
  }

  @Override
  public List<Medal> medals() {
    return BreakoutCollection.MEDALS;
  }

  @Override
  public List<Skin> skins() {
    return BreakoutCollection.SKINS;
  }
}
