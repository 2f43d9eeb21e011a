package recess.tools.packaging;

import java.io.File;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The modules that are shipped beside the JDK's own: the arcade and all that it requires. */
record Libraries(List<ModuleReference> modules) {
  static final String MAIN_MODULE = "recess";

  static Libraries requiredIn(Path... jarsAndFolders) {
    return new Libraries(
        Configuration.empty()
            .resolve(ModuleFinder.of(jarsAndFolders), ModuleFinder.ofSystem(), Set.of(MAIN_MODULE))
            .modules()
            .stream()
            .map(ResolvedModule::reference)
            .filter(module -> module.location().orElseThrow().getScheme().equals("file"))
            .sorted(Comparator.comparing(module -> module.descriptor().name()))
            .toList());
  }

  String modulePath() {
    return modules.stream()
        .map(module -> Path.of(module.location().orElseThrow()).toString())
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** The contents of a module's files whose paths match a pattern, by path. */
  static Map<String, byte[]> filesOf(ModuleReference module, String pattern) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ModuleReader reader = module.open()) {
      for (String path : reader.list().filter(name -> name.matches(pattern)).toList()) {
        try (var content = reader.open(path).orElseThrow()) {
          files.put(path, content.readAllBytes());
        }
      }
    }
    return files;
  }
}
