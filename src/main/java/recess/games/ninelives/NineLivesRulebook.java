package recess.games.ninelives;

import java.util.List;
import java.util.Optional;
import recess.engine.FriendModes;
import recess.engine.Mode;
import recess.engine.RoundSpec;
import recess.engine.Rulebook;
import recess.engine.TourStage;
import recess.game.StageFiles;
import recess.games.ninelives.bots.ChapterCasualBot;
import recess.games.ninelives.bots.ChapterExpertBot;
import recess.games.ninelives.bots.ChapterSwitchBot;
import recess.games.ninelives.bots.NineLivesCasualBot;
import recess.games.ninelives.bots.NineLivesExpertBot;
import recess.games.ninelives.bots.NineLivesSwitchBot;
import recess.games.ninelives.rules.CatGame;
import recess.games.ninelives.rules.NineLives;
import recess.games.ninelives.rules.NineLivesCue;
import recess.games.ninelives.rules.NineLivesMove;
import recess.games.ninelives.rules.chapter.Chapter;
import recess.games.ninelives.rules.chapter.Hunt;
import recess.games.ninelives.rules.course.ChapterCourse;

/** Gives the story, the tour's chapters and the party's hunt their own rules and bots. */
final class NineLivesRulebook {
  private static final ChapterFormat FORMAT = ChapterFormat.INSTANCE;
  private static final int LIVES = 9;
  private static final List<TourStage<ChapterCourse>> CHAPTERS =
      new StageFiles<>(FORMAT.game(), LIVES, FORMAT::readPlayable);

  private NineLivesRulebook() {}

  static Rulebook<CatGame> create() {
    return new Rulebook<>(
        FORMAT.game(),
        List.of(NineLives.STORY, NineLives.STROLL, Chapter.TOUR),
        new FriendModes(Hunt.MODE, /* hasDuel= */ false, Optional.empty()),
        CHAPTERS,
        List.of(NineLivesMove.values()),
        List.of(NineLivesCue.values()),
        NineLivesRulebook::newGame,
        new Rulebook.Bots<>(
            (game, rng) ->
                game instanceof Chapter chapter
                    ? new ChapterCasualBot(chapter, rng)
                    : new NineLivesCasualBot((NineLives) game, rng),
            (game, rng) ->
                game instanceof Chapter chapter
                    ? new ChapterExpertBot(chapter)
                    : new NineLivesExpertBot((NineLives) game),
            game ->
                game instanceof Chapter chapter
                    ? new ChapterSwitchBot(chapter)
                    : new NineLivesSwitchBot((NineLives) game)),
        FORMAT::parse);
  }

  private static CatGame newGame(RoundSpec spec) {
    if (spec.mode().hasTourRules()) {
      return new Chapter(courseOf(spec.mode()), spec);
    }
    return spec.mode().equals(Hunt.MODE) ? new Hunt(spec) : NineLives.newGame(spec);
  }

  static ChapterCourse courseOf(Mode mode) {
    return FORMAT.planOf(mode, CHAPTERS);
  }
}
