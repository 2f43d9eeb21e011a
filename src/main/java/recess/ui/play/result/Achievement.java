package recess.ui.play.result;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import recess.engine.Mode;
import recess.engine.TourStage;
import recess.game.Cartridge;
import recess.graphics.art.Art;
import recess.progress.Prize;
import recess.progress.Progress;
import recess.scores.Board;
import recess.scores.Entry;
import recess.text.Texts;
import recess.ui.parts.PrizeArt;
import recess.ui.parts.StarArt;
import recess.ui.parts.Wording;

/**
 * What a round that has just ended means for its player.
 *
 * @param progress with this round in it
 */
record Achievement(Cartridge<?> game, Mode mode, Entry entry, Progress progress) {
  /** A game's own words, where its first star is not a matter of points. */
  private static final String FIRST_STAR = "over.first-star";

  /** The next thing within reach, with a picture and the share of the way that is done. */
  record Goal(Art picture, String text, double share) {}

  int stars() {
    return TourStage.starsIn(entry.result());
  }

  String heading(Texts texts) {
    if (entry.tags().untouched()) {
      return texts.get("over.lost");
    }
    if (mode.isTour()) {
      return texts.get("over.stars-" + stars());
    }
    return mode.isEndless()
        ? Wording.remark(game, mode, entry.result(), texts)
        : texts.get(isWon() ? "over.won" : "over.lost");
  }

  String verdict(Texts texts) {
    if (entry.tags().untouched()) {
      return texts.get("over.untouched");
    }
    if (mode.isEndless()) {
      return texts.get("over.lasted", texts.clock(Math.floor(entry.result().seconds())));
    }
    if (mode.isCourse()) {
      return isWon() ? Wording.mode(mode, texts) : Wording.modeText(mode, texts);
    }
    if (!mode.isTour()) {
      return game.verdict(entry.result(), texts);
    }
    String stage = Wording.stage(game, mode, texts);
    boolean mayMoveOn =
        stars() == 0 && progress.tour(game).stars(mode.stage()) == 0 && nextStage().isPresent();
    return mayMoveOn ? stage + "  ·  " + texts.get("over.may-move-on") : stage;
  }

  boolean isWon() {
    return entry.result().isWon() && !entry.tags().untouched();
  }

  /** Whether it beats an earlier round of the player's own. */
  boolean isPersonalBest() {
    Board own = ownBoard();
    return own.entries().size() > 1 && own.rankOf(entry).equals(OptionalInt.of(1));
  }

  /** Empty before a second round, since the first is no news. */
  Optional<String> personalBest(Texts texts) {
    if (isPersonalBest()) {
      return Optional.of(texts.get("over.own-record"));
    }
    return ownBoard()
        .best()
        .filter(best -> !best.id().equals(entry.id()))
        .map(best -> texts.get("over.your-best", Wording.measure(best.result(), mode, texts)));
  }

  List<Prize> prizes() {
    return progress.wonBy(entry);
  }

  Optional<Mode> nextStage() {
    return Optional.of(mode.atStage(mode.stage() + 1))
        .filter(next -> mode.isTour() && progress.tour(game).isOpen(next.stage()));
  }

  Optional<Goal> goal(Texts texts) {
    return game.rules()
        .stage(mode)
        .flatMap(stage -> nextStar(stage, texts))
        .or(() -> progress.nearest(game).map(prize -> goalOf(prize, texts)))
        .filter(goal -> !mode.isCourse());
  }

  private Optional<Goal> nextStar(TourStage<?> stage, Texts texts) {
    int owned = Math.max(stars(), progress.tour(game).stars(mode.stage()));
    if (owned >= TourStage.mostStars(entry.cheated(), entry.assists())) {
      return Optional.empty();
    }
    int needed = stage.starScores().get(owned);
    int missing = needed - entry.result().score();
    String text =
        missing > 0
            ? texts.get("over.for-star", missing, owned + 1)
            : texts.get("over.finish-for-star");
    if (owned == 0 && texts.has(FIRST_STAR)) {
      text = texts.get(FIRST_STAR);
    }
    return Optional.of(
        new Goal(StarArt.WON, text, Math.min(1, (double) entry.result().score() / needed)));
  }

  private static Goal goalOf(Prize prize, Texts texts) {
    String text =
        texts.get(
            "over.next-prize",
            prize.name(texts),
            prize.condition(texts),
            prize.reached(),
            prize.goal());
    return new Goal(PrizeArt.of(prize), text, prize.share());
  }

  private Board ownBoard() {
    return progress.board(game, mode, entry.assists());
  }
}
