package recess.ui.gallery;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import recess.classroom.Classroom;
import recess.courses.Gallery;
import recess.courses.LevelState;
import recess.courses.Listing;
import recess.engine.Ids;
import recess.input.Key;
import recess.input.ShellAction;
import recess.session.ClassLevels;
import recess.session.GalleryItem;
import recess.ui.api.Change;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.api.ShellSound;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Picker;

/** The teacher's view of the gallery, where one key approves or hides a level. */
public final class ReviewController extends Screen {
  private static final Key APPROVE = Key.of(KeyCode.F2);
  private static final Key HIDE = Key.of(KeyCode.DELETE);

  private final ClassLevels levels;
  private final Classroom classroom;
  private final LevelWording wording;
  private LevelState tab;
  private boolean wasListed;

  /** What arrives goes to the end, so that no card changes under a key that is on its way down. */
  private final List<Listing> order = new ArrayList<>();

  private List<GalleryItem> items = List.of();

  @FXML private Picker<LevelState> tabs;
  @FXML private Label trouble;
  @FXML private Button pageButton;
  @FXML private CardShelf shelf;

  public ReviewController(ScreenContext context, ClassLevels levels, Classroom classroom) {
    super(context, "review");
    this.levels = levels;
    this.classroom = classroom;
    wording = new LevelWording(levels, texts);
    boolean anyWaits = levels.items().stream().anyMatch(item -> item.state() == LevelState.WAITING);
    tab = anyWaits || !levels.gallery().hasBeenListed() ? LevelState.WAITING : LevelState.SHOWN;
  }

  @FXML
  void initialize() {
    shelf.setUp(levels.player().controls().access().sight(), texts);
    tabs.offer(
        List.of(LevelState.WAITING, LevelState.SHOWN, LevelState.HIDDEN),
        tab,
        state -> texts.get("review." + Ids.of(state.name())),
        state -> {
          tab = state;
          showCards();
          shelf.turnTo(0);
        });
    showCards();
  }

  @Override
  public List<Hint> hints() {
    List<Hint> hints =
        new ArrayList<>(List.of(hint("choose", LEFT, RIGHT, UP, DOWN), hint("open", SELECT)));
    if (shelf.focused().isPresent() && tab != LevelState.SHOWN) {
      hints.add(Hint.ofKeys(texts.get("review.approve"), APPROVE));
    }
    if (shelf.focused().isPresent() && tab != LevelState.HIDDEN) {
      hints.add(Hint.ofKeys(texts.get("review.hide"), HIDE));
    }
    hints.add(hint("back", BACK));
    return hints;
  }

  @Override
  public Set<Need> needs() {
    return Set.of(Need.GALLERY_NEWS, Need.FOCUS_KEPT);
  }

  @Override
  public Node firstFocus() {
    return shelf.firstCard().orElse(tabs);
  }

  @Override
  public boolean onKey(Key key) {
    boolean decides = (key.equals(APPROVE) || key.equals(HIDE)) && shelf.focused().isPresent();
    if (decides) {
      decide(
          List.of(items.get(shelf.focused().orElseThrow())),
          key.equals(APPROVE) ? LevelState.SHOWN : LevelState.HIDDEN);
    }
    return decides;
  }

  @Override
  public boolean onAction(ShellAction action) {
    return shelf.move(action, tabs);
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.CLASS || change == Change.SCORES) {
      showCards();
    }
  }

  @FXML
  void approvePage() {
    decide(items.subList(shelf.first(), shelf.first() + shelf.onPage()), LevelState.SHOWN);
  }

  /** Only levels whose pictures are there to be seen. */
  private void decide(List<GalleryItem> chosen, LevelState state) {
    context.sound(ShellSound.SAVED);
    levels
        .gallery()
        .decide(
            chosen.stream()
                .map(GalleryItem::listing)
                .filter(listing -> levels.gallery().open(listing).isPresent())
                .toList(),
            state);
  }

  private void showCards() {
    Map<Listing, GalleryItem> found = new LinkedHashMap<>();
    levels.items().forEach(item -> found.put(item.listing(), item));
    Set<Listing> placed = Set.copyOf(order);
    found.keySet().stream().filter(listing -> !placed.contains(listing)).forEach(order::add);
    items =
        order.stream().map(found::get).filter(item -> item != null && item.state() == tab).toList();
    boolean hadFocus = FocusOrder.hasFocus(shelf) || FocusOrder.hasFocus(pageButton);
    shelf.show(
        items.size(),
        index -> cardOf(items.get(index)),
        items.isEmpty() ? wording.nothing("review.none") : "");
    pageButton.setVisible(tab == LevelState.WAITING && !items.isEmpty());
    if (hadFocus && items.isEmpty()) {
      tabs.requestFocus();
    } else if (!wasListed && FocusOrder.hasFocus(tabs)) {
      firstFocus().requestFocus();
    }
    wasListed = levels.gallery().hasBeenListed();
    Gallery gallery = levels.gallery();
    boolean isUnsent = gallery.hasUnsent() && gallery.trouble().isPresent();
    trouble.setText(
        isUnsent
            ? texts.get("teacher.unsent")
            : gallery.unreadable() > 0 ? texts.get("review.unreadable", gallery.unreadable()) : "");
  }

  /** The tab says what a badge would, and the maker matters more. */
  private Card cardOf(GalleryItem item) {
    Card card =
        wording.cardOf(
            item,
            shared ->
                navigation.open(new RulingController(context, levels, classroom, item, shared)));
    return new Card(card.game(), card.picture(), card.title(), card.line(), "", card.onChoice());
  }
}
