package recess.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import recess.engine.Rng;

class PolicyReaderTest {
  private static final List<String> GAMES = List.of("block-catcher", "breakout", "coffee");
  private static final Path SAMPLE = Path.of("src/test/resources/formats/version-1/policy.toml");

  @TempDir Path folder;

  private PolicyReport read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("policy.toml"), text));
  }

  private static PolicyReport read(Path file) {
    return PolicyReader.read(file, GAMES, PolicyReader.Purpose.ENFORCE);
  }

  @Test
  void formatVersionOneStillOpensWhole() {
    Policy policy = read(SAMPLE).policy();
    assertThat(policy.describe().toString())
        .isEqualTo(
            "{kiosk=true, windowed=true, games=breakout, coffee, pin=set, data_dir=/srv/récréation,"
                + " idle_seconds=60, session_minutes=15, hours=Mon-Fri 08:00-08:45; 12:00-13:30,"
                + " max_volume=50, cheats=false, alcohol=true, language=en, links=Our rules,"
                + " two_players=true, classmates_replays=true, checked_only=false,"
                + " sessions_outside_hours=false, editors=true, level_approval=on a share or kiosk}");
    assertThat(policy.pin().orElseThrow().matches("2580")).isTrue();
  }

  @Test
  void anEmptyFileChangesNothingAndSaysSo() throws IOException {
    PolicyReport report = read("");
    assertThat(report.policy()).isEqualTo(Policy.OPEN);
    assertThat(report.warnings()).hasSize(2).first().asString().contains("nothing is locked");
  }

  @Test
  void aKioskHasNoAlcoholUnlessThePolicySaysSo() throws IOException {
    assertThat(Policy.OPEN.showsAlcohol()).isTrue();
    assertThat(Policy.OPEN.inKiosk().showsAlcohol()).isFalse();
    assertThat(read("alcohol = true").policy().inKiosk().showsAlcohol()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "windows-1252, false"
  })
  void aFileAsNotepadSavesItReadsAlike(Charset charset, boolean marked) throws IOException {
    String text =
        (marked ? "\uFEFF" : "") + Files.readString(SAMPLE).replace("\n", "\r\n\r\n").strip();
    assertThat(read(Files.writeString(folder.resolve("policy.toml"), text, charset)).policy())
        .isEqualTo(read(SAMPLE).policy());
  }

  @Test
  void letterCaseAndAListOfOneAreForgiven() throws IOException {
    assertThat(read("Kiosk = True # locked\nIDLE-SECONDS = 5\ngames = \"Coffee\"").policy())
        .isEqualTo(read("kiosk = true\nidle_seconds = 5\ngames = [\"coffee\"]").policy())
        .matches(policy -> policy.idleSeconds() == 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kiosc = true                      | there is no key kiosc. Write kiosk
          idle = 5                          | Write idle_seconds
          colour = "red"                    | Choose from version, kiosk
          [recess]                          | a policy has no sections. Remove [recess]
          kiosk = yes                       | write true or false instead of yes
          kiosk = "true"                    | write true or false, without quotes
          kiosk: true                       | each line is key = value
          language = en                     | text needs quotes, as in language = 'en'
          language = “en”                   | these quotes are curly
          language = "english"              | is not a language code
          max_volume = 101                  | from 0 to 100
          idle_seconds = 1.5                | a whole number
          session_minutes = 99999999999     | from 0 to 1440
          cheats = true                     | cheats is set twice
          CHEATS = true                     | it is set twice
          version = 2                       | install a newer release
          games = ["brekout"]               | Write breakout
          games = []                        | at least one item
          pin = "1234"                      | recess policy pin
          hours = ["8-9"]                   | Write it like
          hours = ["13:00-12:00"]           | ends before it begins
          hours = ["Mo 12:00-13:00"]        | "Mo" is not a day
          hours = ["12:00-25:00"]           | not a time of day
          data_dir = "scores"               | is not a full path
          data_dir = "C:\\temp\\new"        | Write data_dir = 'C:\\temp\\new'
          data_dir = "\\\\server\\share"    | Write data_dir = '\\\\server\\share'
          links = ["file:///etc/passwd"]    | needs a web address
          links = [{url = "https://a.example", titel = "x"}] | not titel
          """)
  void aWrongLineIsNamedWithItsMend(String line, String mend) throws IOException {
    PolicyReport report = read("# A policy\ncheats = false\n" + line + "\n\n# The end\n");
    assertThat(report.problems())
        .singleElement()
        .asString()
        .startsWith("line 3: ")
        .contains(mend)
        .doesNotContain("1234");
  }

  @Test
  void allWrongValuesAreListedAtOnceInOrder() throws IOException {
    assertThat(read("max_volume = -1\nfoo = 1\nkiosk = 1").problems())
        .extracting(problem -> problem.substring(0, 6))
        .containsExactly("line 1", "line 2", "line 3");
  }

  @Test
  void aBrokenPolicyStaysLockedAndKeepsItsPin() throws IOException {
    PinHash pin = Pins.of("2580");
    assertThat(read("kiosc = true\n" + pin.toPolicyLine()).policy())
        .isEqualTo(Policy.bare(true, Optional.of(pin)));
    assertThat(read("kiosk = yes\npin = 2580").policy())
        .isEqualTo(Policy.bare(true, Optional.of(PinHash.UNKNOWN)));
    assertThat(read("kiosk = false\n# pin = 1\noops").policy())
        .isEqualTo(Policy.bare(false, Optional.empty()));
  }

  @Property(seed = "1", tries = 300)
  void noSlipOfTheFingerThrowsOrBothBreaksAndUnlocks(@ForAll long seed) throws IOException {
    Rng rng = new Rng(seed);
    StringBuilder text = new StringBuilder(Files.readString(SAMPLE));
    text.setCharAt(rng.below(text.length()), "\"'=[]{}\\\n x0-,.\0".charAt(rng.below(16)));
    Path file = Files.writeString(Files.createTempFile("policy", ".toml"), text);
    PolicyReport report = read(file);
    Files.delete(file);
    assertThat(report.policy().kiosk()).isTrue();
    assertThat(report.policy().pin()).isPresent();
    assertThat(report.problems()).allMatch(problem -> problem.startsWith("line "));
  }

  @Test
  void aFileThatCannotBeReadLocksEverything() throws IOException {
    for (PolicyReport report :
        List.of(read("#".repeat(70_000)), read(folder), read(folder.resolve("absent")))) {
      assertThat(report.problems()).singleElement().asString().startsWith("it cannot be read: ");
      assertThat(report.policy()).isEqualTo(Policy.bare(true, Optional.of(PinHash.UNKNOWN)));
    }
  }
}
