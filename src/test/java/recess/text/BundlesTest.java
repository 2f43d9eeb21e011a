package recess.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bundle under src/main/resources to its English one. */
class BundlesTest {
  private static final Path RESOURCES = Path.of("src/main/resources");
  private static final Pattern BUNDLE = Pattern.compile("(.*)_[a-z]{2}\\.properties");
  private static final Pattern PLACE = Pattern.compile("\\{(\\d+)");

  static Stream<Arguments> bundles() throws IOException {
    try (Stream<Path> files = Files.walk(RESOURCES)) {
      List<String> names =
          files
              .map(file -> BUNDLE.matcher(RESOURCES.relativize(file).toString()))
              .filter(Matcher::matches)
              .map(name -> name.group(1))
              .distinct()
              .sorted()
              .toList();
      return names.stream()
          .flatMap(name -> Texts.LANGUAGES.stream().map(language -> Arguments.of(name, language)));
    }
  }

  @ParameterizedTest(name = "{0}_{1}")
  @MethodSource("bundles")
  void everyBundleIsWholeInEveryLanguage(String name, String language) throws IOException {
    assertThat(faults(read(name, "en"), read(name, language)))
        .as("%s_%s", name, language)
        .isEmpty();
  }

  @Test
  void eachKindOfFaultIsFound() {
    Map<String, String> english =
        Map.of("a", "A", "b", "{0} of {1}", "c", "{0}", "d", "{0}", "e", "{0}");
    Map<String, String> other =
        Map.of(
            "b",
            "{0}",
            "c",
            "{0,nombre}",
            "d",
            "l'{0}",
            "e",
            "{0,choice,0#|1#{0,nombre}}",
            "z",
            "Z");
    assertThat(faults(english, other))
        .containsExactly(
            "a is missing",
            "b has the places [0], not [0, 1]",
            "c does not parse",
            "d has a straight apostrophe",
            "e does not parse",
            "z is surplus");
  }

  private static List<String> faults(Map<String, String> english, Map<String, String> other) {
    Set<String> keys = new TreeSet<>(english.keySet());
    keys.addAll(other.keySet());
    return keys.stream()
        .flatMap(
            key -> fault(english.get(key), other.get(key)).map(fault -> key + " " + fault).stream())
        .toList();
  }

  private static Optional<String> fault(@Nullable String english, @Nullable String text) {
    if (english == null || text == null) {
      return Optional.of(text == null ? "is missing" : "is surplus");
    }
    if (!places(text).equals(places(english))) {
      return Optional.of("has the places " + places(text) + ", not " + places(english));
    }
    if (text.contains("{") && text.contains("'")) {
      return Optional.of("has a straight apostrophe");
    }
    return parses(text) ? Optional.empty() : Optional.of("does not parse");
  }

  private static Set<Integer> places(String text) {
    return PLACE
        .matcher(text)
        .results()
        .map(place -> Integer.valueOf(place.group(1)))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** A choice's branch is parsed only when it is taken, so the text is filled in several times. */
  private static boolean parses(String text) {
    try {
      for (int count : List.of(0, 1, 2, 100)) {
        new MessageFormat(text, Locale.ROOT).format(Collections.nCopies(10, count).toArray());
      }
      return true;
    } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
      return false;
    }
  }

  private static Map<String, String> read(String name, String language) throws IOException {
    Path file = RESOURCES.resolve(name + "_" + language + ".properties");
    assertThat(file).exists();
    Properties texts = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      texts.load(in);
    }
    return texts.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, texts::getProperty));
  }
}
