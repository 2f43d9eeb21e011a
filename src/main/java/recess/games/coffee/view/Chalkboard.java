package recess.games.coffee.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import recess.games.coffee.rules.Drink;
import recess.paint.Art;
import recess.paint.Brush;
import recess.paint.Lettering;
import recess.paint.Painter;
import recess.text.Texts;

/** The board on the wall, where the drinks review the service. */
final class Chalkboard {
  private static final double LEFT = 18;
  private static final double TOP = 22;
  private static final double WIDTH = 366;
  private static final double HEIGHT = 258;

  /** A review stays this long, to be read, unless there is a worse one to show. */
  private static final double READING_SECONDS = 3;

  private final Map<Drink, Deque<Review>> afterPour = new EnumMap<>(Drink.class);
  private final Deque<Review> afterMiss;
  private final Art heading;
  private Review shown;
  private double age = READING_SECONDS;

  Chalkboard(Menu menu, Texts texts) {
    for (Drink drink : Drink.values()) {
      int stars = drink == Drink.BEST ? 5 : 1;
      afterPour.put(drink, reviews(menu.poured(drink), menu.guest(drink).id(), stars, texts));
    }
    afterMiss = reviews(Menu.SOFT.passed(Drink.BEST), "missed", 0, texts);
    shown = reviews(Menu.SOFT.waiting(Drink.BEST), "start", 5, texts).getFirst();
    heading = new Lettering(texts.get("board.heading"), 22, Roast.CARAMEL);
  }

  static void paintFrame(GraphicsContext g) {
    Brush.rounded(g, LEFT + 5, TOP + 7, WIDTH, HEIGHT, 10, Brush.faded(Roast.OUTLINE, 0.35));
    Ink.box(g, Brush.downward(Roast.CREMA, Roast.WOOD), LEFT, TOP, WIDTH, HEIGHT);
    Paint slate = Brush.outward(Roast.lighter(Roast.SLATE, 0.1), Roast.SLATE);
    Ink.box(g, slate, LEFT + 10, TOP + 10, WIDTH - 20, HEIGHT - 20);
  }

  /** The first review of each sort. The rest are drawn when they come up. */
  Stream<Art> artwork() {
    return Stream.concat(afterPour.values().stream(), Stream.of(afterMiss)).map(Deque::getFirst);
  }

  void reviewPour(Drink drink) {
    if (drink != Drink.BEST || age >= READING_SECONDS) {
      showNext(Objects.requireNonNull(afterPour.get(drink)));
    }
  }

  void reviewMiss() {
    if (age >= READING_SECONDS || shown.author().face() == Face.DELIGHTED) {
      showNext(afterMiss);
    }
  }

  void advance(double seconds) {
    age += seconds;
  }

  void paint(Painter painter) {
    painter.centre(heading, LEFT + WIDTH / 2, TOP + 32);
    painter.centre(shown.author(), LEFT + 88, TOP + 140 - Hop.height(age));
    painter.centre(shown, LEFT + 264, TOP + 148);
  }

  private void showNext(Deque<Review> reviews) {
    shown = reviews.removeFirst();
    reviews.addLast(shown);
    age = 0;
  }

  /** One text holds all of a drink's lines, so that a language can have more or fewer. */
  private static Deque<Review> reviews(DrinkArt author, String id, int stars, Texts texts) {
    String name = texts.get("drink." + author.guest().id());
    return Stream.of(texts.get("review." + id).split("\\|"))
        .map(line -> new Review(author, name, stars, line.strip()))
        .collect(Collectors.toCollection(ArrayDeque::new));
  }
}
