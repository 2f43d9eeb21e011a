package recess.classroom;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import recess.files.BadDataException;
import recess.scores.Entry;

/** Which rounds to export. Each part that is empty lets all through. Both dates are included. */
public record RoundFilter(
    Optional<String> game,
    Optional<String> group,
    Optional<LocalDate> from,
    Optional<LocalDate> to) {

  /** A filter with dates as someone typed them. A blank one sets no limit. */
  public static RoundFilter typed(
      Optional<String> game, Optional<String> group, String from, String to)
      throws BadDataException {
    Optional<LocalDate> first = date(from);
    Optional<LocalDate> last = date(to);
    if (first.isPresent() && last.isPresent() && last.get().isBefore(first.get())) {
      throw new BadDataException("the last day, " + last.get() + ", comes before the first");
    }
    return new RoundFilter(game, group, first, last);
  }

  public Predicate<Entry> test(Roster roster, ZoneId zone) {
    Instant start = from.map(day -> day.atStartOfDay(zone).toInstant()).orElse(Instant.MIN);
    Instant end = to.map(day -> day.plusDays(1).atStartOfDay(zone).toInstant()).orElse(Instant.MAX);
    return entry ->
        (game.isEmpty() || game.get().equals(entry.board().game()))
            && !entry.time().isBefore(start)
            && entry.time().isBefore(end)
            && (group.isEmpty()
                || roster
                    .playerOf(entry)
                    .filter(pupil -> pupil.group().equalsIgnoreCase(group.get()))
                    .isPresent());
  }

  /** Takes year, month, day only: 01/02/2026 is another day in another country. */
  private static Optional<LocalDate> date(String typed) throws BadDataException {
    if (typed.isBlank()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          LocalDate.parse(
              typed.strip().replaceAll("[/.]", "-"),
              DateTimeFormatter.ofPattern("uuuu-M-d", Locale.ROOT)
                  .withResolverStyle(ResolverStyle.STRICT)));
    } catch (DateTimeParseException malformed) {
      throw new BadDataException("'" + typed + "' is not a date; write it like 2026-03-14");
    }
  }
}
