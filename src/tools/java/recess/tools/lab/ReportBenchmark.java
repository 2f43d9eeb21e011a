package recess.tools.lab;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import recess.app.Catalog;
import recess.classroom.report.Certificate;
import recess.classroom.report.CertificatePdf;
import recess.classroom.report.ClassReport;
import recess.classroom.report.Participant;
import recess.classroom.report.ReportPeriod;
import recess.classroom.roster.Pupil;
import recess.scores.Entry;
import recess.scores.KnownRounds;
import recess.text.Texts;
import recess.ui.parts.Posters;

/**
 * Measures a school's report over rounds on the tours' stages, which are the costliest to count.
 */
public final class ReportBenchmark {

  private static final int RUNS = 3;

  private ReportBenchmark() {}

  /** Takes the number of rounds. */
  public static void main(String[] arguments) throws IOException {
    ZonedDateTime now = ZonedDateTime.now(ZoneOffset.UTC);
    List<Pupil> pupils = YearOfTours.pupils();
    KnownRounds known = new KnownRounds();
    YearOfTours.rounds(Integer.parseInt(arguments[0]), pupils, now.toInstant()).forEach(known::add);
    for (int run = 0; run < RUNS; run++) {
      for (int size : List.of(YearOfTours.PUPILS, YearOfTours.CLASS_SIZE)) {
        long start = System.nanoTime();
        List<Entry> all = known.all().toList();
        long copied = System.nanoTime();
        List<Participant> players =
            Participant.among(all, pupils.subList(0, size), size == YearOfTours.PUPILS, Locale.UK);
        ClassReport report = ClassReport.of(players, ReportPeriod.THIS_MONTH, now);
        System.out.printf(
            "%d rows: %d ms on the screen's thread, %d ms behind it%n",
            report.rows().size(), (copied - start) / 1_000_000, millisSince(copied));
      }
    }
    long start = System.nanoTime();
    Texts texts = Texts.in(Locale.UK);
    List<Certificate> pages =
        Participant.among(
                known.all().toList(), pupils.subList(0, YearOfTours.CLASS_SIZE), false, Locale.UK)
            .stream()
            .map(
                player ->
                    Certificate.of(
                        player,
                        Catalog.games(),
                        game -> Posters.pathOf(game, game.looks().get(0)),
                        texts))
            .toList();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    new CertificatePdf(texts, Locale.UK).write(pages, now, file);
    System.out.printf(
        "%d certificates: %d ms, %d KiB%n", pages.size(), millisSince(start), file.size() / 1024);
  }

  private static long millisSince(long start) {
    return (System.nanoTime() - start) / 1_000_000;
  }
}
