package recess.ui.gallery;

import java.util.Optional;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.game.editor.CourseEditor;
import recess.graphics.art.Art;
import recess.text.Texts;
import recess.ui.api.Destination;
import recess.ui.api.Navigation;
import recess.ui.parts.Wording;

/**
 * What a card on a shelf shows and does.
 *
 * @param picture empty while the level is being read
 * @param badge a few words that stand out in place of the line, or empty
 */
record Card(
    Cartridge<?> game,
    Optional<Art> picture,
    String title,
    String line,
    String badge,
    Runnable onChoice) {
  /** Leads to a new level of a game, and shows an early stage of its tour as what can be done. */
  static Card toMake(Cartridge<?> game, Texts texts, Navigation navigation) {
    CourseEditor<?> editor = game.editor().orElseThrow();
    Course stage = editor.format().copyOf(game.rules().stages().get(1));
    return new Card(
        game,
        Optional.of(editor.pictureOf(stage)),
        game.texts(texts).get("editor.text"),
        Wording.title(game, texts),
        "",
        () -> navigation.go(new Destination.NewLevel(Optional.of(game))));
  }
}
