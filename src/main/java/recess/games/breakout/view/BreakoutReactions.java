package recess.games.breakout.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import recess.engine.Cue;
import recess.engine.Field;
import recess.games.breakout.art.BlockSigns;
import recess.games.breakout.art.Plate;
import recess.games.breakout.art.RoomColours;
import recess.games.breakout.art.Rooms;
import recess.games.breakout.art.Shard;
import recess.games.breakout.rules.Breakout;
import recess.games.breakout.rules.BreakoutCue;
import recess.games.breakout.rules.WallLevel;
import recess.games.breakout.rules.wall.BlockKind;
import recess.games.breakout.rules.wall.Cell;
import recess.games.breakout.rules.wall.PowerUp;
import recess.games.breakout.rules.wall.Setting;
import recess.games.breakout.rules.wall.WallCourse;
import recess.games.breakout.rules.wall.WallTuning;
import recess.graphics.art.Art;
import recess.graphics.art.Brush;
import recess.graphics.art.Lettering;
import recess.graphics.art.Palette;
import recess.graphics.art.Spark;
import recess.graphics.art.Sprites;
import recess.graphics.art.Typeface;
import recess.graphics.surface.Effects;
import recess.player.Sight;
import recess.text.Texts;

/** Answers each cue with debris, sparks, rising points and shakes. */
record BreakoutReactions(Breakout game, Texts texts, Sight sight, Effects effects) {
  private static final Art GLINT = new Spark(RoomColours.SUNLIGHT, 16);
  private static final Art CLANG = new Spark(RoomColours.SUNLIGHT, 34);
  private static final Art EMBER = new Spark(RoomColours.FLAME, 28);
  private static final Art STAR = new Spark(RoomColours.GOLD, 28);
  private static final Art CHIP = new Shard(Brush.lighter(RoomColours.STONE, 0.3), 8);
  private static final Art BOMB_FIRE =
      Art.of(168, 126, g -> Blast.FIREBALL.paintAt(g, 84, 63, 0.42));
  private static final Art ARC = new Spark(RoomColours.ICE, 64);
  private static final Art SPROUT = new Spark(RoomColours.GLUE, 30);
  private static final int SMOKE_PUFFS = 6;

  /** In a longer chain each block throws fewer pieces, which are slow to draw without a GPU. */
  private static final int SHORT_CHAIN = 8;

  /** The shock wave is a ring of sparks: stretching one large picture is slow without a GPU. */
  private static final int WAVE_SPARKS = 32;

  /** All that it may throw in a level. */
  void plan(Sprites sprites, WallLevel level) {
    Setting setting = level.course().setting();
    sprites.plan(GLINT, EMBER, STAR, CHIP, Blast.SMOKE, BOMB_FIRE, ARC, SPROUT, BlockSigns.KEY);
    sprites.planWords(CLANG, sign(level), headline("news.spurt"));
    Stream.of(BlockKind.values()).map(kind -> gain(kind.points())).forEach(sprites::planWords);
    Stream.of(PowerUp.values()).map(BreakoutReactions::sparkOf).forEach(sprites::plan);
    level.wall().blocks().stream()
        .map(block -> RoomColours.of(block.brick(), setting, block.cell().row()))
        .distinct()
        .forEach(colour -> shards(colour).forEach(sprites::plan));
  }

  void answer(Cue cue) {
    switch ((BreakoutCue) cue.kind()) {
      case NEW_LEVEL -> announceLevel();
      case SERVE, PADDLE -> effects.burst(GLINT, cue.x(), cue.y(), 3, 150);
      case SIDE_WALL, SPARE_BALL_LOST -> effects.drift(GLINT, cue.x(), cue.y(), Point2D.ZERO, 0.25);
      case CRACK -> effects.burst(CHIP, cue.x(), cue.y(), 3, 130);
      case CLANG -> clang(cue);
      case BREAK, BREAK_RICH -> showGain(cue);
      case SHATTER -> shatter(cue);
      case BLAST -> explode(cue);
      case CHARGE -> effects.burst(EMBER, cue.x(), cue.y(), 14, 340);
      case EXTRA_LIFE -> collect(PowerUp.LIFE, cue);
      case WIDE_PADDLE -> collect(PowerUp.WIDE, cue);
      case SLOW_BALL -> collect(PowerUp.SLOW, cue);
      case MULTIBALL -> collect(PowerUp.MULTIBALL, cue);
      case LASER -> collect(PowerUp.LASER, cue);
      case FIREBALL -> collect(PowerUp.FIREBALL, cue);
      case STICKY, BALL_STUCK -> collect(PowerUp.STICKY, cue);
      case NET, NET_BOUNCE -> collect(PowerUp.NET, cue);
      case EXPLOSION -> effects.drift(BOMB_FIRE, cue.x(), cue.y(), Point2D.ZERO, 0.28);
      case SWEEP -> effects.drift(ARC, cue.x(), cue.y(), Point2D.ZERO, 0.3);
      case LIGHTNING, ROCKET -> effects.burst(EMBER, cue.x(), cue.y(), 8, 260);
      case KEY -> sendKey(cue);
      case BALL_BACK -> effects.burst(STAR, cue.x(), cue.y(), 10, 300);
      case UNLOCK, CLOSE_SHAVE, PASS -> effects.burst(STAR, cue.x(), cue.y(), 2, 220);
      case REGROW -> effects.drift(SPROUT, cue.x(), cue.y(), new Point2D(0, -30), 0.5);
      case SPURT -> effects.announce(headline("news.spurt"));
      case TIME_UP -> effects.announce(headline("news.time-up"));
      case BOOST_OVER, FREED, LASER_SHOT, CHAIN -> {}
      case BALL_LOST -> {
        effects.burst(sparkOf(PowerUp.LIFE), cue.x(), Field.HEIGHT, 16, 420);
        effects.shake(6);
      }
      case BREAKTHROUGH -> effects.burst(STAR, cue.x(), cue.y() + 30, 18, 280);
    }
  }

  /** The arcade itself announces a stage. */
  void announceLevel() {
    if (!game.mode().hasTourRules()) {
      effects.announce(sign(game.level()));
    }
  }

  private void showGain(Cue cue) {
    if (cue.amount() > 0) {
      effects.rise(gain(cue.amount()), cue.x(), cue.y());
    }
  }

  private void sendKey(Cue cue) {
    Cell lock = Cell.numbered(cue.amount());
    Point2D way = new Point2D(lock.x() - cue.x(), lock.y() - cue.y());
    effects.drift(
        BlockSigns.KEY,
        cue.x(),
        cue.y(),
        way.multiply(1 / WallTuning.KEY_SECONDS),
        1.3 * WallTuning.KEY_SECONDS);
  }

  /** Steel shows no damage, so without flying sparks it gets one that stands still. */
  private void clang(Cue cue) {
    effects.burst(GLINT, cue.x(), cue.y(), 4, 220);
    if (sight.reducedMotion()) {
      effects.rise(CLANG, cue.x(), cue.y());
    }
  }

  private void shatter(Cue cue) {
    WallCourse course = game.level().course();
    Cell cell = Cell.numbered(cue.amount());
    List<Art> shards =
        shards(RoomColours.of(course.layout().at(cell), course.setting(), cell.row()));
    boolean sparing = game.player().tally().chain() > SHORT_CHAIN;
    effects.burst(shards.get(0), cue.x() - 12, cue.y(), sparing ? 1 : 2, 190);
    effects.burst(shards.get(1), cue.x() + 12, cue.y(), sparing ? 1 : 3, 240);
  }

  private void explode(Cue cue) {
    for (int puff = 0; puff < SMOKE_PUFFS; puff++) {
      double angle = 2 * Math.PI * puff / SMOKE_PUFFS;
      Point2D way = new Point2D(100 * Math.cos(angle), 55 * Math.sin(angle));
      effects.drift(Blast.SMOKE, cue.x() + way.getX(), cue.y() + way.getY(), way, 0.7);
    }
    for (int spark = 0; spark < WAVE_SPARKS; spark++) {
      double angle = 2 * Math.PI * spark / WAVE_SPARKS;
      Point2D way = new Point2D(560 * Math.cos(angle), 400 * Math.sin(angle));
      effects.drift(STAR, cue.x() + way.getX() / 10, cue.y() + way.getY() / 10, way, 0.35);
    }
    effects.burst(EMBER, cue.x(), cue.y(), 12, 340);
    effects.shake(13);
  }

  private void collect(PowerUp powerUp, Cue cue) {
    effects.burst(sparkOf(powerUp), cue.x(), cue.y(), 12, 320);
  }

  private Art sign(WallLevel level) {
    return new Headline(
        Breakout.hasWaves(game.mode())
            ? texts.get("endless.wave", level.number())
            : texts.get("news.level", level.number(), Rooms.name(level.course().setting(), texts)));
  }

  private Art headline(String key) {
    return new Headline(texts.get(key));
  }

  private Art gain(int worth) {
    String points = texts.get("gain", worth);
    return worth <= BlockKind.TOUGH.points()
        ? new Lettering(points, 20, Palette.PAPER)
        : new Lettering(points, 28, Palette.GOLD);
  }

  /** A large one and a small one. */
  private static List<Art> shards(Color colour) {
    return List.of(new Shard(colour, 18), new Shard(colour, 11));
  }

  private static Art sparkOf(PowerUp powerUp) {
    return new Spark(RoomColours.of(powerUp), 24);
  }

  /** A headline on a plate, which can be read in front of a busy wall. */
  private record Headline(String text) implements Art {
    private static final double TEXT_SIZE = 44;

    @Override
    public double width() {
      return Typeface.width(text, TEXT_SIZE) + 64;
    }

    @Override
    public double height() {
      return 84;
    }

    @Override
    public void paint(GraphicsContext g) {
      new Plate(width(), height(), RoomColours.GOLD).paint(g);
      Brush.label(g, text, width() / 2, height() / 2, TEXT_SIZE, RoomColours.SUNSHINE);
    }
  }
}
