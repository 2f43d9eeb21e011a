package recess.games.ninelives.rules.chapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import recess.engine.Assists;
import recess.engine.Input;
import recess.engine.Outcome;
import recess.engine.Switch;
import recess.engine.Tick;
import recess.games.ninelives.bots.ChapterExpertBot;
import recess.games.ninelives.rules.Arrow;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.NineLivesCue;
import recess.games.ninelives.rules.NineLivesMove;
import recess.games.ninelives.rules.NineLivesSwitch;
import recess.games.ninelives.rules.course.Piece;
import recess.games.ninelives.rules.terrain.GroundCell;
import recess.storage.BadDataException;

class ChapterTest {
  @ParameterizedTest
  @CsvSource({
    "GHOST, @.H.., 4",
    "ZOMBIE, @.H.., 1",
    "LIVING, @.H.., 1",
    "LIVING, @.~.., 4",
    "GHOST, @.~.., 1",
    "ZOMBIE, @.~.., 1",
    "LIVING, @.~~., 1",
    "ZOMBIE, @.m.., 4",
    "GHOST, @.m.., 1",
    "ZOMBIE, @o.w.., 5",
    "LIVING, @o.w.., 0",
    "ZOMBIE, @1##1., 5",
    "LIVING, @1##1., 1",
    "LIVING, @.GH., 4",
    "LIVING, @.%.., 4",
    "LIVING, @.h.., 1",
    "LIVING, @ah.., 4",
    "LIVING, @_.=., 2",
    "ZOMBIE, @o~.., 0"
  })
  void howFarEachFormGets(Form form, String lane, int column) throws BadDataException {
    ChapterPlay play = ChapterPlay.lane(form, lane);
    play.hold(5, NineLivesMove.RIGHT);
    assertThat(play.column()).isEqualTo(column);
  }

  @Test
  void aSlideCannotBeStoppedButAGhostFloats() throws BadDataException {
    for (Form form : Form.values()) {
      ChapterPlay play = ChapterPlay.lane(form, "@iiiii..");
      play.hold(0.3, NineLivesMove.RIGHT);
      play.hold(2);
      assertThat(play.column()).isEqualTo(form == Form.GHOST ? 1 : 6);
    }
  }

  @Test
  void aDroppedFindHoldsAGateOpenAndGivesItsPointsOnce() throws BadDataException {
    ChapterPlay play = ChapterPlay.lane(Form.LIVING, "@*._.=..");
    play.walkTo(3);
    play.press(NineLivesMove.PICK_UP);
    assertThat(play.game.found()).isZero();
    play.walkTo(7);
    play.walkTo(3);
    // A click that starts a walk.
    play.press(NineLivesMove.PICK_UP, NineLivesMove.LEFT);
    assertThat(play.game.found()).isZero();
    play.press(NineLivesMove.PICK_UP);
    assertThat(play.game.found()).isEqualTo(1);
    assertThat(play.game.score()).isEqualTo(100);
  }

  @Test
  void onlyTheDropKeyDropsAndNeverIntoAHedge() throws BadDataException {
    ChapterPlay play = ChapterPlay.lane(Form.GHOST, "@*..H.");
    play.walkTo(4);
    play.press(NineLivesMove.PICK_UP);
    assertThat(play.game.found()).isEqualTo(1);
    play.press(NineLivesMove.DROP);
    play.hold(1);
    assertThat(play.game.found()).isZero();
    play.walkTo(3);
    assertThat(play.game.found()).isEqualTo(1);
  }

  @Test
  void aGooseStartlesOnlyACatThatMoves() throws BadDataException {
    ChapterPlay play = ChapterPlay.lane(Form.LIVING, "@..>..");
    play.hold(10);
    assertThat(play.cues).doesNotContain(NineLivesCue.HONK);
    play.hold(3, NineLivesMove.RIGHT);
    assertThat(play.cues).contains(NineLivesCue.HONK);
  }

  @Test
  void theRabbitWaitsForTheCatAndStopsBeforeTheSecret() throws BadDataException {
    ChapterPlay play =
        new ChapterPlay(Form.LIVING, Assists.NONE, "@...r....?", "##########", "X*########");
    Rabbit rabbit = play.game.creatures().rabbits().get(0);
    play.hold(2);
    assertThat(GroundCell.of(rabbit.spot(1)).column()).isEqualTo(4);
    play.hold(5, NineLivesMove.RIGHT);
    assertThat(GroundCell.of(rabbit.spot(1)).column()).isEqualTo(8);
    assertThat(play.game.score()).isEqualTo(ChapterTuning.SECRET_POINTS);
  }

  @Test
  void theMapFillsInAndTheClockEndsAChapter() throws BadDataException {
    ChapterPlay play = ChapterPlay.lane(Form.LIVING, "@...........");
    assertThat(play.game.exploration().hasSeen(new GroundCell(11, 0))).isFalse();
    play.hold(31, NineLivesMove.RIGHT);
    assertThat(play.game.exploration().hasSeen(new GroundCell(11, 0))).isTrue();
    assertThat(play.game.outcome()).contains(Outcome.LOST);
    assertThat(play.game.seconds()).isEqualTo(30);
  }

  @ParameterizedTest
  @CsvSource({
    "@X*?z, 'line 2, column 14: \"z\" is not in the legend'",
    "*@X??, no more than 1",
    "@X?, at least one thing to find",
    "X*?, a place to start",
    "@X*?=, needs a plate",
    "*@Xr, needs golden yarn",
    "@X*?1, exactly one other",
    "@X*? .., as the first has",
    "X@#*, 'line 2, column 13: The cat cannot get to this find'",
    "X@~*, cannot get to this find",
    "X@h*a, cannot get to this find",
    "X#@*, cannot get next to the goal"
  })
  void aFaultyMapIsRefusedWithItsCause(String rows, String cause) {
    assertThatThrownBy(() -> ChapterPlay.read(Form.GHOST, rows.split(" ", -1)))
        .isInstanceOf(BadDataException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theExpertGivesUpOnAPuzzleWithNoSolution() throws BadDataException {
    ChapterPlay play = new ChapterPlay(Form.GHOST, Assists.NONE, "X@_.=*");
    ChapterExpertBot bot = new ChapterExpertBot(play.game);
    while (play.game.outcome().isEmpty()) {
      play.game.tick(new Input(bot.hold(), Set.of()), cue -> {});
    }
    assertThat(play.game.outcome()).contains(Outcome.LOST);
  }

  @ParameterizedTest
  @CsvSource({
    "GHOST, X@H*",
    "LIVING, X@~*",
    "LIVING, X@GH*",
    "ZOMBIE, X@m*",
    "ZOMBIE, X@1#1*",
    "ZOMBIE, X@.o.w*",
    "GHOST, X@ah*",
    "GHOST, X@a_=*"
  })
  void whatACatCanGetPastIsNoFlaw(Form form, String row) throws BadDataException {
    assertThat(ChapterPlay.read(form, row).has(Piece.FIND)).isTrue();
  }

  @Test
  void oneSwitchPushesAPumpkinThatGrowsAnewOnlyOnce() throws BadDataException {
    ChapterPlay play = new ChapterPlay(Form.ZOMBIE, Assists.ONE_SWITCH, "@o~", "###", "X?*");
    NineLivesSwitch scheme = play.game.switchScheme().orElseThrow();
    while (scheme.arrow().flatMap(Arrow::target).isEmpty() && play.game.outcome().isEmpty()) {
      play.hold(Tick.SECONDS);
    }
    play.press(Switch.PRESS);
    play.hold(3);
    assertThat(play.cues).containsOnlyOnce(NineLivesCue.PUSHED);
    assertThat(scheme.isWalking()).isFalse();
  }
}
