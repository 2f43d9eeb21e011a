package recess.engine;

import java.util.Set;
import java.util.function.Supplier;

/** The four bots that every game has. */
public enum Skill {
  IDLE,
  MASHER,
  CASUAL,
  EXPERT;

  /** Keeps a bot's choices apart from those that the rules draw from the same seed. */
  private static final long BOT_STREAM = 0x5EED_B075L;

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
        });
  }
}
