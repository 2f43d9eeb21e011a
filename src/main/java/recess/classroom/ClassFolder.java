package recess.classroom;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import recess.classroom.erasing.Eraser;
import recess.classroom.export.ScoreCsv;
import recess.classroom.roster.Roster;
import recess.classroom.roster.RosterFiles;
import recess.classroom.tournament.NoticeFiles;
import recess.player.SettingsFile;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.store.OrderFiles;
import recess.scores.store.ScoreFolder;
import recess.storage.Damage;
import recess.storage.DataFolder;
import recess.storage.Folders;
import recess.storage.FollowedFile;
import recess.storage.Permissions;
import recess.storage.SavedText;

/**
 * What a class keeps in the data folder. docs/data.md describes each file. Use it from one thread,
 * and never the JavaFX thread.
 */
public final class ClassFolder {

  /** What goes into an export. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path data;
  private final ScoreFolder scores;
  private final RosterFiles pupils;
  private final NoticeFiles notices;
  private final Eraser eraser;
  private final FollowedFile<List<String>> filter;

  public ClassFolder(Path data, ScoreFolder scores) {
    this.data = data;
    this.scores = scores;
    pupils = new RosterFiles(scores);
    notices = new NoticeFiles(scores.data());
    eraser = new Eraser(scores, pupils, notices);
    filter =
        new FollowedFile<>(
            data(), data.resolve("name-filter.txt"), file -> SavedText.read(file).lines());
  }

  public DataFolder data() {
    return scores.data();
  }

  public Eraser eraser() {
    return eraser;
  }

  public NoticeFiles notices() {
    return notices;
  }

  public OrderFiles orders() {
    return scores.orders();
  }

  /** What the last reading of the class list, the name filter and the contests had to skip. */
  public List<Damage> damage() {
    return Stream.of(pupils.damage(), filter.damage(), notices.damage())
        .flatMap(List::stream)
        .toList();
  }

  /** The pupils, less any that were erased. It is the same object for as long as they are. */
  public Roster roster() throws IOException {
    return pupils.read();
  }

  /** For changing the class list, and undoing that. */
  public RosterFiles pupils() {
    return pupils;
  }

  /** The files that wait in the import folder, which is made so that a teacher can find it. */
  public List<Path> offeredFiles() throws IOException {
    scores.prepare();
    Folders.prepare(DataFolder.imports(data));
    return Folders.filesIn(DataFolder.imports(data), "");
  }

  /** Writes rounds for a spreadsheet. See {@link #save}. */
  public Path export(List<Entry> rounds, Optional<Path> chosen, Locale locale, Clock clock)
      throws IOException {
    ScoreCsv format = ScoreCsv.forExcel(locale, clock.getZone());
    Roster names = roster();
    return save(
        "scores.csv",
        chosen,
        clock,
        out -> format.write(rounds, names, new OutputStreamWriter(out, StandardCharsets.UTF_8)));
  }

  /**
   * Writes to a chosen file, or else to a new one in the export folder, with the time added to its
   * name. Erasing must know that name: see {@code CopiedFiles}.
   */
  public Path save(String name, Optional<Path> chosen, Clock clock, Content content)
      throws IOException {
    if (chosen.isEmpty()) {
      scores.prepare();
      Folders.prepare(DataFolder.exports(data));
    }
    Path file = chosen.orElseGet(() -> unusedExport(name, LocalDateTime.now(clock)));
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    }
    if (chosen.isEmpty()) {
      Permissions.inherit(file);
    }
    return file;
  }

  /** Two that are saved within a second must not become one. */
  private Path unusedExport(String name, LocalDateTime time) {
    String moment = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).format(time);
    Path file = DataFolder.exports(data).resolve(name.replace(".", "-" + moment + "."));
    return Files.exists(file) ? unusedExport(name, time.plusSeconds(1)) : file;
  }

  /** Erases without a preview. See {@link Eraser#erase}. */
  public List<Damage> erase(List<Erasure> orders) throws IOException {
    return eraser.erase(eraser.plan(eraser.survey(), survey -> orders));
  }

  /** False where a share is disconnected, and an empty folder or nothing stands in its place. */
  boolean isThere() {
    return data().isThere() || (!data().isExpected() && Files.isDirectory(data.resolve("pupils")));
  }

  public List<String> filterLines() throws IOException {
    return filter.read().map(FollowedFile.Version::value).orElse(List.of());
  }

  /** Whether a pupil was on the list when it was last read. */
  boolean lists(String pupil) {
    return pupils.lastRead().pupil(pupil).isPresent();
  }

  SettingsFile settingsOf(String pupil) {
    return new SettingsFile(data.resolve("pupils").resolve(pupil));
  }
}
