package recess.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import recess.classroom.tournament.Tournament;
import recess.classroom.tournament.TournamentState;
import recess.engine.Assists;
import recess.engine.FriendModes;
import recess.engine.Mode;
import recess.engine.Ranking;
import recess.engine.Result;
import recess.engine.TourStage;
import recess.engine.course.Course;
import recess.game.Cartridge;
import recess.scores.Entry;
import recess.scores.PlayerName;
import recess.session.Contest;
import recess.session.Friend;
import recess.text.Texts;

/** How results and players are put into words, alike on every screen. */
public final class Wording {
  private Wording() {}

  /** The figure that a mode ranks by: points, or a time. */
  public static String measure(Result result, Mode mode, Texts texts) {
    return mode.ranking() == Ranking.MOST_POINTS
        ? texts.number(result.score())
        : texts.stopwatch(result.seconds());
  }

  public static String player(Entry entry, Texts texts) {
    // The file may have been edited, so its names are not trusted to fit.
    String name =
        entry.tags().isPupil()
            ? PlayerName.fit(entry.player(), PlayerName.MOST_FOR_A_PUPIL)
            : PlayerName.clean(entry.player());
    return name.isEmpty() ? texts.get("player.guest") : name;
  }

  /** Such as "Ada +25%". */
  public static String withBonus(Friend friend, Texts texts) {
    return friend.bonus() == 0
        ? friend.label(texts)
        : friend.label(texts) + " " + texts.get("friends.bonus", friend.bonus());
  }

  /** Such as "410 · Ada", or that there is no such round yet. */
  public static String summary(Optional<Entry> round, Mode mode, Texts texts) {
    return round
        .map(
            entry ->
                texts.get("score.by", measure(entry.result(), mode, texts), player(entry, texts)))
        .orElse(texts.get("score.none"));
  }

  /** Such as "Speed 70% · Practice". */
  public static String assists(Assists assists, Texts texts) {
    return assists.isNone()
        ? texts.get("assists.none")
        : String.join(" · ", partsOf(assists, texts, "option.practice", "option.one-switch"));
  }

  /** What the assists do in the game whose texts these are. */
  static String assistsAtLength(Assists assists, Texts texts) {
    return String.join("\n", partsOf(assists, texts, "practice.text", "switch.text"));
  }

  private static List<String> partsOf(
      Assists assists, Texts texts, String practice, String oneSwitch) {
    List<String> parts = new ArrayList<>();
    if (assists.speed() != Assists.FULL_SPEED) {
      parts.add(texts.get("assists.speed", texts.get("percent", assists.speed())));
    }
    if (assists.practice()) {
      parts.add(texts.get(practice));
    }
    if (assists.oneSwitch()) {
      parts.add(texts.get(oneSwitch));
    }
    return parts;
  }

  public static String mode(Mode mode, Texts texts) {
    return mode.course()
        .map(level -> titleOf(level, texts))
        .orElseGet(() -> texts.get("mode." + mode.kind()));
  }

  /** What a mode is about, in a sentence. */
  public static String modeText(Mode mode, Texts texts) {
    return texts.get("mode." + mode.kind() + ".text");
  }

  public static String titleOf(Course level, Texts texts) {
    return level.title().isEmpty() ? texts.get("levels.untitled") : level.title();
  }

  /** Such as "Stage 3: Windy day". */
  public static String stage(Cartridge<?> game, Mode mode, Texts texts) {
    return texts.get(
        "tour.stage-named",
        mode.stage(),
        texts.get("stage." + game.rules().stage(mode).orElseThrow().id()));
  }

  public static String modeOrStage(Cartridge<?> game, Mode mode, Texts texts) {
    return mode.isTour() ? stage(game, mode, texts) : mode(mode, texts);
  }

  /** A few words beside a score: its stars, its wave, or what the game has to say. */
  public static String remark(Cartridge<?> game, Mode mode, Result result, Texts texts) {
    if (mode.isTour()) {
      return texts.get("stars", TourStage.starsIn(result));
    }
    if (mode.isCourse()) {
      return result.isWon() ? texts.get("levels.beaten") : "";
    }
    if (FriendModes.secondsOf(mode).isPresent()) {
      return "";
    }
    return mode.isEndless() || mode.isTogether()
        ? texts.get("endless.wave", result.details().count(Mode.WAVE))
        : game.remark(result, texts);
  }

  /** Such as "Block Catcher · Classic". */
  public static String contest(Contest contest, Texts texts) {
    return contest.mode().isCourse()
        ? title(contest.game(), texts)
        : texts.get(
            "score.by",
            title(contest.game(), texts),
            mode(contest.mode(), contest.game().texts(texts)));
  }

  /** Such as "Round 2 of 3". */
  public static String progress(Tournament tournament, TournamentState state, Texts texts) {
    if (!state.isUnderWay()) {
      return texts.get("tournament.results");
    }
    return tournament.rounds().size() == 1
        ? texts.get("tournament.only-round")
        : texts.get("tournament.round", state.round() + 1, tournament.rounds().size());
  }

  public static String title(Cartridge<?> game, Texts texts) {
    return game.texts(texts).get("title");
  }
}
