package recess.classroom;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a class list holds, known by the words that schools put above it. */
enum Heading {
  NAME(
      "name|names|fullname|(pupil|student|learner|child)s?(full)?(names?)?|nameof(pupil|student)"
          + "|displayname|schuler(in)?|eleve|alumn[oa]|nom|nombre|nombrecompleto|naam"),
  FIRST(
      "(pupil|student|legal)?(first|firstnames?|forenames?|givennames?)|fname|vorname|prenom|voornaam"),
  LAST(
      "(pupil|student|legal)?(last|lastname|surname|familyname)|lname|nachname|familienname"
          + "|nomdefamille|apellidos?|achternaam"),
  GROUP(
      "class|classname|classroom|form|group|(form|tutor|reg|registration|class)group|reg|homeroom"
          + "|section|klasse|classe|clase|grupo|klas"),
  /** Stands in for the class where no column gives that. */
  YEAR("year|yeargroup|grade|gradelevel");

  private final Pattern words;

  Heading(String words) {
    this.words = Pattern.compile(words);
  }

  static Optional<Heading> of(String cell) {
    String plain = String.join("", Search.words(cell));
    return Stream.of(values())
        .filter(heading -> heading.words.matcher(plain).matches())
        .findFirst();
  }

  boolean isAName() {
    return this == NAME || this == FIRST || this == LAST;
  }
}
