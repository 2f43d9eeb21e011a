package recess.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.paint.Color;
import recess.courses.CourseFormat;
import recess.engine.Action;
import recess.engine.Assists;
import recess.engine.Field;
import recess.engine.Game;
import recess.engine.Mode;
import recess.engine.Pointer;
import recess.engine.Result;
import recess.engine.Rulebook;
import recess.engine.TourStage;
import recess.game.editor.CourseEditor;
import recess.graphics.art.Art;
import recess.input.Control;
import recess.input.MovableKey;
import recess.text.Texts;

/**
 * All that the arcade needs to know about one game. Its words are in {@code messages_xx.properties}
 * in the implementing class's package; docs/architecture.md lists the keys.
 *
 * <p>It is never asked about a duel or a party round, but about their {@link Rulebook#basisOf
 * basis}. Where two play together, {@link #controls} are those that each of them has.
 *
 * <p>Commands use cartridges without a display, so making one must not draw or load a font.
 */
public abstract class Cartridge<G extends Game> {
  /** The size of a poster, in field units. */
  public static final double POSTER_WIDTH = 300;

  public static final double POSTER_HEIGHT = 360;

  private final Rulebook<G> rules;
  private final Color accent;

  protected Cartridge(Rulebook<G> rules, Color accent) {
    this.rules = rules;
    this.accent = accent;
  }

  public Rulebook<G> rules() {
    return rules;
  }

  /** The colour of this game's buttons and titles. Dark text must be readable on it. */
  public Color accent() {
    return accent;
  }

  /** The picture on the launcher's card and the start screen, for one of {@link #looks}. */
  public abstract Art poster(String look);

  /** The rules of a mode or stage in pictures: at most ten. */
  public abstract List<RuleCard> ruleCards(Mode mode);

  public abstract List<Control> controls(Mode mode);

  /**
   * The actions that a player would hold to follow the pointer. Asked once a tick, so a pointer is
   * no faster than the keys. A click is Space, and needs nothing here.
   */
  public Set<Action> follow(G game, Pointer pointer) {
    return Set.of();
  }

  public abstract GameView newView(G game, ViewContext context);

  /**
   * A view that also shows, faintly, the player of an earlier round on the same seed. That round
   * advances in step, and stands still once it is over.
   */
  public GameView newRaceView(G game, G ghost, ViewContext context) {
    return newView(game, context);
  }

  /** How much of the field's middle a duel shows for each player. Less is drawn larger. */
  public double duelWidth() {
    return Field.WIDTH;
  }

  /** One sentence on how a round went. For the tour and endless mode the arcade has its own. */
  public abstract String verdict(Result result, Texts texts);

  /** What the score is made of: at most six lines. */
  public abstract List<Figure> breakdown(Mode mode, Result result, Texts texts);

  /** A few words beside a score on a board, or none. Not asked for the tour and endless mode. */
  public abstract String remark(Result result, Texts texts);

  /** A wide picture of the finished round, shown under the breakdown. */
  public Optional<Art> recap(G game, Texts texts) {
    return Optional.empty();
  }

  /** At most two figures that a teacher sees side by side in a chart of each pupil's rounds. */
  public List<Trend> trends(Mode mode, Assists assists) {
    return List.of();
  }

  /** The track of media/music that should be playing now. */
  public String music(G game) {
    return id();
  }

  /** Looks to choose from on the start screen, which do not change the rules. */
  public List<String> looks() {
    return List.of("standard");
  }

  /** A square picture of a stage's new idea, for the tour's map. */
  public Art stagePicture(TourStage<?> stage) {
    return poster(looks().get(0));
  }

  /** For a game in which pupils can make levels. They are played by the rules of its tour. */
  public Optional<CourseEditor<?>> editor() {
    return Optional.empty();
  }

  /** The picture of somebody's level, if the mode is that of one. */
  public final Optional<Art> pictureOf(Mode mode) {
    return mode.course().flatMap(level -> editor().map(offered -> offered.pictureOf(level)));
  }

  /** Of those games that have an editor. */
  public static List<CourseFormat<?>> formatsOf(List<Cartridge<?>> games) {
    return games.stream()
        .flatMap(game -> game.editor().stream())
        .<CourseFormat<?>>map(CourseEditor::format)
        .toList();
  }

  public List<Medal> medals() {
    return List.of();
  }

  /** The standard one first, and then in the order in which a pupil is likely to unlock them. */
  public List<Skin> skins() {
    return List.of();
  }

  /** This game with the same rules and boards, but no alcoholic drink in any picture or text. */
  public Cartridge<G> withoutAlcohol() {
    return this;
  }

  /** Each action of the game once, whichever modes it belongs to. */
  public List<MovableKey> movableKeys() {
    return rules().modes().stream()
        .flatMap(mode -> controls(mode).stream())
        .flatMap(control -> control.bindings().stream())
        .distinct()
        .map(binding -> new MovableKey(id(), binding))
        .toList();
  }

  public String id() {
    return rules().id();
  }

  /** The arcade's texts together with this game's. */
  public Texts texts(Texts arcade) {
    return arcade.withPackage(getClass().getPackageName());
  }
}
