package recess.storage;

/**
 * Where a value stands in a JSON text.
 *
 * @param pointer the way to it, such as {@code /course/rows/2}
 * @param offset for one character of a text in quotes, its number from 1. Else 0
 */
public record JsonPlace(String pointer, int offset) {
  static final JsonPlace TOP = new JsonPlace("", 0);

  /** In a list, counted from 0. */
  public JsonPlace item(int index) {
    return field(String.valueOf(index));
  }

  /** In a text, counted from 0. */
  public JsonPlace character(int index) {
    return new JsonPlace(pointer, index + 1);
  }

  JsonPlace field(String name) {
    return new JsonPlace(pointer + "/" + name.replace("~", "~0").replace("/", "~1"), 0);
  }
}
