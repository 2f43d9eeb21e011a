package recess.courses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import recess.engine.Assists;
import recess.engine.Result;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.Tick;
import recess.engine.bots.Skill;
import recess.engine.course.Course;
import recess.engine.replay.Recorder;
import recess.game.Cartridge;
import recess.storage.BadDataException;

class CourseFileTest {
  private static final int FUZZED = 1500;
  private static final List<String> SCRAPS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ",",
          ":",
          "\"",
          "\\",
          "\n",
          "null",
          "true",
          "-1",
          "0",
          "1e999",
          "1e99999999999",
          "0.5",
          "9".repeat(30),
          "[]",
          "{}",
          "\"\"",
          "\"x\"",
          "\u0000",
          "\uD83D",
          "é",
          "@",
          "1",
          "//");

  @TempDir private Path folder;

  static Stream<String> games() {
    return Levels.games().stream().map(Cartridge::id);
  }

  @ParameterizedTest
  @CsvSource({
    "breakout, 96e2a09b2d5f0857",
    "coordinator, c0b9e6d6ca6dff83",
    "nine-lives, 11e78dc243801857"
  })
  void aLevelOfVersion1KeepsItsIdInEveryRelease(String game, String id) throws BadDataException {
    Path sample = Path.of("src/test/resources/formats/version-1-levels", game + ".json");
    assertThat(CourseFile.read(sample, Levels.FORMATS, true).course().id()).isEqualTo(id);
  }

  @ParameterizedTest
  @MethodSource("games")
  void theExampleIsWonByPlayingAndNotByWaiting(String game) {
    CourseFile example = Levels.example(game);
    assertThat(Levels.playedBy(Skill.EXPERT, example).result().isWon()).isTrue();
    assertThat(Levels.playedBy(Skill.ONE_SWITCH, example).result().isWon()).isTrue();
    Result idle = Levels.playedBy(Skill.IDLE, example).result();
    assertThat(idle.isWon()).isFalse();
    assertThat(idle.details().toMap()).doesNotContainKeys("stars", "stage");
  }

  @ParameterizedTest
  @MethodSource("games")
  void howItWasSavedOrTitledChangesNothing(String game) throws IOException, BadDataException {
    String text = CourseFile.exampleText(game);
    List<byte[]> saved =
        List.of(
            ("\uFEFF" + text.replace("\n", "\r\n\r\n")).getBytes(UTF_8),
            text.getBytes(StandardCharsets.UTF_16),
            text.replace("  ", "\u00A0\t").getBytes(UTF_8),
            text.replace("\"course\"", "\"Course\"")
                .replace("\"setting\"", "\"SETTING\"")
                .replace("\"at\"", "\"At\"")
                .getBytes(UTF_8),
            text.replaceFirst("\"title\": \".*\"", "\"title\": \"Café\", \"maker\": \"Zoë\"")
                .getBytes(Charset.forName("windows-1252")),
            text.replaceFirst("\"game\".*", "").getBytes(UTF_8),
            text.replaceAll("(\"(game|setting|land)\": \")", "$1 ").getBytes(UTF_8),
            Levels.example(game).text().getBytes(UTF_8));
    for (byte[] bytes : saved) {
      assertThat(
              CourseFile.read(Files.write(folder.resolve("level"), bytes), Levels.FORMATS, true)
                  .course())
          .isEqualTo(Levels.example(game).course());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      breakout    | #                       | Q                              | true
      breakout    | "brick": "stone"        | "brick": "stone", "colour": "red" | true
      breakout    | "pace": 1,              | ``                             | true
      breakout    | ".....yyyyy....."       | ".....yyyyy.....", "..............." | true
      breakout    | ".....yyyyy....."       | ".....yyyy......"              | false
      breakout    | "colour": "blue"        | "colour": "green"              | false
      coordinator | "at": 400, "count": 8}  | "at": 460, "count": 7}, {"kind": "coin", "at": 400} | true
      coordinator | "speed": 180            | "speed": 181                   | false
      nine-lives  | ~                       | =                              | true
      nine-lives  | "seconds": 120          | "seconds": 119                 | false
      """)
  void aLevelIsKnownByWhatIsParsed(String game, String before, String after, boolean isSame) {
    String changed = CourseFile.exampleText(game).replace(before, after);
    assertThat(changed).isNotEqualTo(CourseFile.exampleText(game));
    assertThat(Levels.parse(changed).course().equals(Levels.example(game).course()))
        .isEqualTo(isSame);
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyStageOfTheTourIsALevelsFile(String id) throws BadDataException {
    Cartridge<?> game = Levels.game(id);
    for (int number = 1; number <= game.rules().stages().size(); number++) {
      Path file = Path.of("media/tours", id, String.format(Locale.ROOT, "%02d.json", number));
      CourseFile stage = CourseFile.read(file, Levels.FORMATS, true);
      assertThat(stage.game()).isEqualTo(id);
      assertThat(Levels.parse(stage.text()).course())
          .isEqualTo(stage.course())
          .isEqualTo(
              game.editor().orElseThrow().format().copyOf(game.rules().stages().get(number - 1)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "version": 1,    | "version": 2, "new": 1, | line 2, column 14: it has format version 2
      "version": 1,    | ``                      | line 1, column 1: "version" is missing
      "breakout"       | "coffee"                | line 3, column 11: "game" must be one of coordinator, nine-lives, breakout
      "Big smile",     | "Big smile"             | line 5, column 3: Unexpected character
      "paddle": 116    | "padle": 116            | line 8, column 14: "padle" is not one of rows
      "paddle": 116    | "paddle": 116, "PADDLE": 99 | line 8, column 30: "PADDLE" stands here twice
      "paddle": 116    | "paddle": 9000          | line 8, column 15: "paddle" must be from 72
      yy#yyy#yy        | yy#yyy?yy               | line 13, column 17: "?" is not in the legend
      "holds": "laser" | "holds": “laser”        | line 27, column 41: Unexpected character
      """)
  void aFaultHasItsLineColumnAndCause(String right, String wrong, String message) {
    assertThatThrownBy(
            () ->
                CourseFile.parse(
                    CourseFile.exampleText("breakout").replace(right, wrong), Levels.FORMATS, true))
        .hasMessageStartingWith(message);
  }

  @Test
  void aFileThatIsTooLargeIsRefusedUnread() throws IOException {
    Path file = Files.write(folder.resolve("large"), new byte[CourseFile.LARGEST_FILE + 1]);
    assertThatThrownBy(() -> CourseFile.read(file, Levels.FORMATS, true))
        .hasMessageContaining("larger than 256 KiB");
  }

  @Test
  void aTitleStaysTextAndFits() {
    CourseFile level = Levels.wall(100, "\"=A1\"\n\u202E</b>" + "x".repeat(99));
    assertThat(level.title()).startsWith("\"=A1\" </b>x").hasSize(CourseFile.LONGEST_TITLE);
    assertThat(Levels.parse(level.text()).title()).isEqualTo(level.title());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aDamagedFileIsRefusedWithItsPlaceOrElseCanBePlayed(String game) {
    Random chance = new Random(game.hashCode());
    Rulebook<?> rules = Levels.game(game).rules();
    Set<Course> accepted = new HashSet<>();
    for (int run = 0; run < FUZZED; run++) {
      StringBuilder text = new StringBuilder(CourseFile.exampleText(game));
      for (int change = chance.nextInt(3); change >= 0; change--) {
        int at = chance.nextInt(text.length());
        int from = chance.nextInt(text.length());
        boolean swaps = chance.nextBoolean();
        text.replace(
            at,
            Math.min(text.length(), at + (swaps ? 1 : chance.nextInt(6))),
            swaps ? text.substring(from, from + 1) : SCRAPS.get(chance.nextInt(SCRAPS.size())));
      }
      try {
        CourseFile level = CourseFile.parse(text.toString(), Levels.FORMATS, true);
        if (accepted.add(level.course())) {
          assertThat(Levels.parse(level.text()).course()).isEqualTo(level.course());
          Round<?> round =
              new Round<>(
                  rules, RoundSpec.of(rules, rules.modeOf(level.course()), run, Assists.NONE));
          assertThat(
                  Recorder.playThrough(round, Skill.MASHER.play(round), Tick.fromSeconds(5))
                      .inputs())
              .isNotEmpty();
        }
      } catch (BadDataException refused) {
        assertThat(refused.getMessage())
            .as("%s", text)
            .matches("(?s)line \\d+, column \\d+: \\S.*")
            .doesNotContain("jackson", "Feature", "Source:");
      }
    }
    assertThat(accepted).hasSizeGreaterThan(1);
  }
}
