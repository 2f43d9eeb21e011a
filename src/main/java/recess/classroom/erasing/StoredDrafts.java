package recess.classroom.erasing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import recess.courses.DraftFolder;
import recess.storage.Damage;
import recess.storage.FileStamp;
import recess.storage.Folders;

/** The levels that are being made: a pupil's by their id, and a guest's by name or by year. */
record StoredDrafts(DraftFolder drafts) implements NameStore {
  @Override
  public Set<String> places() {
    return Set.of(DraftFolder.NAME);
  }

  @Override
  public boolean holdsCopies() {
    return true;
  }

  @Override
  public int levelsToDelete(Erasing erasing) throws IOException {
    return filesTakenBy(erasing).size();
  }

  @Override
  public List<Damage> erase(Erasing erasing) throws IOException {
    List<Damage> failures = new ArrayList<>();
    for (Path file : filesTakenBy(erasing)) {
      NameStore.attempt(file, () -> Files.deleteIfExists(file), failures);
    }
    for (Path owner : drafts.owners()) {
      if (erasing.orders().coversPupil(Folders.nameOf(owner))) {
        NameStore.attempt(owner, () -> Files.deleteIfExists(owner), failures);
      }
    }
    return failures;
  }

  private List<Path> filesTakenBy(Erasing erasing) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path owner : drafts.owners()) {
      boolean takesAll = erasing.orders().coversPupil(Folders.nameOf(owner));
      if ((takesAll || erasing.takesGuests()) && Files.isDirectory(owner)) {
        for (Path file : Folders.namesIn(owner, "")) {
          if (takesAll || isTaken(file, erasing)) {
            files.add(file);
          }
        }
      }
    }
    return files;
  }

  /** A file's time is by the share's clock, as an order's is. But a restored backup changes it. */
  private static boolean isTaken(Path file, Erasing erasing) throws IOException {
    String guest = DraftFolder.guestIn(file);
    return erasing.announced()
        ? FileStamp.of(file)
            .filter(stamp -> erasing.orders().coversWork(guest, stamp.written()))
            .isPresent()
        : erasing.takesGuest(guest);
  }
}
