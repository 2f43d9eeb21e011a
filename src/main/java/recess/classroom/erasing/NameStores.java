package recess.classroom.erasing;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.classroom.room.SavedSessions;
import recess.classroom.roster.RosterFiles;
import recess.classroom.tournament.NoticeFiles;
import recess.courses.DraftFolder;
import recess.courses.GalleryFolder;
import recess.scores.store.ScoreFolder;

/** Every store that can hold a name. A new kind of file is added here, and nowhere else. */
public final class NameStores {
  /** The places at the top of a data folder that hold no pupil's name or work. */
  private static final Set<String> NAMELESS =
      Set.of("erased", "news", "lesson.json", "name-filter.txt", SavedSessions.NAME);

  private NameStores() {}

  static List<NameStore> of(ScoreFolder scores, RosterFiles roster, NoticeFiles notices) {
    Path data = scores.data().root();
    return List.of(
        new CopiedFiles(data),
        new RememberedNames(data),
        new StoredReplays(data),
        new SharedLevels(new GalleryFolder(scores.data())),
        new StoredDrafts(DraftFolder.in(data)),
        new RoomRecords(scores.data()),
        new StoredRounds(scores),
        new TeamPlaces(notices),
        new PupilRecords(data, roster));
  }

  /** Every place that erasing knows about. A test compares them with a folder that was in use. */
  public static Set<String> places(ScoreFolder scores) {
    Stream<String> named =
        of(scores, new RosterFiles(scores), new NoticeFiles(scores.data())).stream()
            .flatMap(store -> store.places().stream());
    return Stream.concat(NAMELESS.stream(), named).collect(Collectors.toSet());
  }
}
