package recess.classroom.erasing;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import recess.classroom.roster.Pupil;

/** All that erasing something would take, for a teacher to see first. */
public final class ErasePlan {
  private final Erasing erasing;
  private final List<Pupil> pupils;
  private final List<Path> files;
  private final int levels;

  ErasePlan(Erasing erasing, List<Pupil> pupils, List<Path> files, int levels) {
    this.levels = levels;
    this.erasing = erasing;
    this.pupils = pupils;
    this.files = files;
  }

  public int rounds() {
    return erasing.rounds().size();
  }

  /** Those in the gallery, and drafts. */
  public int levels() {
    return levels;
  }

  public List<Pupil> pupils() {
    return pupils;
  }

  /** The files that are deleted whole, as their names are inside the data folder. */
  public List<Path> files() {
    return files;
  }

  /** Rounds and levels are left out of this, since play goes on while the teacher reads. */
  public boolean takesMoreThan(ErasePlan shown) {
    return !Set.copyOf(shown.pupils).containsAll(pupils) || !shown.files.containsAll(files);
  }

  Erasing erasing() {
    return erasing;
  }
}
