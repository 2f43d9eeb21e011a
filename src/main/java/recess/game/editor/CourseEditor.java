package recess.game.editor;

import java.util.List;
import recess.courses.CourseFormat;
import recess.courses.Square;
import recess.engine.course.Course;
import recess.graphics.art.Art;

/**
 * What a game offers for making levels: its pieces, and how to draw them. The arcade does the rest.
 * Making one must not draw or load anything.
 *
 * @param <C> the plan of a level. It is never changed, only replaced
 */
public interface CourseEditor<C> {

  CourseFormat<C> format();

  /** As little as can be played. */
  C blank();

  EditorGrid grid(C plan);

  /** Always the same pieces, though their pictures may follow the plan's options. */
  List<EditorPiece<C>> pieces(C plan);

  C erase(C plan, List<Square> squares);

  /** What one fill covers. It begins with the start. */
  List<Square> area(C plan, Square start);

  List<EditorOption<C, ?>> options();

  /** The pictures of some rows. Those that stay equal are not drawn again. */
  List<PlacedArt> draw(C plan, int firstRow, int rows);

  CoursePicture picture(C plan);

  default Course blankLevel() {
    return format().builtIn(blank());
  }

  default Art pictureOf(Course course) {
    return picture(format().planOf(course));
  }
}
