package recess;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tests run on the class path, where FXML reaches every class. In the image it does not. */
class ModuleOpensTest {

  @Test
  void everyClassThatALayoutNamesIsOpenToIt() throws IOException, ClassNotFoundException {
    Set<String> packages = new TreeSet<>();
    try (Stream<Path> files = Files.walk(Path.of("fxml"))) {
      for (Path layout : files.filter(Files::isRegularFile).toList()) {
        for (String name : find("(?:fx:controller=\"|<\\?import )(recess[\\w.]+)", layout)) {
          // A handler such as "#back" is often inherited.
          for (Class<?> type = Class.forName(name, false, getClass().getClassLoader());
              type != null && type.getName().startsWith("recess.");
              type = type.getSuperclass()) {
            packages.add(type.getPackageName());
          }
        }
      }
    }

    assertThat(find("opens (\\S+) to javafx.fxml", Path.of("module-info.java")))
        .containsExactlyElementsOf(packages);
  }

  private static List<String> find(String pattern, Path file) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(file))
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
