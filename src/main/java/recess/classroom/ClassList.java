package recess.classroom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import recess.files.BadDataException;
import recess.scores.PlayerName;

/**
 * The names in a file that a teacher has saved.
 *
 * @param notes whatever had to be assumed or left out, for the preview
 */
public record ClassList(List<Name> names, List<String> notes) {
  public static final int MOST_PUPILS = 5000;
  private static final int LONGEST_NAME = 100;
  private static final Pattern FOOTER =
      Pattern.compile(
          "(?i)(#|(total|count|printed|exported|generated|source)\\b|page \\d|\\d+ (pupils|students|rows)).*");
  private static final Pattern TITLE =
      Pattern.compile("(?i).*:|.*\\b(class|year|grade|form|list|room|school|register)\\b.*");

  /** One pupil as the file has them. */
  public record Name(String first, String last, String group) {
    String key() {
      return PlayerName.key(first + " " + last);
    }
  }

  /** Which column holds what, or -1. */
  private record Columns(int whole, int first, int last, int group) {}

  /** Refuses, with the cause and the mend, a file that could be read in more than one way. */
  public static ClassList read(Path file) throws BadDataException {
    Sheet sheet = Sheet.read(file);
    ClassList list = new ClassList(new ArrayList<>(), new ArrayList<>());
    if (sheet.header().isPresent()) {
      list.takeTable(sheet.rows(), sheet.header().get());
    } else {
      list.takeBareNames(sheet.rows());
    }
    if (list.names().isEmpty()) {
      throw new BadDataException("it holds no names");
    }
    return new ClassList(List.copyOf(list.names()), list.notes().stream().distinct().toList());
  }

  private void takeTable(List<Sheet.Row> rows, Sheet.Row header) throws BadDataException {
    Columns columns = columns(header);
    if (rows.stream().anyMatch(row -> row.line() < header.line() && row.isHeader())) {
      notes.add("Line " + header.line() + " is taken as the header, and all above it is left out.");
    }
    int year = yearOfAmbiguousClasses(rows, header, columns.group());
    for (Sheet.Row row : rows) {
      if (row.line() <= header.line() || repeats(header, row)) {
        continue;
      }
      if (row.cells().size() > header.cells().size() && !isFooter(row)) {
        throw new BadDataException(
            "line %d has more columns than the header in line %d. Give every column a heading, and put a name with a comma in quotes"
                .formatted(row.line(), header.line()));
      }
      String group = row.cell(year) + row.cell(columns.group());
      take(
          row,
          columns.whole() >= 0
              ? split(row.cell(columns.whole()), group)
              : new Name(row.cell(columns.first()), row.cell(columns.last()), group));
    }
  }

  /** Whether a row is the header again, as at the top of each printed page. */
  private static boolean repeats(Sheet.Row header, Sheet.Row row) throws BadDataException {
    if (String.join("\n", row.cells()).equalsIgnoreCase(String.join("\n", header.cells()))) {
      return true;
    }
    if (row.isHeader() && row.filled().size() > 1 && row.headings().size() == row.filled().size()) {
      throw new BadDataException(
          "line %d is a header unlike the one in line %d. Save each part as a file of its own"
              .formatted(row.line(), header.line()));
    }
    return false;
  }

  /** The year's column if one class name, such as A, stands for several years. Else -1. */
  private int yearOfAmbiguousClasses(List<Sheet.Row> rows, Sheet.Row header, int group) {
    int year = header.cells().stream().map(Heading::of).toList().indexOf(Optional.of(Heading.YEAR));
    Map<String, Set<String>> years =
        rows.stream()
            .filter(
                row ->
                    row.line() > header.line()
                        && !row.cell(group).isEmpty()
                        && !row.cell(year).isEmpty())
            .collect(
                Collectors.groupingBy(
                    row -> row.cell(group),
                    Collectors.mapping(row -> row.cell(year), Collectors.toSet())));
    if (years.values().stream().allMatch(each -> each.size() == 1)) {
      return -1;
    }
    notes.add("One class name is used in several years, so the year is put before it.");
    return year;
  }

  private void takeBareNames(List<Sheet.Row> rows) throws BadDataException {
    notes.add("No header was found, so each line is taken as one name.");
    for (Sheet.Row row : rows) {
      if (names.isEmpty() && rows.size() > 1 && TITLE.matcher(row.filled().get(0)).matches()) {
        notes.add("Line " + row.line() + " looks like a title, and is left out.");
      } else if (row.filled().size() > 1) {
        throw new BadDataException(
            "line %d has %d columns, and no header says which is the first name. Add a top row such as: First name, Last name, Class"
                .formatted(row.line(), row.filled().size()));
      } else {
        take(row, split(row.filled().get(0).replaceFirst("^\\d+[.)] ", ""), ""));
      }
    }
  }

  private void take(Sheet.Row row, Name name) throws BadDataException {
    if (name.key().matches("[\\p{Punct} &&[^?]]*|[\\d ]+")
        || isFooter(row)
        || isSectionTitle(row)) {
      notes.add("Line " + row.line() + " names no pupil, and is left out.");
    } else if (name.key().length() > LONGEST_NAME || name.group().length() > LONGEST_NAME) {
      throw new BadDataException(
          "line " + row.line() + " has a name longer than " + LONGEST_NAME + " characters");
    } else if (name.key().contains("\uFFFD") || name.key().contains("?")) {
      throw new BadDataException(
          "the name in line "
              + row.line()
              + " lost its letters when it was saved. Save it as CSV UTF-8");
    } else if (names.size() == MOST_PUPILS) {
      throw new BadDataException("it has more than " + MOST_PUPILS + " pupils");
    } else if (name.first().isEmpty()) {
      notes.add("Line " + row.line() + " has no first name, so boards will show the last name.");
      names.add(new Name(name.last(), "", name.group()));
    } else {
      names.add(name);
    }
  }

  /** Such as "Class 5B" between two lists. The digit keeps a pupil called List from being one. */
  private static boolean isSectionTitle(Sheet.Row row) {
    String first = row.filled().get(0);
    return row.filled().size() == 1
        && TITLE.matcher(first).matches()
        && first.matches("\\D.*[\\d:].*");
  }

  private static boolean isFooter(Sheet.Row row) {
    return FOOTER.matcher(row.filled().get(0)).matches();
  }

  private Name split(String whole, String group) {
    int comma = whole.indexOf(',');
    if (comma >= 0) {
      notes.add("A name with a comma is read as last name, first name.");
      return new Name(whole.substring(comma + 1).strip(), whole.substring(0, comma).strip(), group);
    }
    int space = whole.indexOf(' ');
    if (space < 0) {
      return new Name(whole, "", group);
    }
    notes.add("The first word of a name is taken as the first name.");
    return new Name(whole.substring(0, space), whole.substring(space + 1), group);
  }

  private Columns columns(Sheet.Row header) throws BadDataException {
    int first = column(header, Heading.FIRST);
    int last = column(header, Heading.LAST);
    int group = column(header, Heading.GROUP);
    group = group >= 0 ? group : column(header, Heading.YEAR);
    if (group < 0 && header.filled().size() > header.headings().size()) {
      notes.add("No column is headed Class, so no class is taken from this file.");
    }
    if (first >= 0 && last >= 0) {
      return new Columns(-1, first, last, group);
    }
    int name = column(header, Heading.NAME);
    if (first < 0 && last < 0) {
      return new Columns(name, -1, -1, group);
    }
    if (name >= 0) {
      notes.add(
          "The column “%s” is taken as the %s name."
              .formatted(header.cell(name), first < 0 ? "first" : "last"));
    } else if (first < 0) {
      throw new BadDataException("it has last names, but no column is headed First name");
    }
    return new Columns(-1, first < 0 ? name : first, last < 0 ? name : last, group);
  }

  private static int column(Sheet.Row header, Heading wanted) throws BadDataException {
    int[] found =
        IntStream.range(0, header.cells().size())
            .filter(column -> Heading.of(header.cell(column)).equals(Optional.of(wanted)))
            .toArray();
    if (found.length > 1) {
      throw new BadDataException(
          "the columns “%s” and “%s” could both be meant. Remove one, or give it another heading"
              .formatted(header.cell(found[0]), header.cell(found[1])));
    }
    return found.length == 0 ? -1 : found[0];
  }
}
