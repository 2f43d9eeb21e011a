package recess.game.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import recess.courses.CourseFile;
import recess.courses.Draft;
import recess.courses.Flaw;
import recess.courses.Levels;
import recess.courses.Square;
import recess.engine.Assists;
import recess.engine.Round;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.Tick;
import recess.engine.TourStage;
import recess.engine.bots.Skill;
import recess.engine.course.Course;
import recess.engine.replay.Recorder;
import recess.engine.replay.Replay;
import recess.game.Cartridge;
import recess.storage.BadDataException;
import recess.text.Texts;

class WorkbenchTest {
  private static final int EDITS = 250;

  private final List<Draft> saved = new ArrayList<>();

  static Stream<Arguments> gamesAndSeeds() {
    return Levels.games().stream()
        .flatMap(game -> IntStream.range(0, 4).mapToObj(seed -> Arguments.of(game.id(), seed)));
  }

  @ParameterizedTest
  @MethodSource("gamesAndSeeds")
  void anyEditingCanBeSavedPlayedAndUndone(String id, int seed) throws BadDataException {
    Cartridge<?> game = Levels.game(id);
    CourseEditor<?> editor = game.editor().orElseThrow();
    List<? extends TourStage<?>> stages = game.rules().stages();
    Course first =
        seed == 0 ? editor.blankLevel() : editor.format().copyOf(stages.get(stages.size() - seed));
    Workbench<?> bench = benchFor(id, first);
    Random chance = new Random(seed);
    for (int edit = 0; edit < EDITS && saved.size() < 190; edit++) {
      editAtRandom(bench, chance);
      if (bench.flaw().isEmpty() && edit % 10 == 0) {
        Round<?> round =
            new Round<>(
                game.rules(),
                RoundSpec.of(
                    game.rules(), game.rules().modeOf(bench.course()), seed, Assists.NONE));
        assertThat(
                Recorder.playThrough(round, Skill.MASHER.play(round), Tick.fromSeconds(8)).inputs())
            .isNotEmpty();
      }
      bench
          .flaw()
          .ifPresent(
              flaw -> assertThat(bench.grid().nearest(flaw.square())).isEqualTo(flaw.square()));
    }
    Course last = bench.course();
    assertThat(last).isNotEqualTo(first);
    assertThat(
            CourseFile.parse(saved.get(saved.size() - 1).level().text(), Levels.FORMATS, false)
                .course())
        .isEqualTo(last);
    while (bench.canUndo()) {
      bench.undo();
    }
    assertThat(bench.course()).isEqualTo(first);
    while (bench.canRedo()) {
      bench.redo();
    }
    assertThat(bench.course()).isEqualTo(last);
  }

  @Test
  void aBlankLevelCanBePlayedAndLeavesNoDraft() {
    for (Cartridge<?> game : Levels.games()) {
      assertThat(blank(game.id()).flaw()).isEmpty();
    }
    assertThat(saved).isEmpty();
  }

  @Test
  void everyPieceAndOptionHasItsWordsInEveryLanguage() {
    for (String language : Texts.LANGUAGES) {
      for (Cartridge<?> game : Levels.games()) {
        assertThat(wordsOf(blank(game.id()), game.texts(Texts.in(Locale.forLanguageTag(language)))))
            .noneMatch(String::isBlank);
      }
    }
  }

  @Test
  void aFillStopsAtOtherPiecesAndTheMirrorPaintsBothSides() throws BadDataException {
    Workbench<?> wall = blank("breakout");
    wall.toggleMirror();
    place(wall, "red", 5, 1);
    place(wall, "red", 6, 2);
    place(wall, "red", 7, 2);
    wall.toggleFill();
    place(wall, "gold", 7, 1);
    assertThat(wall.course().text()).contains("\".....bcccb.....\",\"......bbb......\"]");
    assertThat(wall.fills()).isFalse();
    wall.undo();
    assertThat(wall.course().text()).contains("\".....b...b.....\"");
  }

  @Test
  void bendsAloneNeverMakeARoadThatCannotBeDriven() throws BadDataException {
    Workbench<?> roads = blank("coordinator");
    Random chance = new Random(1);
    for (int bend = 0; bend < EDITS; bend++) {
      place(
          roads,
          "bend",
          chance.nextInt(roads.grid().columns()),
          chance.nextInt(roads.grid().rows()));
      assertThat(roads.flaw()).as("after bend %d", bend).isEmpty();
    }
    assertThat(Levels.playedBy(Skill.EXPERT, roads.draft().level()).result().isWon()).isTrue();
  }

  @Test
  void aFlawShowsWhereItsRemedyGoes() throws BadDataException {
    Workbench<?> roads = blank("coordinator");
    place(roads, "river", 3, 20);
    place(roads, "river", 3, 19);
    Flaw flaw = roads.flaw().orElseThrow();
    assertThat(flaw.cause().key()).isEqualTo("flaw.no-ramp");
    place(roads, "ramp", flaw.square().column(), flaw.square().row());
    assertThat(roads.flaw()).isEmpty();
    assertThat(
            Levels.playedBy(Skill.EXPERT, roads.draft().level()).result().details().count("slips"))
        .isZero();
    place(roads, "river", 3, 18);
    assertThat(roads.flaw().orElseThrow().cause().key()).isEqualTo("flaw.wide-river");
  }

  @Test
  void theCatIsMovedAndNeverPaintedOverAndBurrowsPairUp() throws BadDataException {
    Workbench<?> forest = blank("nine-lives");
    forest.toggleMirror();
    place(forest, "start", 0, 0);
    place(forest, "water", 0, 0);
    place(forest, "burrow", 1, 0);
    place(forest, "burrow", 2, 0);
    assertThat(forest.course().text()).contains("[\"@12.............21~\"");
    assertThat(forest.flaw()).isEmpty();
  }

  @Test
  void onlyAWinByPlayingBeatsALevelAndAChangeTakesThatAway() throws BadDataException {
    CourseFile level = Levels.example("breakout");
    Rulebook<?> rules = Levels.game("breakout").rules();
    Workbench<?> wall = benchFor("breakout", level.course());
    Replay won = Levels.playedBy(Skill.EXPERT, level);
    wall.noteTrial(rules, Levels.playedBy(Skill.IDLE, level));
    wall.noteTrial(rules, new Replay(won.spec(), won.inputs(), won.result(), true));
    assertThat(wall.draft().isBeaten()).isFalse();
    wall.noteTrial(rules, won);
    assertThat(wall.draft().proof().orElseThrow().replayOn(level.course(), rules)).contains(won);
    place(wall, "steel", 0, 9);
    assertThat(wall.draft().isBeaten()).isFalse();
    assertThat(wall.draft().proof().orElseThrow().replayOn(wall.course(), rules)).isEmpty();
    wall.undo();
    assertThat(wall.draft().isBeaten()).isTrue();
  }

  @Test
  void aRoadThatIsWonWithoutAKeyIsNotBeaten() {
    Workbench<?> roads = blank("coordinator");
    Replay idle = Levels.playedBy(Skill.IDLE, roads.draft().level());
    roads.noteTrial(Levels.game("coordinator").rules(), idle);
    assertThat(idle.result().isWon()).isTrue();
    assertThat(roads.draft().isBeaten()).isFalse();
  }

  private Workbench<?> blank(String game) {
    return benchFor(game, Levels.game(game).editor().orElseThrow().blankLevel());
  }

  private Workbench<?> benchFor(String game, Course course) {
    return new Workbench<>(
        Levels.game(game).editor().orElseThrow(),
        Draft.of(new CourseFile(game, course, ""), "guests", ""),
        saved::add);
  }

  private static <C> void place(Workbench<C> bench, String piece, int column, int row)
      throws BadDataException {
    bench.choose(
        bench.editor().pieces(bench.plan()).stream().map(EditorPiece::id).toList().indexOf(piece));
    bench.moveTo(new Square(column, row));
    bench.beginStep();
    bench.place();
  }

  private static <C> void editAtRandom(Workbench<C> bench, Random chance) throws BadDataException {
    bench.beginStep();
    switch (chance.nextInt(20)) {
      case 0 -> bench.toggleMirror();
      case 1 -> bench.toggleFill();
      case 2 -> bench.undo();
      case 3 -> {
        List<EditorOption<C, ?>> options = bench.editor().options();
        bench.change(
            withAnyValue(options.get(chance.nextInt(options.size())), bench.plan(), chance));
      }
      default -> {
        bench.choose(chance.nextInt(bench.editor().pieces(bench.plan()).size() + 1));
        bench.moveTo(
            new Square(
                chance.nextInt(bench.grid().columns()), chance.nextInt(bench.grid().rows())));
        try {
          bench.place();
        } catch (BadDataException full) {
          assertThat(full).hasMessageContaining("more than 500");
        }
      }
    }
  }

  private static <C, V extends Comparable<V>> C withAnyValue(
      EditorOption<C, V> option, C plan, Random chance) {
    return option.writer().apply(plan, option.usual().get(chance.nextInt(option.usual().size())));
  }

  private static <C> List<String> wordsOf(Workbench<C> bench, Texts texts) {
    List<String> words = new ArrayList<>();
    bench.editor().pieces(bench.plan()).forEach(piece -> words.add(piece.name(texts)));
    bench.editor().options().forEach(option -> words.addAll(wordsOf(option, texts)));
    return words;
  }

  private static <C, V extends Comparable<V>> List<String> wordsOf(
      EditorOption<C, V> option, Texts texts) {
    return Stream.concat(
            Stream.of(texts.get("level." + option.id())),
            option.usual().stream().map(value -> option.words().apply(value, texts)))
        .toList();
  }
}
