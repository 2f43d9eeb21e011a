package recess.text;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The words and number formats of one language.
 *
 * @param bundle the screens' words, also for {@code %key} in FXML
 */
public record Texts(Locale locale, ResourceBundle bundle, ResourceBundle game) {
  /**
   * Each has a messages_xx.properties for the screens and for every game. The first is the default.
   */
  public static final List<String> LANGUAGES = List.of("en", "es", "fr", "de");

  /** The screens' words, in a bundle for each subject. */
  private static final List<String> SCREEN_BUNDLES =
      List.of(
          "recess.text.messages",
          "recess.text.access",
          "recess.text.report",
          "recess.text.roster",
          "recess.text.friends",
          "recess.text.tournament",
          "recess.text.room",
          "recess.text.levels");

  /** Kept, because a game asks for its figures in every frame. */
  private static final Map<Locale, NumberFormat> WHOLE_NUMBERS = new ConcurrentHashMap<>();

  /** The texts in the wanted language, or in English if it is not offered. */
  public static Texts in(Locale wanted) {
    Locale locale = LANGUAGES.contains(wanted.getLanguage()) ? wanted : Locale.UK;
    ResourceBundle screens = Bundle.of(SCREEN_BUNDLES, locale);
    return new Texts(locale, screens, screens);
  }

  /** The texts in a player's chosen language, if it is offered, or else in the station's. */
  public static Texts in(Locale station, String chosen) {
    return localeOf(chosen)
        .filter(wanted -> LANGUAGES.contains(wanted.getLanguage()))
        // The station's own locale knows the country too, and so its way with dates.
        .filter(wanted -> !wanted.getLanguage().equals(station.getLanguage()))
        .map(wanted -> in(wanted.equals(Locale.ENGLISH) ? Locale.UK : wanted))
        .orElseGet(() -> in(station));
  }

  /** Reads a language code. Takes en, en-GB and en_GB.UTF-8 alike. */
  public static Optional<Locale> localeOf(String code) {
    if (code.isEmpty()) {
      return Optional.empty();
    }
    Locale locale = Locale.forLanguageTag(code.replaceFirst("[.@].*", "").replace('_', '-'));
    return Optional.of(locale)
        .filter(known -> List.of(Locale.getISOLanguages()).contains(known.getLanguage()));
  }

  /** These texts together with those in a game's package, which take precedence. */
  public Texts withPackage(String packageName) {
    return new Texts(locale, bundle, Bundle.of(List.of(packageName + ".messages"), locale));
  }

  public boolean has(String key) {
    return game.containsKey(key) || bundle.containsKey(key);
  }

  /** A text with its {@link MessageFormat} places filled in. */
  public String get(String key, Object... arguments) {
    String pattern = (game.containsKey(key) ? game : bundle).getString(key);
    return arguments.length == 0 ? pattern : new MessageFormat(pattern, locale).format(arguments);
  }

  public String number(long value) {
    NumberFormat format = WHOLE_NUMBERS.computeIfAbsent(locale, NumberFormat::getIntegerInstance);
    synchronized (format) {
      return format.format(value);
    }
  }

  /** Whole seconds as a clock shows them, such as 1:05. A countdown reads 0:00 only at its end. */
  public String clock(double seconds) {
    int whole = (int) Math.ceil(seconds);
    return whole / 60 + (whole % 60 < 10 ? ":0" : ":") + whole % 60;
  }

  /** A time to the tenth of a second, for comparing results. */
  public String stopwatch(double seconds) {
    long tenths = Math.round(seconds * 10);
    double rest = (tenths % 600) / 10.0;
    return tenths < 600 ? get("time.seconds", rest) : get("time.minutes", tenths / 600, rest);
  }

  public String date(ZonedDateTime time) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).withLocale(locale).format(time);
  }

  public String longDate(ZonedDateTime time) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG).withLocale(locale).format(time);
  }

  public String weekday(ZonedDateTime time) {
    return DateTimeFormatter.ofPattern("EEEE", locale).format(time);
  }

  public String timeOfDay(ZonedDateTime time) {
    return DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).withLocale(locale).format(time);
  }
}
