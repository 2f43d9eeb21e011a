package recess.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Something to say, from code that cannot know who will read it. A screen shows it in its own
 * language, and a command or the log in English.
 *
 * @param parts what fills the text's places. They are text, so line 1200 never becomes 1,200
 */
public record Phrase(String key, List<String> parts) {
  public static Phrase of(String key, Object... parts) {
    return new Phrase(key, Stream.of(parts).map(String::valueOf).toList());
  }

  /** Words that have no translation, such as the operating system's. */
  public static Phrase verbatim(String words) {
    return of("verbatim", words);
  }

  public String in(Texts texts) {
    return texts.get(key, parts.toArray());
  }

  public String english() {
    return in(Texts.in(Locale.UK));
  }
}
