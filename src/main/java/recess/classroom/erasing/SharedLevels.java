package recess.classroom.erasing;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import recess.courses.GalleryFolder;
import recess.courses.Listing;
import recess.scores.Entry;
import recess.storage.Damage;

/**
 * The gallery. A level goes with the round in which its maker beat it. A copy names only the level
 * that it came from, so the credit on it goes too.
 */
record SharedLevels(GalleryFolder gallery) implements NameStore {
  @Override
  public Set<String> places() {
    return Set.of(GalleryFolder.NAME);
  }

  @Override
  public boolean holdsCopies() {
    return true;
  }

  @Override
  public int levelsToDelete(Erasing erasing) throws IOException {
    return gallery.filesOf(takenBy(erasing)).size();
  }

  @Override
  public List<Damage> erase(Erasing erasing) throws IOException {
    gallery.erase(takenBy(erasing));
    return List.of();
  }

  private static Predicate<Listing> takenBy(Erasing erasing) {
    Set<UUID> rounds = erasing.rounds().stream().map(Entry::id).collect(Collectors.toSet());
    return listing ->
        erasing.orders().coversPupil(listing.pupil()) || rounds.contains(listing.round());
  }
}
