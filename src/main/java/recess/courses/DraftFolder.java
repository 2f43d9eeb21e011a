package recess.courses;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;
import recess.storage.BadDataException;
import recess.storage.Damage;
import recess.storage.Folders;
import recess.storage.JsonObject;

/** Drafts as files, in a folder for each owner: on the share, or waiting on a station's disk. */
public record DraftFolder(Path folder) {
  public static final String NAME = "drafts";

  private static final Logger LOG = Logger.getLogger(DraftFolder.class.getName());
  private static final String SUFFIX = ".json";

  /** Room for the largest level and the longest replay. */
  private static final int LARGEST_FILE = 1 << 20;

  public static DraftFolder in(Path parent) {
    return new DraftFolder(parent.resolve(NAME));
  }

  /** The folder of each, which has the owner as its name. */
  public List<Path> owners() throws IOException {
    return Folders.namesIn(folder, "");
  }

  /** The name of the guest who made a draft. Empty for a pupil's, and if the file is damaged. */
  public static String guestIn(Path file) {
    try {
      return JsonObject.read(file, LARGEST_FILE).text("guest");
    } catch (BadDataException damaged) {
      return "";
    }
  }

  /** A damaged one is logged and left as it is. */
  List<Draft> read(String owner, List<CourseFormat<?>> formats) throws IOException {
    List<Draft> drafts = new ArrayList<>();
    for (Path file : Folders.namesIn(folder.resolve(owner), SUFFIX)) {
      try {
        Draft draft = Draft.fromJson(JsonObject.read(file, LARGEST_FILE), formats);
        if (!draft.owner().equals(owner) || !file.equals(fileOf(owner, draft.id()))) {
          throw new BadDataException("its name is not that of its owner and id");
        }
        drafts.add(draft);
      } catch (BadDataException damaged) {
        LOG.warning(new Damage(file, 0, damaged.phrase()).describe());
      }
    }
    return drafts;
  }

  void write(Draft draft) throws IOException {
    draft.toJson().saveAs(fileOf(draft.owner(), draft.id()));
  }

  void delete(Draft draft) throws IOException {
    Files.deleteIfExists(fileOf(draft.owner(), draft.id()));
  }

  /** Deletes what a draft has replaced, unless another station has changed that since. */
  void deleteReplaced(Draft draft) throws IOException {
    if (draft.replaces().isPresent()) {
      Path file = fileOf(draft.owner(), draft.replaces().get().id());
      try {
        if (Draft.versionIn(JsonObject.read(file, LARGEST_FILE)).equals(draft.replaces().get())) {
          Files.deleteIfExists(file);
        }
      } catch (BadDataException goneOrUnreadable) {
        // If it is still there, its successor hides it.
      }
    }
  }

  private Path fileOf(String owner, UUID id) {
    return folder.resolve(owner).resolve(id + SUFFIX);
  }
}
