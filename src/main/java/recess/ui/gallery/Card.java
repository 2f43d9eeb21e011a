package recess.ui.gallery;

import recess.engine.course.Course;
import recess.game.editor.CourseEditor;
import recess.ui.api.Destination;
import recess.ui.api.Navigation;
import recess.text.Texts;
import recess.ui.parts.Wording;
import recess.graphics.art.Art;
import recess.game.Cartridge;
import java.util.Optional;
/**
 * What a card on a shelf shows and does.
 *
 * @param picture empty while the level is being read
 * @param badge a few words over the picture, or empty
 */
record Card(Cartridge<?> game, Optional<Art> picture, String title, String line, String badge, Runnable onChoice) {
  /** Leads to a new level of a game, and shows an early stage of its tour as what can be done. */
  static Card toMake(Cartridge<?> game, Texts texts, Navigation navigation) {
    CourseEditor<?> editor = game.editor().orElseThrow();
    Course stage = editor.format().copyOf(game.rules().stages().get(1));
    return new Card(game, Optional.of(editor.pictureOf(stage)), game.texts(texts).get("editor.text"), Wording.title(game, texts), "",
        () -> navigation.go(new Destination.NewLevel(Optional.of(game))));
  }
}
