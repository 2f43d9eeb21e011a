package recess.ui.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import recess.engine.Maths;
import recess.graphics.Layouts;
import recess.input.ShellAction;
import recess.player.Sight;
import recess.text.Texts;
import recess.ui.controls.FocusOrder;
import recess.ui.controls.Styles;

/** Any number of cards, a page at a time. Only those on the page are ever asked for. */
public final class CardShelf extends VBox {
  private static final int COLUMNS = 4;
  private static final int ROWS = 2;

  /** Large cards stand in one row. */
  private static final int LARGE_COLUMNS = 3;

  private final GridPane grid = new GridPane();
  private final List<CardController> places = new ArrayList<>();
  private final List<Node> buttons = new ArrayList<>();
  private final Label pageNumber = Styles.label("", "strong");
  private final Label notice = Styles.label("", "lead");
  private final HBox pager = new HBox();
  private IntFunction<Card> cards = List.<Card>of()::get;
  private BiFunction<Integer, Integer, String> pageWords = (page, pages) -> "";
  private boolean hasLargeText;
  private int columns = COLUMNS;
  private int perPage = ROWS * COLUMNS;
  private int count;
  private int page;

  void setUp(Sight sight, Texts texts) {
    hasLargeText = sight.hasLargeText();
    pageWords = (number, pages) -> texts.get("fraction", number, pages);
    for (int place = 0; place < ROWS * COLUMNS; place++) {
      CardController card = new CardController();
      places.add(card);
      buttons.add(Layouts.load("card", card, texts));
      grid.add(buttons.get(place), place % COLUMNS, place / COLUMNS);
    }
    pager
        .getChildren()
        .addAll(
            turner("fth-chevron-left", texts.get("levels.back"), -1),
            pageNumber,
            turner("fth-chevron-right", texts.get("levels.forward"), 1));
    notice.setWrapText(true);
    notice.setMinHeight(USE_PREF_SIZE);
    getStyleClass().add("card-shelf");
    grid.getStyleClass().add("cards");
    pager.getStyleClass().add("pager");
    getChildren().addAll(notice, grid, pager);
  }

  /** It stays on its page, as far as that is still there. The words stand over the cards. */
  void show(int newCount, IntFunction<Card> newCards, String words) {
    count = newCount;
    cards = newCards;
    boolean large = hasLargeText || count <= LARGE_COLUMNS;
    columns = large ? LARGE_COLUMNS : COLUMNS;
    perPage = large ? LARGE_COLUMNS : ROWS * COLUMNS;
    Styles.mark(grid, "large", large);
    notice.setText(words);
    Styles.show(notice, !words.isEmpty());
    turnTo(page);
  }

  void turnTo(int wanted) {
    int focused = focusedPlace();
    page = Maths.clamp(wanted, 0, pages() - 1);
    for (int place = 0; place < places.size(); place++) {
      buttons.get(place).setVisible(place < onPage());
      // The last page keeps the places of the others.
      buttons.get(place).setManaged(place < Math.min(count, perPage));
      if (place < onPage()) {
        places.get(place).show(cards.apply(first() + place));
      }
    }
    pageNumber.setText(pageWords.apply(page + 1, pages()));
    Styles.show(pager, pages() > 1);
    if (focused >= onPage()) {
      focus(focused);
    }
  }

  /** The number of the first card on the page, counted from 0. */
  int first() {
    return page * perPage;
  }

  int onPage() {
    return Math.min(perPage, count - first());
  }

  /** The number of the card that has the focus. */
  OptionalInt focused() {
    return focusedPlace() < 0 || focusedPlace() >= onPage()
        ? OptionalInt.empty()
        : OptionalInt.of(first() + focusedPlace());
  }

  Optional<Node> firstCard() {
    return buttons.stream().findFirst().filter(Node::isVisible);
  }

  /** Arrows go from card to card and on to the next page, and up to a control over the shelf. */
  boolean move(ShellAction action, Node above) {
    int place = focusedPlace();
    if (action == ShellAction.PAGE_UP || action == ShellAction.PAGE_DOWN) {
      turnTo(page + (action == ShellAction.PAGE_UP ? -1 : 1));
    } else if (place < 0) {
      return action == ShellAction.DOWN && !FocusOrder.hasFocus(pager) && focus(0);
    } else if (action == ShellAction.UP && place < columns) {
      above.requestFocus();
    } else if (action == ShellAction.UP || action == ShellAction.DOWN) {
      focus(
          place + (action == ShellAction.UP ? -columns : place + columns < perPage ? columns : 0));
    } else if (action == ShellAction.LEFT || action == ShellAction.RIGHT) {
      moveAcross(place, action == ShellAction.LEFT ? -1 : 1);
    } else {
      return false;
    }
    return true;
  }

  private void moveAcross(int place, int step) {
    int column = place % columns + step;
    if (column >= 0 && column < columns) {
      focus(place + step);
    } else if (page + step >= 0 && page + step < pages()) {
      turnTo(page + step);
      focus(place - step * (columns - 1));
    }
  }

  private boolean focus(int place) {
    if (onPage() > 0) {
      buttons.get(Math.min(place, onPage() - 1)).requestFocus();
    }
    return onPage() > 0;
  }

  private int focusedPlace() {
    return getScene() == null ? -1 : buttons.indexOf(getScene().getFocusOwner());
  }

  private int pages() {
    return Math.max(1, (count + perPage - 1) / perPage);
  }

  private Button turner(String icon, String name, int step) {
    Button button = new Button(name, new FontIcon(icon));
    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    button.setOnAction(click -> turnTo(Math.floorMod(page + step, pages())));
    return button;
  }
}
