package recess.engine;

import java.util.Set;
import java.util.function.Supplier;

/** The bots that every game has. */
public enum Skill {
  IDLE,
  MASHER,
  CASUAL,
  EXPERT,
  ONE_SWITCH;

  /** Keeps a bot's choices apart from those that the rules draw from the same seed. */
  private static final long BOT_STREAM = 0x5EED_B075L;

  /** What a round needs for this bot to play it. */
  public Assists assists() {
    return this == ONE_SWITCH ? Assists.ONE_SWITCH : Assists.NONE;
  }

  /** Seats this bot at a round's keys. */
  public <G extends Game> Supplier<Input> play(Round<G> round) {
    Rulebook<G> rules = round.rules();
    Rng rng = new Rng(round.seed() ^ BOT_STREAM);
    return new BotKeys(
        switch (this) {
          case IDLE -> Set::of;
          case MASHER ->
              new Masher(
                  rules.actions().stream().filter(action -> !action.isCheat()).toList(), rng);
          case CASUAL -> rules.casualBot(round.game(), rng);
          case EXPERT -> rules.expertBot(round.game(), rng);
          case ONE_SWITCH -> new Finger(rules.switchBot(round.game(), rng.fork()), rng);
        });
  }
}
