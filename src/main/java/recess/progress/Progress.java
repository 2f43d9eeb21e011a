package recess.progress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.TourStage;
import recess.game.Cartridge;
import recess.game.Medal;
import recess.game.Skin;
import recess.scores.Board;
import recess.scores.BoardKey;
import recess.scores.Entry;
import recess.text.Texts;

/**
 * What one player has collected. It is worked out from their rounds and never stored, so it follows
 * them to any station, cannot conflict, and is erased with the rounds.
 */
public final class Progress {
  private final List<Cartridge<?>> games;
  private final List<Entry> rounds;
  private final boolean toursOpen;
  private @Nullable List<List<Entry>> stages;

  /**
   * Takes all of a player's rounds, oldest first.
   *
   * @param toursOpen whether a teacher has opened every stage
   */
  public Progress(List<Cartridge<?>> games, List<Entry> rounds, boolean toursOpen) {
    this.games = games;
    this.rounds = rounds;
    this.toursOpen = toursOpen;
  }

  public TourProgress tour(Cartridge<?> game) {
    return new TourProgress(game.rules().stages().size(), roundsOf(game).toList(), toursOpen);
  }

  /** Those of games that this station does not offer count too. */
  public int stars() {
    return bestOfEachStage().sum();
  }

  /** The arcade's own medals. */
  public List<Prize> medals() {
    return Stream.of(ArcadeMedal.values()).map(medal -> medal.prizeFor(this)).toList();
  }

  public List<Prize> medals(Cartridge<?> game) {
    List<Entry> counted = earning().filter(round -> isOf(game, round)).toList();
    return game.medals().stream()
        .map(
            medal ->
                new Prize(
                    Prize.Kind.MEDAL,
                    Optional.of(game),
                    medal.id(),
                    medal.emblem(),
                    reached(medal, counted),
                    medal.goal(),
                    ""))
        .toList();
  }

  public List<Prize> skins(Cartridge<?> game) {
    return skins(game, medals(game), stars());
  }

  private static List<Prize> skins(Cartridge<?> game, List<Prize> medals, int stars) {
    List<Prize> skins = new ArrayList<>();
    for (Skin skin : game.skins()) {
      Optional<Prize> medal =
          medals.stream().filter(one -> one.id().equals(skin.medal())).findFirst();
      skins.add(
          new Prize(
              Prize.Kind.SKIN,
              Optional.of(game),
              skin.id(),
              skin.picture(),
              medal.map(Prize::reached).orElse(stars),
              medal.map(Prize::goal).orElse(skin.stars()),
              skin.medal()));
    }
    return skins;
  }

  /** Every medal and look, won or not. */
  public List<Prize> prizes() {
    int stars = stars();
    List<Prize> prizes = new ArrayList<>();
    for (Cartridge<?> game : games) {
      List<Prize> medals = medals(game);
      prizes.addAll(skins(game, medals, stars));
      prizes.addAll(medals);
    }
    prizes.addAll(medals());
    return prizes;
  }

  /** The games' and then the arcade's. */
  public List<Prize> medalsWon() {
    return Stream.concat(games.stream().flatMap(game -> medals(game).stream()), medals().stream())
        .filter(Prize::isWon)
        .toList();
  }

  /** Such as "12 stars, 3 medals". */
  public String summary(Texts texts) {
    return texts.get("collection.summary", stars(), medalsWon().size());
  }

  /** As things stood before a round. */
  public Progress without(Entry round) {
    return new Progress(
        games, rounds.stream().filter(other -> !other.id().equals(round.id())).toList(), toursOpen);
  }

  /** The prizes that would not be won but for one round. */
  public List<Prize> wonBy(Entry round) {
    List<Prize> before = without(round).prizes().stream().filter(Prize::isWon).toList();
    return prizes().stream()
        .filter(prize -> prize.isWon() && before.stream().noneMatch(prize::isSameAs))
        .toList();
  }

  /** The prize that playing a game on will bring soonest, as far as the share done can tell. */
  public Optional<Prize> nearest(Cartridge<?> game) {
    return prizes().stream()
        .filter(
            prize ->
                !prize.isWon()
                    && prize.medal().isEmpty()
                    && prize.game().map(game::equals).orElse(true))
        .max(Comparator.comparingDouble(Prize::share));
  }

  /** The player's ranked rounds on one board, best first. */
  public Board board(Cartridge<?> game, Mode mode, Assists assists) {
    List<Entry> ofStage =
        played().filter(round -> TourStage.numberIn(round.result()) == mode.stage()).toList();
    return Board.of(BoardKey.of(game.rules(), mode, assists), mode.ranking(), ofStage);
  }

  int gamesOffered() {
    return games.size();
  }

  /** The rounds that can earn something. A level could be made to hand out any medal. */
  Stream<Entry> earning() {
    return played().filter(round -> !Mode.namesCourse(round.board().mode()));
  }

  private Stream<Entry> played() {
    return rounds.stream().filter(round -> !round.cheated() && !round.tags().untouched());
  }

  /** For each stage that was played, its rounds, oldest first. Many prizes ask, so it is kept. */
  Stream<List<Entry>> byStage() {
    if (stages == null) {
      stages =
          List.copyOf(
              earning()
                  .filter(round -> TourStage.numberIn(round.result()) > 0)
                  .collect(
                      Collectors.groupingBy(
                          round ->
                              List.of(round.board().game(), TourStage.numberIn(round.result()))))
                  .values());
    }
    return stages.stream();
  }

  IntStream bestOfEachStage() {
    return byStage()
        .mapToInt(tries -> tries.stream().mapToInt(TourProgress::starsOf).max().orElse(0));
  }

  private Stream<Entry> roundsOf(Cartridge<?> game) {
    return rounds.stream().filter(round -> isOf(game, round));
  }

  private static boolean isOf(Cartridge<?> game, Entry round) {
    return round.board().game().equals(game.id());
  }

  private static int reached(Medal medal, List<Entry> rounds) {
    LongStream figures =
        rounds.stream()
            .filter(round -> medal.addsUp() || !round.assists().practice())
            .mapToLong(
                round ->
                    Math.max(0, medal.figure().applyAsInt(round.board().mode(), round.result())));
    return (int) Math.min(medal.goal(), medal.addsUp() ? figures.sum() : figures.max().orElse(0));
  }
}
