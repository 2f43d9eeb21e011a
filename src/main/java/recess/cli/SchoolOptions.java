package recess.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import recess.files.UserFolders;
import recess.play.Cartridge;
import recess.school.Policy;
import recess.school.PolicyPlaces;
import recess.school.PolicyReport;

/** The options that say which policy and data folder to use, for every command that has them. */
final class SchoolOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "The folder with scores and settings.")
  private @Nullable Path dataFolder;

  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description = "The policy, where the system has none.")
  private @Nullable Path policyFile;

  /** The policy in force. A system policy wins over the option, and a line says so. */
  PolicyReport policy(PolicyPlaces places, List<Cartridge<?>> games) {
    Optional<Path> given = Optional.ofNullable(policyFile).map(Path::toAbsolutePath);
    PolicyReport report = places.load(given, games.stream().map(Cartridge::id).toList());
    if (given.isPresent() && !given.equals(report.file())) {
      new Arguments(spec)
          .note("--policy is ignored, because " + report.file().orElseThrow() + " is in force");
    }
    return report;
  }

  /** Whether the policy in force is a file that was named but is not there. */
  boolean namesMissingPolicy(PolicyReport report) {
    return policyFile != null
        && report.file().equals(Optional.of(policyFile.toAbsolutePath()))
        && Files.notExists(policyFile);
  }

  Optional<Path> givenFolder() {
    if (dataFolder != null && dataFolder.toString().isBlank()) {
      throw new Arguments(spec).wrong("--data-dir needs the path of a folder");
    }
    return Optional.ofNullable(dataFolder).map(Path::toAbsolutePath);
  }

  /** Where play keeps its data: the policy's folder, else the option's, else the user's own. */
  Path folderForPlay(Policy policy) {
    Optional<Path> given = givenFolder();
    if (given.isPresent()
        && policy.dataFolder().isPresent()
        && !given.equals(policy.dataFolder())) {
      new Arguments(spec).note("--data-dir is ignored, because the policy sets data_dir");
    }
    return policy.dataFolder().or(() -> given).orElseGet(() -> UserFolders.ofThisUser().data());
  }
}
