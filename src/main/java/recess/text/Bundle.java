package recess.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Several properties files as one bundle. What a language lacks is English, and never the system's
 * language, as {@link ResourceBundle#getBundle} would have it.
 */
final class Bundle extends ResourceBundle {
  private static final Map<List<String>, Bundle> READ = new ConcurrentHashMap<>();

  private final Properties texts = new Properties();

  private Bundle(List<String> files) {
    files.forEach(this::add);
  }

  static ResourceBundle of(List<String> names, Locale locale) {
    List<String> files =
        Stream.of(Texts.LANGUAGES.get(0), locale.getLanguage())
            .distinct()
            .flatMap(language -> names.stream().map(name -> fileOf(name, language)))
            .toList();
    return READ.computeIfAbsent(files, Bundle::new);
  }

  @Override
  protected @Nullable Object handleGetObject(String key) {
    return texts.get(key);
  }

  @Override
  public Enumeration<String> getKeys() {
    return Collections.enumeration(texts.stringPropertyNames());
  }

  private static String fileOf(String name, String language) {
    return "/" + name.replace('.', '/') + "_" + language + ".properties";
  }

  private void add(String file) {
    InputStream found = Bundle.class.getResourceAsStream(file);
    if (found != null) {
      try (Reader reader = new InputStreamReader(found, StandardCharsets.UTF_8)) {
        texts.load(reader);
      } catch (IOException broken) {
        throw new UncheckedIOException(broken);
      }
    }
  }
}
