package recess.courses;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreFolder;
import recess.storage.Threads;

/**
 * Where the levels that pupils make are kept.
 *
 * @param guests the owner of the drafts of this station's guests
 * @param isShare whether the data folder is another than the user's own
 */
public record LevelStores(Gallery gallery, Drafts drafts, String guests, boolean isShare) {
  /** On a share each station has its own guests' drafts, or all could see what no teacher has. */
  public static LevelStores open(
      ScoreFolder data,
      Outbox outbox,
      List<CourseFormat<?>> formats,
      Threads threads,
      InstantSource clock,
      Optional<String> stationOnShare) {
    return new LevelStores(
        new Gallery(data, formats, threads),
        new Drafts(data, outbox, formats, threads, clock),
        stationOnShare.orElse("guests"),
        stationOnShare.isPresent());
  }
}
