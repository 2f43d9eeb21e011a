package recess.ui.gallery;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.G;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import recess.app.Catalog;
import recess.classroom.ClassFolder;
import recess.courses.CourseFile;
import recess.courses.LevelState;
import recess.courses.Levels;
import recess.courses.SharedLevel;
import recess.engine.bots.Skill;
import recess.game.Cartridge;
import recess.player.Option;
import recess.progress.Progress;
import recess.scores.Entries;
import recess.scores.Entry;
import recess.scores.Erasure;
import recess.scores.RoundChecks;
import recess.scores.store.ScoreFolder;
import recess.ui.Fx;
import recess.ui.OpenArcade;
import recess.ui.api.Destination;
import recess.ui.api.Panel;
import recess.ui.controls.Sideways;

class GalleryScreenTest extends LevelScreenTest {
  private static final Cartridge<?> BREAKOUT = Levels.game("breakout");

  private int shared;

  @Test
  void aLevelShowsOnlyOnceATeacherHasApprovedIt() throws IOException {
    share("Nice", "Ada");
    share("Rude", "Bo");
    arcade.keys(G);
    assertThat(cards()).doesNotContain("Nice", "Rude");
    Fx.run(() -> arcade.navigator.open(Panel.Page.TEACHER));
    assertThat(arcade.settle().text("#levelsTile")).isEqualTo("Levels: 2 to approve");
    press("levelsTile").await("Pupils’ levels").keys(DELETE).settle().keys(F2, ESCAPE, ESCAPE);
    restartUnder();
    arcade.keys(G);
    assertThat(cards()).containsExactly("Nice");
  }

  @Test
  void thePolicyCanDropTheApprovalAndTheEditors() throws IOException {
    share("Nice", "Ada");
    Levels.decide(data, share("Rude", "Bo"), 1, LevelState.HIDDEN);
    restartUnder("level_approval = false", "editors = false");
    arcade.keys(G);
    assertThat(cards()).containsExactly("Nice");
    assertThat(arcade.texts(".toggle-button")).containsExactly("Class gallery");
    assertThat(arcade.texts("#makeButton")).isEmpty();
    arcade.keys(ENTER).await("Level - Breakout");
    assertThat(arcade.texts("#copyButton")).isEmpty();
  }

  @Test
  void aRaceAgainstTheMakerIsRankedOnTheLevelsOwnBoardAndEarnsNothing() throws IOException {
    SharedLevel level = approved("Nice", "Ada");
    arcade.keys(G).settle().keys(ENTER).await("Level - Breakout");
    assertThat(arcade.focusedId()).isEqualTo("raceButton");
    arcade.keys(ENTER).await("Playing");
    assertThat(arcade.text(".race-sign")).contains("Ada");
    arcade.keys(SPACE);
    Fx.await(() -> arcade.speaker.effects.contains("breakout/break"));
    arcade.keys(F9, F9).await("Game over").keys(ESCAPE).await("Level - Breakout");
    assertThat(arcade.texts(".player")).containsExactly("Ada", "Guest");
    assertThat(arcade.text("#credits")).isEqualTo("By Ada · 1 play");
    assertThat(Entries.storedIn(data))
        .hasSize(2)
        .allMatch(
            round ->
                round.board().mode().equals(level.listing().modeId())
                    && !round.tags().hasKnownSeed());
    Progress makers = new Progress(Catalog.games(), List.of(level.round()), false);
    assertThat(makers.stars()).isZero();
    assertThat(makers.medalsWon()).isEmpty();
    assertThat(
            Fx.get(
                () ->
                    arcade.arcade.scores().checks().is(level.round(), RoundChecks.Verdict.CHECKED)))
        .isTrue();
  }

  @Test
  void aLevelThatIsHiddenInMidRoundCannotBePlayedAgain() throws IOException {
    SharedLevel level = approved("Nice", "Ada");
    arcade.keys(G).settle().keys(ENTER);
    press("playButton").await("Playing");
    Levels.decide(data, level, 2, LevelState.HIDDEN);
    arcade.pass(2).keys(F9, F9).await("Game over");
    press("againButton").await("Level - Breakout");
    assertThat(arcade.text("#status")).contains("no longer in the gallery");
    assertThat(arcade.texts("#playButton, #title, #copyButton")).isEmpty();
  }

  @Test
  void aCopyCreditsItsFirstMakerUntilTheyAreErased() throws IOException {
    SharedLevel first = approved("First", "Ada");
    CourseFile copyOfACopy =
        new CourseFile(
                "breakout", Levels.wall(150, "Second").course(), first.level().copy().original())
            .copy();
    SharedLevel third =
        Levels.share(
            data,
            new CourseFile("breakout", Levels.wall(151, "Third").course(), copyOfACopy.original()),
            "Cy",
            "",
            OpenArcade.CLOCK.instant());
    Levels.decide(data, third, 1, LevelState.SHOWN);
    go(new Destination.Level(BREAKOUT, BREAKOUT.rules().modeOf(third.level().course())));
    assertThat(arcade.settle().text("#credits")).startsWith("By Cy, from a level by Ada");
    new ClassFolder(data, new ScoreFolder(data, () -> "teacher"))
        .erase(List.of(Erasure.OfGuest.named("Ada", OpenArcade.CLOCK.instant())));
    assertThat(arcade.pass(2).text("#credits")).isEqualTo("By Cy · new");
  }

  @Test
  void aMakerTakesTheirOwnLevelOutAndNobodyElses() throws IOException {
    approved("Theirs", "Ada");
    approved("Mine", "Cy");
    Fx.run(() -> arcade.arcade.session().rememberName("Cy"));
    arcade.keys(G).settle().keys(ENTER);
    press("withdrawButton").keys(ENTER).await("Make & share");
    assertThat(cards()).containsExactly("Theirs");
    arcade.keys(ENTER).await("Level");
    assertThat(arcade.texts("#withdrawButton")).isEmpty();
  }

  @Test
  void theArrowsTurnThePages() throws IOException {
    for (int level = 1; level <= 10; level++) {
      approved("Wall " + level, "Ada");
    }
    arcade.keys(G);
    assertThat(cards()).hasSize(8).startsWith("Wall 10");
    arcade.keys(RIGHT, RIGHT, RIGHT, RIGHT);
    assertThat(cards()).containsExactly("Wall 2", "Wall 1");
    arcade.keys(PAGE_DOWN, ENTER);
    assertThat(arcade.text("#title")).isEqualTo("Wall 2");
  }

  @Test
  void oneSwitchGetsFromTheGalleryIntoALevelAndOutOfTheEditor() throws IOException {
    approved("Nice", "Ada");
    arcade.keys(G).settle();
    Fx.run(
        () ->
            arcade
                .arcade
                .preferences()
                .changeAccess(
                    access ->
                        access
                            .with(Option.ONE_SWITCH, true)
                            .with(Option.DEBOUNCE_MILLIS, 0)
                            .with(Option.SCAN_MILLIS, 5000)));
    go(new Destination.Levels(Optional.empty(), false))
        .settle()
        .keys(SPACE)
        .await("Level - Breakout")
        .keys(SPACE)
        .await("Playing");
    edit(Levels.example("breakout"));
    arcade.keys(SPACE).await("Make & share");
    assertThat(Fx.get(() -> arcade.arcade.levels().drafts())).isEmpty();
  }

  @Test
  void aChallengeOnALevelReachesAStationThatNeverOpenedTheGallery() throws IOException {
    SharedLevel level = share("Nice", "Ada");
    openAsTeacher();
    press("challengeButton").await("Challenge");
    restartUnder();
    assertThat(arcade.pass(4).text("#banner")).contains("Nice", "Breakout");
    assertThat(data.resolve("lesson.json")).content().doesNotContainIgnoringCase("nice");
    press("banner").await("Challenge").keys(SPACE).await("Playing").keys(F9, F9).await("Game over");
    assertThat(Entries.storedIn(data))
        .anyMatch(
            round ->
                round.tags().isChallenge()
                    && round.board().mode().equals(level.listing().modeId()));
  }

  @Test
  void aTournamentsRoundOnALevelIsPlayedAtAnotherStation() throws IOException {
    SharedLevel level = share("Nice", "Ada");
    openAsTeacher();
    press("tournamentButton").await("New tournament").keys(ENTER).await("Board - Tournament");
    restartUnder();
    Fx.run(() -> arcade.arcade.session().rememberName("Cy"));
    arcade.pass(4).pass(2);
    press("banner").await("Tournament");
    assertThat(arcade.text("#modeText")).startsWith("Nice");
    arcade.pass(40);
    press("playButton").await("Playing - Breakout");
    assertThat(Entries.storedIn(data))
        .anyMatch(
            round ->
                round.tags().isTournament()
                    && round.board().mode().equals(level.listing().modeId()));
  }

  @Test
  void aPupilsHistoryKeepsARoundOnAnErasedLevelWithoutItsTitle() throws IOException {
    SharedLevel level = approved("Nice", "Ada");
    Entry round =
        Entry.of(
            Levels.playedBy(Skill.EXPERT, level.level()).playOut(BREAKOUT.rules()),
            "Aaron",
            OpenArcade.CLOCK.instant());
    new ScoreFolder(data, () -> "third").append(round);
    Fx.run(() -> arcade.navigator.open(Panel.Page.TEACHER));
    arcade.pass(2);
    press("progressTile");
    Stream.of("#games", "#modes")
        .forEach(stepper -> Fx.run(() -> ((Sideways) arcade.topRoot().lookup(stepper)).step(-1)));
    assertThat(arcade.settle().text("#modes .strong")).isEqualTo("Nice");
    new ClassFolder(data, new ScoreFolder(data, () -> "teacher"))
        .erase(List.of(Erasure.OfGuest.named("Ada", OpenArcade.CLOCK.instant())));
    assertThat(arcade.pass(2).text("#modes .strong")).isEqualTo("A pupil’s level");
    assertThat(arcade.text("#summary")).startsWith("1 round");
  }

  private void openAsTeacher() {
    arcade.pass(2);
    Fx.run(() -> arcade.navigator.open(Panel.Page.TEACHER));
    arcade.settle();
    press("levelsTile").keys(ENTER).await("A pupil’s level");
  }

  private SharedLevel share(String title, String maker) throws IOException {
    shared++;
    return Levels.share(
        data,
        Levels.wall(100 + shared, title),
        maker,
        "",
        OpenArcade.CLOCK.instant().minusSeconds(100 - shared));
  }

  private SharedLevel approved(String title, String maker) throws IOException {
    SharedLevel level = share(title, maker);
    Levels.decide(data, level, 1, LevelState.SHOWN);
    return level;
  }
}
