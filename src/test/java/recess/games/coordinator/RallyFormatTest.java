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
import recess.storage.TypedJson;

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
          'bends': [{'at': 900, 'x': 0}, {'at': 800, 'x': 0}]  | 32 | each of the bends must come after
          'bends': [{'at': 100, 'x': 150}]                     | 18 | bends too sharply
          'bends': [{'at': 1500, 'x': 200}]                    | 18 | runs off its land
          'bends': [{'at': 3000, 'x': 0}]                      | 18 | "at" must be from 1 to
          'things': [{'kind': 'coin', 'at': 500, 'side': 90}]  | 35 | beside the road
          'things': [{'kind': 'coin', 'at': 2790, 'count': 2}] | 50 | the row must end by 2800
          'things': [{'kind': 'cow', 'at': 500}]               | 21 | "kind" must be one of coin, gem
          'things': [{'kind': 'coin', 'at': 500, 'sid': 9}]    | 47 | "sid" is not one of kind, at
          'zones': [{'kind': 'ice', 'from': 500, 'to': 400}]   | 46 | "to" must be from 501 to 2800
          'zones': [{'kind': 'river', 'from': 500, 'to': 600}] | 37 | needs a ramp
          'zones': [{'kind': 'river', 'from': 500, 'to': 900}] | 48 | too wide to jump
          """)
  void aFaultIsNamedWithItsLineAndColumn(String field, int column, String message) {
    assertThatThrownBy(() -> read(WIDTHS + ",\n" + field))
        .isInstanceOf(BadDataException.class)
        .hasMessageStartingWith("line 2, column " + column + ": ")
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
    return TypedJson.read(course.replace('\'', '"'), RallyFormat.INSTANCE::readPlayable);
  }
}
