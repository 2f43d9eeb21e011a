package recess.scores;

import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a player may be called: any script, up to twelve characters as a reader counts them. */
public final class PlayerName {
  public static final int MOST_CHARACTERS = 12;

  /** Room for a joined emoji or an Indic syllable, but not for a tower of accents. */
  private static final int LONGEST_CHARACTER = 16;

  private static final Pattern CHARACTER = Pattern.compile("\\X");

  /** Control codes, broken halves of characters, and marks that reverse the text around them. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u200B\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]");

  private PlayerName() {}

  /** The part of some typed or pasted text that fits into a name. */
  public static String fit(String text) {
    return CHARACTER
        .matcher(UNPRINTABLE.matcher(text).replaceAll(""))
        .results()
        .map(MatchResult::group)
        .filter(character -> character.length() <= LONGEST_CHARACTER)
        .limit(MOST_CHARACTERS)
        .collect(Collectors.joining());
  }

  /** A name as it is stored, with single spaces and one spelling for each accent. */
  public static String clean(String text) {
    String printable = UNPRINTABLE.matcher(text.replaceAll("(?U)\\s", " ")).replaceAll("");
    String spaced = printable.replaceAll(" +", " ").strip();
    return fit(Normalizer.normalize(spaced, Normalizer.Form.NFC)).strip();
  }
}
