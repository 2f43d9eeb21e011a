package recess.courses;

import recess.storage.JsonObject;
import recess.storage.JsonPlace;
import recess.text.Phrase;

/**
 * What makes a level impossible, and where.
 *
 * @param cause one of its game's texts
 * @param square for the editor
 * @param inFile for somebody who typed it
 */
public record Flaw(Phrase cause, Square square, JsonObject.Format<JsonPlace> inFile) {
  /** In a level that is written as a list of rows, with a character for each square. */
  public static Flaw onMap(Phrase cause, Square square, String list) {
    return new Flaw(
        cause,
        square,
        course -> course.placeOf(list).item(square.row()).character(square.column()));
  }
}
