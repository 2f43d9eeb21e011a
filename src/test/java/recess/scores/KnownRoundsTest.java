package recess.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KnownRoundsTest {
  private final KnownRounds known = new KnownRounds();

  private Entry add(String pupil, int second) {
    Entry round =
        Entries.of(pupil, 10, Entries.MORNING.plusSeconds(second))
            .tagged(Tags.NONE.withPupil(pupil));
    known.add(round);
    return round;
  }

  @Test
  void aPupilsRoundsFollowNewRoundsAndMerges() {
    Entry later = add("ada", 9);
    Entry others = add("bo", 5);
    assertThat(known.ofPupil("ada")).containsExactly(later);
    Entry earlier = add("ada", 1);
    assertThat(known.ofPupil("ada")).containsExactly(earlier, later);
    assertThat(known.ofPupil("bo")).containsExactly(others);
    known.nameBy(round -> round.shownAs("bo", "Bo"));
    assertThat(known.ofPupil("bo")).hasSize(3);
  }

  @Test
  void anErasedRoundIsNoLongerAPupils() {
    add("ada", 1);
    Entry kept = add("ada", 9);
    assertThat(known.ofPupil("ada")).hasSize(2);
    known.erase(
        new Erasures(
            List.of(new Erasure.OfPeriod(Entries.MORNING, Entries.MORNING.plusSeconds(5)))));
    assertThat(known.ofPupil("ada")).containsExactly(kept);
  }
}
