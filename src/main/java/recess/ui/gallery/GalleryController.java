package recess.ui.gallery;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.PAGE_DOWN;
import static recess.input.ShellAction.PAGE_UP;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.courses.Draft;
import recess.courses.LevelState;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.input.ShellAction;
import recess.session.ClassLevels;
import recess.session.GalleryItem;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Picker;
import recess.ui.controls.Stepper;
import recess.ui.controls.Styles;
import recess.ui.parts.Wording;

/** The levels that the class has made, and the player's own drafts. */
public final class GalleryController extends Screen {
  private final ClassLevels levels;
  private final LevelWording wording;
  private final Destination.Levels opened;
  private boolean showsDrafts;
  private boolean byPlays;

  @FXML private Button backButton;
  @FXML private Picker<Boolean> tabs;
  @FXML private Stepper<Optional<Cartridge<?>>> games;
  @FXML private Button orderButton;
  @FXML private Button makeButton;
  @FXML private CardShelf shelf;

  public GalleryController(ScreenContext context, ClassLevels levels, Destination.Levels opened) {
    super(context, "gallery");
    this.levels = levels;
    this.opened = opened;
    wording = new LevelWording(levels, texts);
    showsDrafts = opened.drafts() && hasEditors();
  }

  @FXML
  void initialize() {
    shelf.setUp(levels.player().controls().access().sight(), texts);
    tabs.offer(
        hasEditors() ? List.of(false, true) : List.of(false),
        showsDrafts,
        drafts -> texts.get(drafts ? "levels.mine" : "levels.class"),
        drafts -> {
          showsDrafts = drafts;
          showFromTheStart();
        });
    games.offer(
        Stream.concat(
                Stream.of(Optional.<Cartridge<?>>empty()),
                levels.games().stream().map(Optional::<Cartridge<?>>of))
            .toList(),
        opened.game(),
        game -> game.map(its -> Wording.title(its, texts)).orElse(texts.get("button.games")),
        game -> showFromTheStart());
    showCards();
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        hint("choose", LEFT, RIGHT, UP, DOWN),
        hint("open", SELECT),
        hint("page", PAGE_UP, PAGE_DOWN),
        hint("back", BACK));
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.FRESH_DATA, Need.GALLERY_NEWS, Need.SWITCH_OFFER);
  }

  @Override
  public Node firstFocus() {
    return shelf.firstCard().orElse(firstFocusWithoutCards());
  }

  @Override
  public boolean onAction(ShellAction action) {
    boolean moved = shelf.move(action, makeButton.isVisible() && showsDrafts ? makeButton : tabs);
    if (moved) {
      context.sound(ShellSound.MOVE);
    }
    return moved;
  }

  @FXML
  @Override
  public void back() {
    navigation.go(new Destination.Launcher(games.value()));
  }

  @Override
  public void onShown() {
    context.playMenuMusic();
    levels.fetchDrafts();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.CLASS || change == Change.SCORES) {
      showCards();
    }
  }

  @FXML
  void changeOrder() {
    byPlays = !byPlays;
    showFromTheStart();
  }

  @FXML
  void makeLevel() {
    navigation.go(new Destination.NewLevel(games.value()));
  }

  private void showFromTheStart() {
    showCards();
    shelf.turnTo(0);
  }

  private void showCards() {
    Styles.show(makeButton, !levels.editable().isEmpty());
    orderButton.setDisable(showsDrafts);
    orderButton.setText(texts.get(byPlays ? "levels.most-played" : "levels.newest"));
    ((FontIcon) orderButton.getGraphic()).setIconLiteral(byPlays ? "fth-trending-up" : "fth-clock");
    if (showsDrafts) {
      List<Draft> drafts =
          levels.drafts().stream()
              .filter(draft -> gameOf(draft).filter(this::isChosen).isPresent())
              .toList();
      boolean isAway = levels.stores().drafts().shareTrouble().isPresent();
      show(
          drafts.size(),
          index -> cardOf(drafts.get(index)),
          texts.get(isAway ? "levels.away" : "levels.no-drafts"));
    } else {
      List<GalleryItem> items =
          levels.items().stream()
              .filter(item -> isChosen(item.game()) && isVisible(item))
              .sorted(byPlays ? GalleryItem.MOST_PLAYED_FIRST : GalleryItem.NEWEST_FIRST)
              .toList();
      show(items.size(), index -> cardOf(items.get(index)), wording.nothing("levels.none"));
    }
  }

  /** Where there is nothing to show, it offers to make something. */
  private void show(int count, IntFunction<Card> cards, String ifEmpty) {
    boolean isKnown = levels.gallery().hasBeenListed() || levels.gallery().trouble().isPresent();
    List<Cartridge<?>> offered =
        levels.editable().stream().filter(game -> isKnown && isChosen(game)).toList();
    boolean wasBare = shelf.firstCard().isEmpty();
    if (count > 0) {
      shelf.show(count, cards, "");
    } else {
      shelf.show(
          offered.size(), index -> Card.toMake(offered.get(index), texts, navigation), ifEmpty);
    }
    // The focus waited there for the first cards to arrive. With one switch, the light moves it.
    if (wasBare
        && !levels.player().controls().hasOneSwitch()
        && FocusOrder.hasFocus(firstFocusWithoutCards())) {
      firstFocus().requestFocus();
    }
  }

  private Node firstFocusWithoutCards() {
    return makeButton.isVisible() ? makeButton : backButton;
  }

  /** A maker sees their own level while it waits. */
  private boolean isVisible(GalleryItem item) {
    return item.state() == LevelState.SHOWN
        || (item.state() == LevelState.WAITING && levels.isOwn(item.listing()));
  }

  private Card cardOf(GalleryItem item) {
    return wording.cardOf(
        item,
        shared ->
            navigation.go(
                new Destination.Level(
                    item.game(), item.game().rules().modeOf(shared.level().course()))));
  }

  private Card cardOf(Draft draft) {
    Cartridge<?> game = gameOf(draft).orElseThrow();
    Course course = draft.level().course();
    boolean isOpen = levels.editable().contains(game);
    String state =
        levels
            .stateOf(course)
            .map(wording::state)
            .orElse(draft.isBeaten() ? texts.get("levels.beaten") : "");
    return new Card(
        game,
        Optional.of(game.editor().orElseThrow().pictureOf(course)),
        Wording.titleOf(course, texts),
        Wording.title(game, texts),
        isOpen ? state : texts.get("launcher.closed"),
        () -> navigation.go(new Destination.Editor(game, levels.goOnWith(game, draft))));
  }

  private Optional<Cartridge<?>> gameOf(Draft draft) {
    return levels.player().games().withId(draft.level().game());
  }

  private boolean isChosen(Cartridge<?> game) {
    return games.value().map(game::equals).orElse(true);
  }

  private boolean hasEditors() {
    return levels.player().controls().policy().levels().editors();
  }
}
