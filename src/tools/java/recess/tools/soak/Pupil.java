package recess.tools.soak;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Waiting;

/**
 * Plays the way a restless pupil does. It reads the window's title before each step, and presses
 * Enter or Space only where it knows what has the focus, so it changes no setting.
 */
final class Pupil {
  private static final List<String> NAMES = List.of("ada", "bo", "cleo", "dev", "eli");

  /** One round in so many is played for long, so that some end by themselves. */
  private static final int LONG_ROUND_EVERY = 41;

  private static final double LONG_ROUND_SECONDS = 25;

  /** Of the cards in a lap, so many are followed by a visit. */
  private static final int VISITS_IN_A_LAP = 2;

  private static final List<Visit> VISITS = List.of(Visit.values());

  private final ArcadeKeys keys;
  private final List<GameCard> cards;
  private final Random chance;
  private final Map<Visit, Integer> visits = new EnumMap<>(Visit.class);
  private int laps;
  private int rounds;
  private int pauses;
  private int focusChanges;

  Pupil(ArcadeKeys keys, List<GameCard> cards, Random chance) {
    this.keys = keys;
    this.cards = cards;
    this.chance = chance;
  }

  /** Goes along the launcher's cards, plays each game, and comes back to the first card. */
  void playEveryGame() {
    int firstVisited = chance.nextInt(cards.size());
    for (int place = 0; place < cards.size(); place++) {
      if (place > 0) {
        keys.tap("Right");
      }
      GameCard card = cards.get(place);
      card.open(keys, card.modeFor(laps));
      playRound();
      keys.backToLauncher();
      if (chance.nextInt(4) == 0) {
        keys.press("h", "High scores");
        keys.press("Escape", ArcadeImage.TITLE);
      }
      if (Math.floorMod(place - firstVisited, cards.size()) < VISITS_IN_A_LAP) {
        makeNextVisit(card);
      }
    }
    for (int place = 1; place < cards.size(); place++) {
      keys.tap("Left");
    }
    keys.press("s", "Settings");
    keys.press("Escape", ArcadeImage.TITLE);
    laps++;
  }

  /** Without those of the visits. */
  int rounds() {
    return rounds;
  }

  String deeds() {
    return "%d rounds, %d screen changes, %d pauses, %d focus changes, visits %s"
        .formatted(rounds, keys.screenChanges(), pauses, focusChanges, visits);
  }

  /** The kinds take turns, so that even a short run has each. */
  private void makeNextVisit(GameCard card) {
    int made = visits.values().stream().mapToInt(Integer::intValue).sum();
    Visit visit = VISITS.get(made % VISITS.size());
    visit.make(keys, card);
    keys.backToLauncher();
    if (visit == Visit.EDITOR) {
      // The gallery belongs to no game, and so leads back to the first card.
      cards.subList(0, cards.indexOf(card)).forEach(before -> keys.tap("Right"));
    }
    visits.merge(visit, 1, Integer::sum);
  }

  /** From the start screen to game over. */
  private void playRound() {
    keys.press("space", "Playing");
    rounds++;
    keys.mash(rounds % LONG_ROUND_EVERY == 0 ? LONG_ROUND_SECONDS : chance.nextDouble(0.3, 1.2));
    if (keys.isOn("Playing")) {
      interrupt();
    }
    keys.repeatUntil("F9", "Game over");
    if (rounds % 4 == 0) {
      // Game over is deaf for a moment. These names hold no letter that is a key there.
      Waiting.sleep(0.7);
      keys.type(NAMES.get(chance.nextInt(NAMES.size())));
    }
  }

  private void interrupt() {
    switch (rounds % 7) {
      case 1, 4 -> {
        keys.press("p", "Paused", "Game over");
        pauses++;
        if (rounds % 7 == 4 && keys.isOn("Paused")) {
          keys.press("p", "Playing");
          keys.mash(2);
        }
      }
      case 2 -> {
        keys.press("F1", "Paused", "Game over");
        pauses++;
        if (keys.isOn("Paused")) {
          keys.press("Escape", "Playing");
        }
      }
      case 3 -> {
        keys.loseFocus();
        keys.awaitScreen("Paused", "Game over");
        focusChanges++;
      }
      case 5 -> {
        keys.tap("F5", "F5");
        keys.mash(0.5);
      }
      default -> {}
    }
  }
}
