package recess.games.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import recess.games.coordinator.rules.course.RallyCourse;
import recess.games.coordinator.rules.course.RallyIdea;
import recess.games.coordinator.rules.course.RoadThing;
import recess.storage.BadDataException;
import recess.storage.JsonObject;

/** The format of a course, and what is said about one that cannot be used. */
class RallyFormatTest {
  private static final String WIDTHS = "'widths': [{'at': 0, 'width': 150}]";

  @Test
  void aRowRunsFromOneSideToTheOtherAndThingsAreSorted() throws BadDataException {
    RallyCourse course =
        read(
            WIDTHS
                + ", 'things': [{'kind': 'Gem', 'at': 900}, {'kind': 'coin', 'at': 300, 'count': 3, 'side': -40, 'lastSide': 40}]");

    assertThat(course.finalSpeed()).isEqualTo(200);
    assertThat(course.right().things())
        .containsExactly(
            new RoadThing(RoadThing.Kind.COIN, 300, -40),
            new RoadThing(RoadThing.Kind.COIN, 360, 0),
            new RoadThing(RoadThing.Kind.COIN, 420, 40),
            new RoadThing(RoadThing.Kind.GEM, 900, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'bends': [{'at': 900, 'x': 0}, {'at': 800, 'x': 0}] | each of the bends must come after
          'bends': [{'at': 100, 'x': 150}]                    | is too steep
          'bends': [{'at': 1500, 'x': 200}]                   | the kerb leaves the land at
          'bends': [{'at': 3000, 'x': 0}]                     | in bends[1], "at" must be from 1 to
          'things': [{'kind': 'coin', 'at': 500, 'side': 90}] | the coin at 500 is beside the road
          'things': [{'kind': 'coin', 'at': 2790, 'count': 2}] | the row must end by 2800
          'things': [{'kind': 'cow', 'at': 500}]              | "kind" must be one of coin, gem
          'zones': [{'kind': 'ice', 'from': 500, 'to': 400}]  | "to" must be from 501 to 2800
          """)
  void aFaultIsNamedWithItsRoad(String field, String message) {
    assertThatThrownBy(() -> read(WIDTHS + ", " + field))
        .isInstanceOf(BadDataException.class)
        .hasMessageStartingWith("on the right road, ")
        .hasMessageContaining(message);
  }

  @Test
  void aRoadNeedsAWidth() {
    assertThatThrownBy(() -> read("'widths': []")).hasMessageContaining("at least one width");
  }

  @Test
  void theStagesBringTheIdeasInTheirOrder() {
    assertThat(new CoordinatorCartridge().rules().stages().stream().map(RallyIdea::ofStage))
        .containsExactly(RallyIdea.values());
  }

  private static RallyCourse read(String rightRoad) throws BadDataException {
    String course =
        "{'length': 3000, 'speed': 200, 'left': {'land': 'beach', "
            + WIDTHS
            + "}, 'right': {'land': 'winter', "
            + rightRoad
            + "}}";
    return RallyFormat.INSTANCE.readPlayable(JsonObject.parse(course.replace('\'', '"')));
  }
}
