package recess.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import recess.classroom.erasing.ErasePlan;
import recess.classroom.erasing.Eraser;
import recess.classroom.roster.Pupil;
import recess.courses.CourseFile;
import recess.courses.Draft;
import recess.courses.LevelState;
import recess.courses.Levels;
import recess.courses.Listing;
import recess.courses.SharedLevel;
import recess.engine.Rulebook;
import recess.engine.bots.Skill;
import recess.engine.replay.Replay;
import recess.replays.ReplayFile;
import recess.replays.ReplayFolder;
import recess.scores.Entries;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.Tags;
import recess.tools.share.Faults;
import recess.tools.share.FileCall;

/** Drafts and the gallery on a share that fails, with several stations. */
class SharedLevelsTest {
  private Lab lab;
  private Pupil ada;
  private Pupil ben;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    lab = new Lab(root);
    ada = lab.list("Ada", "Lovelace", "7B", lab.now());
    ben = lab.list("Ben", "Okri", "7B", lab.now());
  }

  @Test
  void aDraftFollowsItsPupilAndStaysOneDraft() {
    Station first = lab.start("a");
    first.drafts.save(Draft.of(Levels.wall(100, "One"), ada.id(), ""));
    first.refresh();
    Station second = lab.start("b");
    second.drafts.save(second.drafts.open(second.draftsOf(ada.id()).get(0)).titled("Two"));
    second.refresh();
    assertThat(titlesAt(first)).containsExactly("Two");
    assertThat(lab.data().resolve("drafts").resolve(ada.id()).toFile().list()).hasSize(1);
    assertThat(first.draftsOf(ben.id())).isEmpty();
  }

  @Test
  void twoStationsThatChangeOneDraftBothKeepTheirWork() {
    Station first = lab.start("a");
    Draft draft = Draft.of(Levels.wall(100, "One"), ada.id(), "");
    first.drafts.save(draft);
    first.refresh();
    Station second = lab.start("b");
    Draft taken = second.drafts.open(second.draftsOf(ada.id()).get(0));
    first.drafts.save(draft.titled("Here"));
    second.drafts.save(taken.titled("There"));
    lab.runBriefly(first, second);
    assertThat(titlesAt(lab.start("c"))).containsExactlyInAnyOrder("Here", "There");
  }

  @Test
  void aDraftOutlastsAKillAndAShareThatIsAway() throws IOException {
    Station killed = lab.start("a");
    killed.play(ada);
    killed.share.setFaults(Lab.away());
    killed.drafts.save(Draft.of(Levels.wall(100, "Kept"), ada.id(), ""));
    killed.refresh();
    assertThat(killed.drafts.writeTrouble()).isEmpty();
    assertThat(titlesAt(lab.start("a", Lab.away()))).containsExactly("Kept");
    lab.runBriefly(lab.start("a"));
    assertThat(titlesAt(lab.start("b"))).containsExactly("Kept");
    assertThat(lab.filesHolding("Kept")).singleElement().matches(file -> file.startsWith("share"));
  }

  @Test
  void aDeletedDraftStaysGoneAndADamagedOneSpoilsNoOther() throws IOException {
    Station station = lab.start("a");
    Draft going = Draft.of(Levels.wall(100, "Going"), ada.id(), "");
    station.drafts.save(going);
    station.drafts.save(Draft.of(Levels.wall(101, "Staying"), ada.id(), ""));
    station.refresh();
    lab.write("drafts/" + ada.id() + "/" + UUID.randomUUID() + ".json", "{\"version\":1,");
    Station other = lab.start("b");
    Draft found =
        other.draftsOf(ada.id()).stream()
            .filter(draft -> draft.id().equals(going.id()))
            .findFirst()
            .orElseThrow();
    other.drafts.delete(other.drafts.open(found));
    assertThat(titlesAt(other)).containsExactly("Staying");
    assertThat(lab.filesHolding("Going")).isEmpty();
  }

  @Test
  void aDraftThatWaitedDoesNotBringAnErasedPupilBack() throws IOException {
    lab.start("a", Lab.away()).drafts.save(Draft.of(Levels.wall(100, "Late"), ada.id(), ""));
    lab.start("teacher").erase(new Erasure.OfPupil(ada.id()));
    lab.runBriefly(lab.start("a"));
    assertThat(lab.filesHolding("Late")).isEmpty();
  }

  @Test
  void aDamagedOrEditedLevelSpoilsNoOther() throws IOException {
    share(100, "Whole", ada);
    share(101, "Torn", ada);
    share(102, "Edited", ada);
    Path torn = lab.data().resolveSibling(lab.filesHolding("Torn").get(0));
    Files.writeString(torn, Files.readString(torn).substring(0, 300));
    Path edited = lab.data().resolveSibling(lab.filesHolding("Edited").get(0));
    Files.writeString(edited, Files.readString(edited).replace("\"blue\"", "\"pink\""));
    lab.write("gallery/notes.json", "not ours");
    Station station = lab.start("a");
    assertThat(station.levels()).containsExactly("Whole");
    assertThat(station.gallery.unreadable()).isEqualTo(2);
  }

  @Test
  void aRulingWaitsForTheShareAndOfTwoAtOnceTheStricterHolds() throws IOException {
    Listing level = share(100, "Rude", ada).listing();
    Station strict = lab.start("a");
    Station mild = lab.start("b");
    strict.share.setFaults(Lab.away());
    strict.gallery.decide(List.of(level), LevelState.HIDDEN);
    mild.gallery.decide(List.of(level), LevelState.SHOWN);
    assertThat(strict.gallery.hasUnsent()).isTrue();
    strict.share.setFaults(Faults.NONE);
    strict.gallery.refresh();
    mild.gallery.refresh();
    assertThat(mild.gallery.stateOf(level)).isEqualTo(LevelState.HIDDEN);
    mild.share.setFaults(Lab.listingOnly(1));
    mild.gallery.refresh();
    assertThat(mild.gallery.stateOf(level)).isEqualTo(LevelState.HIDDEN);
  }

  @Test
  void openingTheGalleryReadsNoLevelButThoseAskedFor() throws IOException {
    share(100, "One", ada);
    Listing asked = share(101, "Two", ada).listing();
    Station station = lab.start("a");
    List<Path> opened = new ArrayList<>();
    station.share.setFaults(
        call -> {
          if (call.kind() == FileCall.Kind.OPEN) {
            opened.add(call.path());
          }
        });
    station.gallery.refresh();
    assertThat(station.gallery.listings()).hasSize(2);
    station.gallery.open(asked);
    assertThat(opened).singleElement().asString().contains(asked.level());
  }

  @Test
  void erasingAMakerLeavesClassmatesTheirRoundsAndCopies() throws IOException {
    SharedLevel original = share(100, "Secret title", ada);
    Levels.decide(lab.data(), original, 1, LevelState.SHOWN);
    Levels.share(
        lab.data(),
        new CourseFile(
            "breakout", Levels.wall(101, "Copy").course(), original.level().course().id()),
        "Ben",
        ben.id(),
        lab.now());
    Station teacher = lab.start("teacher");
    Rulebook<?> rules = Levels.game("breakout").rules();
    Replay played = Levels.playedBy(Skill.CASUAL, original.level());
    Entry bens =
        teacher.keep(
            Entry.of(played.playOut(rules), "Ben", lab.now())
                .tagged(new Tags(ben.id(), "", false)));
    ReplayFolder.in(lab.data())
        .write(bens.id(), new ReplayFile(rules, played, Optional.of(bens.id())).toBytes());
    Eraser eraser = teacher.folder.eraser();
    ErasePlan plan = eraser.plan(eraser.survey(), survey -> List.of(new Erasure.OfPupil(ada.id())));
    assertThat(plan.levels()).isOne();

    eraser.erase(plan);

    assertThat(teacher.levels()).containsExactly("Copy");
    assertThat(lab.filesHolding("Secret title")).isEmpty();
    assertThat(lab.filesHolding("Ada")).isEmpty();
    assertThat(lab.data().resolve("gallery").toFile().list()).hasSize(1);
    assertThat(Entries.storedIn(lab.data())).extracting(Entry::id).contains(bens.id()).hasSize(2);
    assertThat(ReplayFolder.in(lab.data()).list())
        .as("a replay has the level inside")
        .hasSize(1)
        .doesNotContainValue(bens.id());
  }

  @Test
  void whatAReleaseWithoutAGalleryHasErasedIsFinished() throws IOException {
    share(100, "Pupil", ada);
    Levels.share(lab.data(), Levels.wall(101, "Guest"), "Cy", "", lab.now());
    lab.write("scores/other.jsonl", "");
    lab.write(
        "erased/" + UUID.randomUUID() + ".jsonl",
        new Erasure.OfPupil(ada.id()).toJson()
            + "\n"
            + Erasure.OfGuest.named("Cy", lab.now()).toJson()
            + "\n");
    Station station = lab.start("a");
    lab.runBriefly(station);
    assertThat(lab.filesHolding("\"Pupil\"")).isEmpty();
    assertThat(station.levels()).isEmpty();
    assertThat(lab.filesHolding("\"Cy\"")).isEmpty();
  }

  @Test
  void theSamplesOfVersion1Open() throws IOException {
    Path samples = Path.of("src/test/resources/formats/version-1-levels");
    try (Stream<Path> files = Files.walk(samples)) {
      for (Path file :
          files
              .filter(path -> path.toString().matches(".*(gallery|drafts).*\\.(json|shown)"))
              .toList()) {
        lab.write(samples.relativize(file).toString(), Files.readString(file));
      }
    }
    Station station = lab.start("a");
    assertThat(station.levels()).containsExactly("Big smile");
    assertThat(station.gallery.stateOf(station.gallery.listings().get(0)))
        .isEqualTo(LevelState.SHOWN);
    Draft draft = station.draftsOf("guests").get(0);
    assertThat(
            draft
                .proof()
                .orElseThrow()
                .replayOn(draft.level().course(), Levels.game("breakout").rules()))
        .isPresent();
  }

  private SharedLevel share(int paddle, String title, Pupil maker) throws IOException {
    return Levels.share(
        lab.data(), Levels.wall(paddle, title), maker.first(), maker.id(), lab.now());
  }

  private List<String> titlesAt(Station station) {
    return station.draftsOf(ada.id()).stream().map(draft -> draft.level().title()).toList();
  }
}
