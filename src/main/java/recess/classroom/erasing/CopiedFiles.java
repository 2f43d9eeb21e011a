package recess.classroom.erasing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import recess.classroom.classlist.ListFile;
import recess.classroom.report.CertificatePdf;
import recess.classroom.report.ReportCsv;
import recess.courses.CourseFile;
import recess.scores.Entry;
import recess.storage.BadDataException;
import recess.storage.Damage;
import recess.storage.DataFolder;
import recess.storage.Folders;
import recess.storage.UnusableFileException;
import recess.text.Phrase;

/**
 * Class lists that were handed in, and the arcade's exports, levels, reports and certificates. They
 * are deleted whole. When an erasing is finished later, only their content decides, since a file's
 * time says nothing after a restore.
 */
record CopiedFiles(Path data) implements NameStore {
  @Override
  public Set<String> places() {
    return Set.of("import", "exports");
  }

  @Override
  public boolean holdsCopies() {
    return true;
  }

  @Override
  public List<Path> filesToDelete(Erasing erasing) throws IOException {
    List<Path> files = new ArrayList<>();
    List<String> pupils = erasing.pupils().stream().map(pupil -> pupil.name().written()).toList();
    if (!pupils.isEmpty()) {
      WordGroups names = new WordGroups(pupils.stream());
      for (Path list : Folders.filesIn(DataFolder.imports(data), "")) {
        if (linesOf(list).stream().anyMatch(names::anyIn)) {
          files.add(list);
        }
      }
    }
    if (erasing.announced()) {
      files.addAll(exports());
    } else if (!pupils.isEmpty() || !erasing.rounds().isEmpty()) {
      // The seed tells a round from that of a later guest with the same name.
      Stream<String> rounds =
          erasing.rounds().stream()
              .filter(round -> !round.player().isEmpty())
              .map(round -> round.player() + " " + round.seed());
      WordGroups traces = new WordGroups(Stream.concat(pupils.stream(), rounds));
      // A report has no seeds, and is easily made again.
      Stream<String> guests =
          erasing.rounds().stream().filter(round -> !round.tags().isPupil()).map(Entry::player);
      WordGroups names = new WordGroups(Stream.concat(pupils.stream(), guests));
      for (Path export : exports()) {
        if (holdsAny(export, isReport(export) ? names : traces)) {
          files.add(export);
        }
      }
    }
    return files;
  }

  @Override
  public List<Damage> erase(Erasing erasing) throws IOException {
    List<Damage> failures = new ArrayList<>();
    for (Path file : filesToDelete(erasing)) {
      NameStore.attempt(file, () -> Files.deleteIfExists(file), failures);
    }
    return failures;
  }

  private List<Path> exports() throws IOException {
    return Folders.filesIn(DataFolder.exports(data), "").stream()
        .filter(
            file ->
                isCopyOf("scores.csv", file)
                    || isCopyOf(CourseFile.FILE_NAME, file)
                    || isReport(file))
        .toList();
  }

  private static boolean isReport(Path file) {
    return isCopyOf(ReportCsv.FILE_NAME, file) || isCopyOf(CertificatePdf.FILE_NAME, file);
  }

  /** An export has the time before the dot of its name. */
  private static boolean isCopyOf(String name, Path file) {
    return Folders.nameOf(file).matches(name.replace(".", "-.*\\."));
  }

  private static List<String> linesOf(Path list) throws IOException {
    try (InputStream in = Files.newInputStream(list)) {
      return ListFile.read(in).lines();
    } catch (BadDataException noClassList) {
      return List.of();
    } catch (IOException trouble) {
      throw new UnusableFileException(Phrase.of("file.unread", list));
    }
  }

  private static boolean holdsAny(Path export, WordGroups traces) throws IOException {
    if (isCopyOf(CertificatePdf.FILE_NAME, export)) {
      // One that was cut off has no list of its names, and is of no use either.
      return CertificatePdf.namesIn(Files.readAllBytes(export))
          .map(names -> names.stream().anyMatch(traces::anyIn))
          .orElse(true);
    }
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(Files.newInputStream(export), UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (traces.anyIn(line)) {
          return true;
        }
      }
      return false;
    }
  }
}
