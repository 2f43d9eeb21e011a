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
import recess.storage.JsonObject;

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
        fault("row 2, column 3: \"?\" is not in the legend", LEGEND, FULL, "rr?rrrrrrrrrrrr"),
        fault("row 1 needs 15 characters, but has 3", LEGEND, "rrr"),
        fault(
            "\"rows\" must have from 1 to 14",
            LEGEND,
            Collections.nCopies(15, FULL).toArray(String[]::new)),
        fault("row 1, column 2: the ball can reach", LEGEND, "r<rrrrrrrrrrrrr"),
        fault("row 2, column 1: steel bars", LEGEND, FULL, "X".repeat(15)),
        fault("row 2, column 1: no key can be reached", LEGEND, "!rrrrrrrrrrrrrr", locks),
        fault(
            "row 1, column 1: no key can be reached",
            LEGEND,
            locks,
            FULL,
            locks,
            "!.............."),
        fault("row 2, column 5: bricks in one row", LEGEND, FULL, "<...>.........."),
        fault(
            "in the legend's \"r\", \"holds\" must be one of life, wide",
            "\"r\": {\"holds\": \"cake\"}",
            FULL),
        fault(
            "in the legend's \"r\", \"color\" is not one of brick, colour",
            "\"r\": {\"color\": \"red\"}",
            FULL),
        fault("in the legend's \"rr\", a symbol must be one character", "\"rr\": {}", FULL));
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
    return WallFormat.INSTANCE.readPlayable(
        JsonObject.parse(
            "{\"setting\": \"tomb\", \"legend\": {%s}, \"rows\": [\"%s\"]}"
                .formatted(legend, String.join("\", \"", rows))));
  }
}
