package recess.session;

import java.time.Instant;
import java.util.Comparator;
import recess.courses.LevelState;
import recess.courses.Listing;
import recess.game.Cartridge;

/**
 * A level of the gallery, with what the rounds say about it.
 *
 * @param plays without the round in which its maker beat it
 */
public record GalleryItem(
    Listing listing, Cartridge<?> game, LevelState state, Instant shared, long plays) {
  public static final Comparator<GalleryItem> NEWEST_FIRST =
      Comparator.comparing(GalleryItem::shared).reversed();
  public static final Comparator<GalleryItem> MOST_PLAYED_FIRST =
      Comparator.comparingLong(GalleryItem::plays).reversed().thenComparing(NEWEST_FIRST);
}
