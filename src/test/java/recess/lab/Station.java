package recess.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import recess.classroom.ClassFolder;
import recess.classroom.Classroom;
import recess.classroom.erasing.Eraser;
import recess.classroom.erasing.SchoolYear;
import recess.classroom.export.ScoreCsv;
import recess.classroom.report.Certificate;
import recess.classroom.report.CertificatePdf;
import recess.classroom.report.ClassReport;
import recess.classroom.report.Participant;
import recess.classroom.report.ReportCsv;
import recess.classroom.report.ReportPeriod;
import recess.classroom.room.Room;
import recess.classroom.room.RoomOrder;
import recess.classroom.room.StationStatus;
import recess.classroom.room.StatusFolder;
import recess.classroom.roster.Pupil;
import recess.classroom.tournament.AssistRule;
import recess.classroom.tournament.TeamPlace;
import recess.classroom.tournament.Tournament;
import recess.courses.Draft;
import recess.courses.Drafts;
import recess.courses.Gallery;
import recess.courses.Levels;
import recess.engine.Assists;
import recess.engine.Input;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rounds;
import recess.engine.TapGame;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;
import recess.replays.ReplayBook;
import recess.scores.Board;
import recess.scores.Entries;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.Tags;
import recess.scores.store.Outbox;
import recess.scores.store.ScoreBook;
import recess.scores.store.ScoreFolder;
import recess.storage.DataFolder;
import recess.storage.Threads;
import recess.text.Texts;
import recess.tools.share.Faults;
import recess.tools.share.FaultyFileSystem;

/** One running arcade of a {@link Lab}, without its screens. All its work is done in turn. */
final class Station {
  final FaultyFileSystem share;
  final ScoreBook scores;
  final ReplayBook replays;
  final ClassFolder folder;
  final Classroom classroom;
  final Room room;
  final Gallery gallery;
  final Drafts drafts;
  private final Lab lab;
  private final String name;
  private Duration clockAhead;

  Station(Lab lab, String name, Duration clockAhead, Faults faults) {
    this.lab = lab;
    this.name = name;
    this.clockAhead = clockAhead;
    share = new FaultyFileSystem(lab::now);
    share.setFaults(faults);
    Path data = share.wrap(lab.data());
    Threads inTurn = new Threads(Runnable::run, Runnable::run, Runnable::run);
    InstantSource clock = this::now;
    ScoreFolder files = new ScoreFolder(data, () -> name);
    Outbox outbox = new Outbox(new FaultyFileSystem(clock).wrap(lab.diskOf(name)));
    scores = new ScoreBook(files, outbox, List.of(TapGame.RULES), inTurn);
    replays = new ReplayBook(scores, data, outbox, List.of(TapGame.RULES), inTurn);
    gallery = new Gallery(files, Levels.FORMATS, inTurn);
    drafts = new Drafts(files, outbox, Levels.FORMATS, inTurn, clock);
    folder = new ClassFolder(data, files);
    classroom = new Classroom(folder, inTurn, clock.withZone(ZoneOffset.UTC), lab::now);
    room =
        new Room(
            new DataFolder(data), name, StatusFolder.idOf(name, "window"), inTurn, clock, lab::now);
  }

  /** What this station's clock says. */
  Instant now() {
    return lab.now().plus(clockAhead);
  }

  void setClockAhead(Duration ahead) {
    clockAhead = ahead;
  }

  void refresh() {
    classroom.refresh();
    scores.refresh();
    drafts.refresh();
    for (long second = 0; second < Lab.BETWEEN_REFRESHES.toSeconds(); second++) {
      replays.onSecond();
      room.refresh();
    }
  }

  List<Draft> draftsOf(String owner) {
    drafts.fetch(Set.of(owner));
    return drafts.of(Set.of(owner));
  }

  /** The titles of the levels that can be read. */
  List<String> levels() {
    gallery.refresh();
    gallery.listings().forEach(gallery::open);
    return gallery.listings().stream()
        .flatMap(listing -> gallery.open(listing).stream())
        .map(shared -> shared.level().title())
        .toList();
  }

  void report(StationStatus.Activity activity, String pupil, String guest) {
    room.report(new StationStatus(name, activity, pupil, guest, "tap", "1.0", "none", 0));
  }

  boolean isFrozen() {
    return room.fromOthers(RoomOrder.Kind.FREEZE).isPresent();
  }

  Entry play(String guest) {
    return keep(Entries.of(guest, 1, now()));
  }

  Entry play(Pupil pupil) {
    return keep(Entries.of(pupil.first(), 1, now()).tagged(new Tags(pupil.id(), "", false)));
  }

  /** Plays a real round, and keeps its replay too. */
  Entry record(String player, String pupil, int taps) {
    Round<TapGame> round = Rounds.of(TapGame.RULES, TapGame.EASY, 7);
    Replay replay = Recorder.playThrough(round, () -> Input.pressing(TapGame.Move.TAP), taps);
    Entry entry = keep(Entry.of(round, player, now()).tagged(new Tags(pupil, "", false)));
    replays.keep(entry, replay);
    return entry;
  }

  /** The top ten as a screen would show it, once the checks that this sets off are done. */
  List<String> topTen() {
    scores.board(TapGame.RULES, TapGame.EASY, Assists.NONE, Board.PLACES);
    return scores.board(TapGame.RULES, TapGame.EASY, Assists.NONE, Board.PLACES).top().stream()
        .map(Entry::player)
        .toList();
  }

  Entry keep(Entry round) {
    return scores.keep(round);
  }

  void close(String game) {
    classroom.setLesson(classroom.lesson().withGame(game, false, now()));
  }

  Set<String> closedGames() {
    return classroom.lesson().closed();
  }

  /** The rounds on the board. */
  List<UUID> board() {
    return scores.rounds().board(TapGame.RULES, TapGame.EASY, Assists.NONE).entries().stream()
        .map(Entry::id)
        .toList();
  }

  List<String> pupils() {
    return classroom.roster().pupils().stream().map(Pupil::first).toList();
  }

  void erase(Erasure... orders) throws IOException {
    folder.erase(List.of(orders));
  }

  void erase(SchoolYear year) throws IOException {
    Eraser eraser = folder.eraser();
    eraser.erase(eraser.plan(eraser.survey(), year.selection(ZoneOffset.UTC)));
  }

  /** The class's table and certificates, as the teacher's page saves them. */
  List<Path> saveReports() throws IOException {
    lab.pass(Duration.ofSeconds(1));
    Clock clock = Clock.fixed(now(), ZoneOffset.UTC);
    ZonedDateTime today = ZonedDateTime.now(clock);
    Texts texts = Texts.in(Locale.UK);
    List<Participant> players =
        Participant.among(
            scores.rounds().all().toList(), classroom.roster().pupils(), true, Locale.UK);
    ClassReport report = ClassReport.of(players, ReportPeriod.EVER, today);
    List<Certificate> pages =
        players.stream().map(who -> Certificate.of(who, List.of(), game -> "", texts)).toList();
    return List.of(
        folder.save(
            ReportCsv.FILE_NAME,
            Optional.empty(),
            clock,
            out -> ReportCsv.write(report, ScoreCsv.FOR_SCRIPTS, out)),
        folder.save(
            CertificatePdf.FILE_NAME,
            Optional.empty(),
            clock,
            out -> new CertificatePdf(texts, Locale.UK).write(pages, today, out)));
  }

  Path export() throws IOException {
    lab.pass(Duration.ofSeconds(1));
    return folder.export(
        scores.rounds().select(any -> true),
        Optional.empty(),
        Locale.GERMANY,
        Clock.fixed(now(), ZoneOffset.UTC));
  }

  /** Starts a tournament of one round, which opens after 30 seconds and closes after 150. */
  Tournament startTournament(Pupil... inTeams) {
    RoundSpec spec = RoundSpec.of(TapGame.RULES, TapGame.EASY, 7, Assists.NONE);
    Tournament plan =
        Tournament.plan(
            List.of(spec),
            Duration.ofMinutes(2),
            2,
            AssistRule.IN_FULL,
            inTeams.length == 0 ? 0 : 2);
    classroom
        .contests()
        .start(plan, TeamPlace.deal(plan, List.of(inTeams), 1), started -> {}, cause -> {});
    return classroom.contests().latest(plan);
  }
}
