package recess.ui.parts;

import java.util.List;
import java.util.stream.Collectors;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.SequentialTransition;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import recess.graphics.art.Art;
import recess.graphics.art.ArtView;
import recess.scores.Standings;
import recess.text.Texts;
import recess.ui.controls.Styles;

/** The first three places, with the winner in the middle. Those who are level share a step. */
public final class Podium extends HBox {
  /** One of those who stand on it. */
  public record Winner(int place, String name, Art picture, String points) {}

  private static final int MOST_WITH_PICTURES = 8;

  private static final Duration RISE = Duration.seconds(0.7);
  private static final double RISE_HEIGHT = 60;

  private final SequentialTransition reveal = new SequentialTransition();
  private List<Winner> shown = List.of();

  public Podium() {
    getStyleClass().add("podium");
  }

  public void show(List<Winner> winners, Texts texts) {
    if (winners.equals(shown)) {
      return;
    }
    shown = winners;
    reveal.stop();
    getChildren().clear();

    for (int place : List.of(2, 1, 3)) {
      List<Winner> level = winners.stream().filter(winner -> winner.place() == place).toList();
      if (!level.isEmpty()) {
        getChildren().add(column(place, level, texts));
      }
    }
  }

  /** Lets the steps rise one after another, the winner's last. */
  public void reveal() {
    reveal.stop();
    reveal.getChildren().clear();
    for (int place = Standings.PODIUM; place >= 1; place--) {
      for (Node column : lookupAll(".column-" + place)) {
        column.setOpacity(0);
        column.setTranslateY(RISE_HEIGHT);
        KeyValue seen = new KeyValue(column.opacityProperty(), 1);
        KeyValue risen = new KeyValue(column.translateYProperty(), 0, Interpolator.EASE_OUT);
        reveal.getChildren().add(new Timeline(new KeyFrame(RISE, seen, risen)));
      }
    }
    reveal.play();
  }

  private static Node column(int place, List<Winner> level, Texts texts) {
    VBox column = new VBox();
    column.getStyleClass().addAll("podium-column", "column-" + place);
    Styles.mark(column, "crowded", level.size() > 1);
    if (place == 1) {
      Region trophy = new Region();
      trophy.getStyleClass().add("trophy");
      trophy.setMaxWidth(USE_PREF_SIZE);
      column.getChildren().add(trophy);
    }
    if (level.size() > MOST_WITH_PICTURES) {
      String names = level.stream().map(Winner::name).collect(Collectors.joining(", "));
      column.getChildren().add(Styles.label(names, "podium-names"));
    } else {
      level.forEach(winner -> column.getChildren().add(nameOf(winner)));
    }
    VBox step =
        new VBox(
            Styles.label(texts.number(place), "podium-place"),
            Styles.label(level.get(0).points(), "podium-points"));
    step.getStyleClass().addAll("podium-step", "step-" + place);
    column.getChildren().add(step);
    return column;
  }

  private static Node nameOf(Winner winner) {
    ArtView picture = new ArtView();
    picture.show(winner.picture());
    Label name = Styles.label(winner.name(), "podium-name");
    name.setGraphic(picture);
    return name;
  }
}
