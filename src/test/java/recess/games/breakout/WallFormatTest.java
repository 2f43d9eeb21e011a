package recess.games.breakout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import recess.games.breakout.rules.wall.BlockKind;
import recess.games.breakout.rules.wall.Brick;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.Motion;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Tint;
import recess.games.breakout.rules.wall.WallCourse;
import recess.storage.BadDataException;
import recess.storage.TypedJson;

class WallFormatTest {
  private static final String FULL = "rrrrrrrrrrrrrrr";
  private static final String LEGEND =
      """
      "r": {}, "X": {"brick": "steel"}, "@": {"brick": "lock"}, "!": {"brick": "key"},
      "<": {"moves": "left"}, ">": {"brick": "Tough", "colour": "pink", "holds": "net", "moves": "right"}
      """;

  @Test
  void aLegendsEntryGivesKindColourPowerUpAndMotion() throws BadDataException {
    WallCourse course = read(LEGEND, FULL, "..>............");

    assertThat(course.layout().bricks())
        .hasSize(16)
        .containsEntry(new Cell(0, 0), Brick.of(BlockKind.PLAIN))
        .containsEntry(
            new Cell(2, 1),
            new Brick(BlockKind.TOUGH, Tint.PINK, Optional.of(PowerUp.NET), Motion.RIGHT));
    assertThat(course.pace()).isEqualTo(1);
  }

  static Stream<Arguments> faults() {
    String locks = "@".repeat(15);
    return Stream.of(
        fault("line 2, column 4: \"?\" is not in the legend", LEGEND, FULL, "rr?rrrrrrrrrrrr"),
        fault("line 1, column 29: a row needs 15 characters, but this has 3", LEGEND, "rrr"),
        fault(
            "line 1, column 28: \"rows\" must have from 1 to 14",
            LEGEND,
            Collections.nCopies(15, FULL).toArray(String[]::new)),
        fault("line 1, column 31: The ball gets through", LEGEND, "r<rrrrrrrrrrrrr"),
        fault("line 2, column 2: Steel bars", LEGEND, FULL, "X".repeat(15)),
        fault("line 2, column 2: These locks", LEGEND, "!rrrrrrrrrrrrrr", locks),
        fault("line 1, column 30: These locks", LEGEND, locks, FULL, locks, "!.............."),
        fault("line 2, column 6: Bricks in one row", LEGEND, FULL, "<...>.........."),
        fault(
            "line 2, column 27: \"holds\" must be one of life, wide",
            "\"r\": {\"holds\": \"cake\"}",
            FULL),
        fault(
            "line 2, column 27: \"color\" is not one of brick, colour",
            "\"r\": {\"color\": \"red\"}",
            FULL),
        fault("line 2, column 18: a symbol must be one character", "\"rr\": {}", FULL));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aFaultIsNamedWithItsPlace(String message, String legend, String[] rows) {
    assertThatThrownBy(() -> read(legend, rows))
        .isInstanceOf(BadDataException.class)
        .hasMessageStartingWith(message);
  }

  private static Arguments fault(String message, String legend, String... rows) {
    return Arguments.of(message, legend, rows);
  }

  private static WallCourse read(String legend, String... rows) throws BadDataException {
    return TypedJson.read(
        "{\"setting\":\"tomb\", \"rows\": [\"%s\"],\n\"legend\": {%s}}"
            .formatted(String.join("\",\n\"", rows), legend),
        WallFormat.INSTANCE::readPlayable);
  }
}
