package recess.courses;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import recess.replays.ReplayFolder;
import recess.storage.BadDataException;
import recess.storage.DataFolder;
import recess.storage.Folders;
import recess.storage.JsonObject;

/** The gallery's files. Each is written once under a new name, so no station needs a lock. */
public record GalleryFolder(DataFolder data) {
  public static final String NAME = "gallery";

  private static final int RULING_VERSION = 1;

  record Contents(List<Listing> listings, List<Ruling> rulings) {}

  /** The chosen levels' files, also those that a kill has left half written. */
  public List<Path> filesOf(Predicate<Listing> chosen) throws IOException {
    return Folders.namesIn(folder(), "").stream()
        .filter(file -> listingOf(file).filter(chosen).isPresent())
        .toList();
  }

  /** Deletes levels, with what was decided about them and every replay that has one inside. */
  public void erase(Predicate<Listing> chosen) throws IOException {
    List<Path> all = Folders.namesIn(folder(), "");
    Map<Boolean, List<Listing>> going =
        all.stream()
            .flatMap(file -> listingOf(file).stream())
            .collect(Collectors.partitioningBy(chosen));
    List<Listing> erased = going.getOrDefault(true, List.of());
    if (erased.isEmpty()) {
      return;
    }
    Set<String> modes =
        erased.stream().map(Listing::modeId).collect(Collectors.toCollection(HashSet::new));
    going.getOrDefault(false, List.of()).forEach(staying -> modes.remove(staying.modeId()));
    for (Path replay : ReplayFolder.in(data.root()).filesOfModes(modes)) {
      Files.deleteIfExists(replay);
    }
    // The levels before the rulings, or a hidden one might show for a moment.
    for (Path file : filesOf(chosen)) {
      Files.deleteIfExists(file);
    }
    Set<UUID> rounds = erased.stream().map(Listing::round).collect(Collectors.toSet());
    for (Path file : all) {
      if (Ruling.named(Folders.nameOf(file))
          .filter(ruling -> rounds.contains(ruling.round()))
          .isPresent()) {
        Files.deleteIfExists(file);
      }
    }
  }

  Contents list() throws IOException {
    List<Listing> listings = new ArrayList<>();
    List<Ruling> rulings = new ArrayList<>();
    for (Path file : Folders.namesIn(folder(), "")) {
      String name = Folders.nameOf(file);
      if (name.endsWith(".json")) {
        Listing.startingName(name).ifPresent(listings::add);
      } else {
        Ruling.named(name).ifPresent(rulings::add);
      }
    }
    data.requireNotAway();
    return new Contents(listings, rulings);
  }

  SharedLevel read(Listing listing, List<CourseFormat<?>> formats) throws BadDataException {
    SharedLevel level =
        SharedLevel.fromJson(JsonObject.read(fileOf(listing), CourseFile.LARGEST_FILE), formats);
    if (!level.listing().equals(listing)) {
      throw new BadDataException("it has been changed since it was shared");
    }
    return level;
  }

  void add(SharedLevel level) throws IOException {
    data.prepare();
    level.toJson().saveAs(fileOf(level.listing()));
  }

  void add(Ruling ruling) throws IOException {
    data.prepare();
    new JsonObject().put("version", RULING_VERSION).saveAs(folder().resolve(ruling.fileName()));
  }

  Path fileOf(Listing listing) {
    return folder().resolve(listing.fileName());
  }

  private static Optional<Listing> listingOf(Path file) {
    return Listing.startingName(Folders.nameOf(file));
  }

  private Path folder() {
    return data.resolve(NAME);
  }
}
