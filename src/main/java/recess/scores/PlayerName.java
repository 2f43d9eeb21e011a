package recess.scores;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a player may be called: any script, up to twelve characters as a reader counts them. */
public final class PlayerName {
  public static final int MOST_CHARACTERS = 12;

  /** A name from the class list may be longer, since its owner cannot choose a shorter one. */
  public static final int MOST_FOR_A_PUPIL = 16;

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  /** Room for a joined emoji or an Indic syllable, but not for a tower of accents. */
  private static final int LONGEST_CHARACTER = 16;

  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Control codes, broken halves of characters, and marks that hide or turn text around. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u00AD\\u061C\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060-\\u206F\\uFEFF]");

  private PlayerName() {}

  /** The part of some typed or pasted text that fits into a name. */
  public static String fit(String text) {
    return fit(text, MOST_CHARACTERS);
  }

  /** The same for names that differ only in letter case or spacing. */
  public static String key(String name) {
    String spaced = SPACES.matcher(name).replaceAll(" ").strip();
    return Normalizer.normalize(spaced, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  public static String fit(String text, int mostCharacters) {
    // Most names are plain ASCII, and a long class list is read much faster for knowing it.
    if (isPlain(text)) {
      return text.substring(0, Math.min(text.length(), mostCharacters));
    }
    return CHARACTER
        .matcher(UNPRINTABLE.matcher(text).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .filter(character -> character.length() <= LONGEST_CHARACTER)
        .limit(mostCharacters)
        .collect(Collectors.joining());
  }

  /** Whether each character is one of ASCII's printable ones. */
  public static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** A name as it is stored, with single spaces and one spelling for each accent. */
  public static String clean(String text) {
    return clean(text, MOST_CHARACTERS);
  }

  public static String clean(String text, int mostCharacters) {
    String printable = UNPRINTABLE.matcher(text.replaceAll("(?U)\\s", " ")).replaceAll("");
    String spaced = printable.replaceAll(" +", " ").strip();
    return fit(Normalizer.normalize(spaced, Normalizer.Form.NFC), mostCharacters).strip();
  }
}
