package recess.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import recess.classroom.classlist.Lists;
import recess.classroom.erasing.ErasePlan;
import recess.classroom.erasing.Eraser;
import recess.classroom.erasing.NameStores;
import recess.classroom.erasing.SchoolYear;
import recess.classroom.erasing.Selection;
import recess.classroom.importing.ImportPlan;
import recess.classroom.room.RoomOrder;
import recess.classroom.room.SessionPlan;
import recess.classroom.room.StationStatus;
import recess.classroom.roster.Pupil;
import recess.courses.CourseFile;
import recess.courses.Draft;
import recess.courses.Levels;
import recess.scores.Entries;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.store.ScoreFolder;
import recess.storage.Folders;
import recess.tools.share.Faults;
import recess.tools.share.FileCall;

/** Erasing takes all that it names, and nothing else. */
class ErasingTest {
  private static final Instant LAST_YEAR = Instant.parse("2025-03-01T10:00:00Z");
  private static final SchoolYear YEAR = new SchoolYear(LocalDate.parse("2024-08-01"));

  private Lab lab;
  private Pupil ada;
  private Pupil ben;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    lab = new Lab(root);
    ada = lab.list("Ada", "Lovelace", "7B", LAST_YEAR);
    ben = lab.list("Ben", "Okri", "7B", LAST_YEAR);
  }

  @Test
  void aYearIsNotErasedWhileAFileCannotBeRead() throws IOException {
    lab.start("b").play(ben);
    Station teacher = lab.start("teacher", Lab.unopenable("b.jsonl"));
    Map<Path, String> before = lab.files();
    assertThatThrownBy(() -> teacher.erase(YEAR)).hasMessageContaining("b.jsonl");
    assertThat(lab.files()).isEqualTo(before);
  }

  @Test
  void aYearSparesThePupilWhoseRoundTheTeachersStationHasNotHeardOf() throws IOException {
    Station teacher = lab.start("teacher");
    lab.start("b").play(ben);
    AtomicBoolean first = new AtomicBoolean(true);
    teacher.share.setFaults(
        new Faults() {
          @Override
          public void before(FileCall call) {}

          @Override
          public int namesListed(FileCall listing, int names) {
            return listing.isOn("scores") && first.getAndSet(false) ? 0 : names;
          }
        });
    teacher.erase(YEAR);
    assertThat(lab.start("c").pupils()).containsExactly("Ben");
  }

  /** Puts Ada's name in every kind of file that can hold it, and returns the teacher's station. */
  private Station spreadAdasName() throws IOException {
    Station teacher = lab.start("teacher");
    teacher.record(ada.first(), ada.id(), 1);
    teacher.play(ben);
    teacher.keep(lab.start("b").play("").renamed("Ada"));
    lab.write("import/7b.csv", "Name,Class\nAda Lovelace,7B\nBen Okri,7B\n");
    lab.write("import/8c.csv", "Name,Class\nCy Twombly,8C\n");
    lab.write(
        "stations/off/settings.json", "{\"version\":1,\"musicVolume\":7,\"lastName\":\"Ada\"}");
    lab.write("pupils/" + ada.id() + "/settings.json", "{\"version\":1}");
    teacher.startTournament(ada, ben);
    teacher.report(StationStatus.Activity.MENU, ada.id(), "");
    lab.start("c").report(StationStatus.Activity.MENU, "", "Ada");
    teacher.room.give(RoomOrder.mute());
    teacher.room.keepSession(
        new SessionPlan(10, List.of(), "7B"), true, saved -> {}, cause -> fail(cause.english()));
    teacher.export();
    for (String owner : List.of(ada.id(), "guests")) {
      boolean isPupil = owner.equals(ada.id());
      CourseFile level = Levels.wall(isPupil ? 100 : 101, "Ada's wall");
      teacher.drafts.save(Draft.of(level, owner, isPupil ? "" : "Ada"));
      Levels.share(lab.data(), level, "Ada", isPupil ? owner : "", lab.now());
    }
    teacher.drafts.refresh();
    return teacher;
  }

  private void eraseAda(Station teacher) throws IOException {
    teacher.erase(new Erasure.OfPupil(ada.id()), Erasure.OfGuest.named("Ada", lab.now()));
  }

  private void assertOnlyAdaIsGone() throws IOException {
    assertThat(lab.filesHolding("Ada")).isEmpty();
    assertThat(lab.filesHolding("Lovelace")).isEmpty();
    assertThat(lab.filesHolding("\"member\":\"" + ada.id())).as("her team").isEmpty();
    assertThat(lab.filesHolding("\"member\":\"" + ben.id())).hasSize(1);
    assertThat(lab.filesHolding("\"ticks\"")).as("her replay").isEmpty();
    assertThat(lab.data().resolve("pupils").resolve(ada.id())).doesNotExist();
    assertThat(Entries.storedIn(lab.data())).extracting(Entry::player).containsExactly("Ben");
    assertThat(lab.data().resolve("import/8c.csv")).exists();
    assertThat(lab.data().resolve("stations/off/settings.json"))
        .content()
        .contains("\"musicVolume\":7");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRestoredBackupIsErasedAgainWithItsCopiesButALaterExportStays(boolean running)
      throws IOException {
    Station teacher = spreadAdasName();
    Lab.Backup backup = lab.backUp();
    eraseAda(teacher);
    lab.runBriefly(teacher);
    assertOnlyAdaIsGone();
    Path later = teacher.export();
    backup.restore();
    if (running) {
      lab.run(Duration.ofMinutes(10), teacher);
    } else {
      lab.runBriefly(lab.start("c"));
    }
    assertOnlyAdaIsGone();
    assertThat(Files.exists(later)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void reportsAndCertificatesGoTooAndAgainAfterARestore(boolean guest) throws IOException {
    Station teacher = lab.start("teacher");
    teacher.play("Gus");
    List<Path> naming = teacher.saveReports();
    Lab.Backup backup = lab.backUp();
    teacher.erase(guest ? Erasure.OfGuest.named("Gus", lab.now()) : new Erasure.OfPupil(ada.id()));
    assertThat(naming).noneMatch(Files::exists);
    lab.runBriefly(teacher);
    List<Path> later = teacher.saveReports();
    backup.restore();
    assertThat(naming).allMatch(Files::exists);
    lab.runBriefly(lab.start("c"));
    assertThat(naming).noneMatch(Files::exists);
    assertThat(later).allMatch(Files::exists);
  }

  @Test
  void aListThatIsHandedInAgainAfterErasingStays() throws IOException {
    Station teacher = spreadAdasName();
    Station other = lab.start("c");
    eraseAda(teacher);
    Path again = lab.write("import/7b.csv", "Name,Class\nAda Lovelace,7B\n");
    lab.run(Duration.ofMinutes(11), teacher, other);
    assertThat(again).exists();
  }

  @Test
  void anErasingThatIsCutOffAtAnyCallIsNotBegunOrIsFinishedByTheNextStation(@TempDir Path root)
      throws IOException {
    boolean finished = false;
    for (int calls = 0; !finished; calls += 2) {
      open(root.resolve("cut-" + calls));
      Station teacher = spreadAdasName();
      AtomicInteger left = new AtomicInteger(calls);
      teacher.share.setFaults(
          call -> (left.getAndDecrement() > 0 ? Faults.NONE : Lab.away()).before(call));
      Throwable failure = catchThrowable(() -> eraseAda(teacher));
      finished = left.get() > 0;
      Station next = lab.start("c");
      lab.runBriefly(next);
      if (next.pupils().contains("Ada")) {
        assertThat(failure).isInstanceOf(IOException.class);
        assertThat(next.board()).hasSize(3);
      } else {
        assertOnlyAdaIsGone();
      }
    }
  }

  @Test
  void aStationsSettingsThatCannotBeReadAreNotReplaced() throws IOException {
    Station teacher = spreadAdasName();
    teacher.share.setFaults(Lab.unopenable("settings.json"));
    eraseAda(teacher);
    teacher.share.setFaults(Faults.NONE);
    lab.run(Duration.ofMinutes(6), teacher);
    assertOnlyAdaIsGone();
  }

  @Test
  void everyKindOfFileIsKnownToErasingAndNoneKeepsTheName() throws IOException {
    Station teacher = spreadAdasName();
    lab.write("settings.json", "{\"version\":1,\"lastName\":\"Ada\"}");
    lab.write("name-filter.txt", "bogey");
    teacher.close("coffee");
    Path list = lab.write("import/9d.csv", "Name,Class\nDee Dee,9D\n");
    teacher.classroom.ask(
        folder -> {
          folder
              .pupils()
              .store(
                  ImportPlan.of(Lists.read(Files.readString(list)), folder.roster(), lab.now())
                      .asChange());
          return list;
        },
        stored -> {},
        cause -> fail(cause.english()));
    eraseAda(teacher);

    try (Stream<Path> top = Files.list(lab.data())) {
      assertThat(top.map(Folders::nameOf))
          .as("a new kind of file belongs in NameStores, and in spreadAdasName")
          .containsExactlyInAnyOrderElementsOf(
              NameStores.places(new ScoreFolder(lab.data(), () -> "reader")));
    }
    assertOnlyAdaIsGone();
  }

  @Test
  void thePlanNamesWhatWillGoAndIsRefusedOnceItWouldTakeMore() throws IOException {
    Eraser eraser = spreadAdasName().folder.eraser();
    Selection wholeClass =
        survey ->
            survey.roster().inGroup("7B").stream()
                .<Erasure>map(pupil -> new Erasure.OfPupil(pupil.id()))
                .toList();
    ErasePlan plan = eraser.plan(eraser.survey(), wholeClass);
    assertThat(plan.rounds()).isEqualTo(3);
    assertThat(plan.levels()).isEqualTo(2);
    assertThat(plan.pupils()).containsExactly(ada, ben);
    assertThat(plan.files())
        .map(Folders::nameOf)
        .containsExactly("7b.csv", "scores-2026-03-14-080001.csv");

    lab.list("Cy", "Young", "7B", lab.now());
    Map<Path, String> before = lab.files();
    assertThatThrownBy(() -> eraser.erase(wholeClass, plan)).hasMessageContaining("has changed");
    assertThat(lab.files()).isEqualTo(before);
  }

  @Test
  void aYearIsNotErasedWhileALineOfTheClassListIsDamaged() throws IOException {
    lab.write(
        "pupils/later.jsonl",
        new Pupil(ben.id(), ben.name(), 1, lab.now()).toJson().toString().substring(0, 70));
    assertThatThrownBy(() -> lab.start("teacher").erase(YEAR)).hasMessageContaining("later.jsonl");
  }

  @Test
  void aRoundThatWasNamedAfterTheBackupDoesNotComeBackWithoutItsName() throws IOException {
    Station station = lab.start("a");
    Entry round = station.play("");
    Lab.Backup backup = lab.backUp();
    station.keep(round.renamed("Gus"));
    station.erase(Erasure.OfGuest.named("Gus", lab.now()));
    backup.restore();
    assertThat(lab.start("b").board()).isEmpty();
  }

  @Test
  void whatTheFirstReleaseErasedGoesFromTheFilesThatItDoesNotKnow() throws IOException {
    lab.write(
        "erased/fast.jsonl",
        new Erasure.OfPeriod(LAST_YEAR, lab.now().plusSeconds(9999)).toJson() + "\n");
    lab.start("off").play(ada);
    assertThat(lab.data().resolve("scores/off.spared")).content().contains("Ada");

    lab.write("erased/old.jsonl", new Erasure.OfPupil(ada.id()).toJson() + "\n");
    lab.write("pupils/" + ada.id() + ".jsonl", " ");
    lab.start("b");
    assertThat(lab.filesHolding("Ada")).isEmpty();
  }
}
