package recess.classroom.erasing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import recess.storage.Damage;

/** A kind of file that can hold a pupil's name or work. {@link NameStores} lists them all. */
interface NameStore {
  /** Work on one file, which may fail and must not stop the others. */
  interface Step {
    void run() throws IOException;
  }

  /** The files and folders at the top of the data folder that it looks after. */
  Set<String> places();

  /**
   * Whether it is erased by names alone, so that an order cannot find it again. Such a store goes
   * first, while the names are still known.
   */
  default boolean holdsCopies() {
    return false;
  }

  /** The files that it would delete whole and that a teacher might miss. */
  default List<Path> filesToDelete(Erasing erasing) throws IOException {
    return List.of();
  }

  /** How many levels and drafts it would delete. */
  default int levelsToDelete(Erasing erasing) throws IOException {
    return 0;
  }

  /**
   * Also called with all orders whenever they change, and every few minutes, so it must be cheap
   * when there is nothing to do. Returns the files that could not be changed.
   */
  List<Damage> erase(Erasing erasing) throws IOException;

  static void attempt(Path path, Step step, List<Damage> failures) {
    try {
      step.run();
    } catch (IOException trouble) {
      failures.add(new Damage(path, trouble));
    }
  }
}
