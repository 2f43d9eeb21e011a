package recess.tools.soak;

import java.util.List;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Waiting;

/**
 * A way through one part of the arcade. It begins on the launcher, at a game's card, and may end on
 * any screen from which Esc leads back. To soak another part, add a constant.
 */
enum Visit {
  /** Three tries open the next stage, so a long run comes to most of them. */
  TOUR {
    @Override
    void make(ArcadeKeys keys, GameCard card) {
      card.open(keys, "tour");
      keys.tap("Up", "Left", "Right");
      playBriefly(keys, "space");
      keys.backToLauncher();
      keys.press("m", "Collection");
      keys.tap("Right", "Down");
    }
  },

  DUEL {
    @Override
    void make(ArcadeKeys keys, GameCard card) {
      keys.press("f", "With friends");
      // A game with no duel offers the cup first.
      keys.press("Return", "Try your keys", "Party cup");
      if (keys.isOn("Try your keys")) {
        playBriefly(keys, "Return");
      }
    }
  },

  /** Watches a round with seeks, and then races its ghost. */
  REPLAY {
    @Override
    void make(ArcadeKeys keys, GameCard card) {
      // After a stage, the focus is on the first button and never on the name.
      card.open(keys, "tour");
      playBriefly(keys, "space");
      Waiting.sleep(DEAF_SECONDS);
      keys.tap("Tab", "Tab");
      keys.press("Return", "Replays and ghosts");
      keys.press("Return", "Replay -");
      for (String key : List.of("Right", "Left", "Up")) {
        Waiting.sleep(LOOK_SECONDS);
        keys.tap(key);
      }
      keys.press("Escape", "Replays and ghosts");
      keys.tap("Right");
      playBriefly(keys, "Return");
    }
  },

  /**
   * Changes a level in any editor, undoes that and tries it. Drafts are limited, so it then goes.
   */
  EDITOR {
    @Override
    void make(ArcadeKeys keys, GameCard card) {
      keys.press("g", "Make & share");
      Waiting.sleep(DEAF_SECONDS);
      keys.tapUpTo(2, "Right");
      keys.press("Return", "Make a level");
      keys.tapUpTo(3, "Right");
      keys.press("Return", "Editor");
      Waiting.sleep(LOOK_SECONDS);
      keys.tap("m", "space", "Up", "space", "Tab", "Right", "Return", "f", "space", "z", "z", "z");
      keys.press("t", "Playing");
      keys.mash(PLAYED_SECONDS);
      keys.repeatUntil("t", "Editor");
      Waiting.sleep(DEAF_SECONDS);
      keys.press("o", "Options");
      keys.tap("shift+Tab");
      keys.press("Return", "Are you sure?");
      keys.press("Return", "Make & share");
    }
  },

  /** Opens each page and changes nothing. */
  TEACHER {
    @Override
    void make(ArcadeKeys keys, GameCard card) {
      keys.press("ctrl+alt+t", "PIN");
      keys.type(PIN);
      keys.press("Return", "Teacher");
      lookAt(keys, "F3", "The room");
      keys.tap("Down");
      lookAlongRow(
          keys,
          "Games for this lesson",
          "New challenge",
          "New tournament",
          "Pupils’ levels",
          "Pupils and");
      keys.tap("Down");
      lookAlongRow(keys, "Class list", "Pupils", "Class report", "Rename", "Export", "Erase");
    }
  };

  /** As {@code bench/soak} sets it. */
  private static final String PIN = "24681357";

  /** Game over hears no key at first. This leaves a busy machine time to spare. */
  private static final double DEAF_SECONDS = 1.5;

  private static final double PLAYED_SECONDS = 2;
  private static final double LOOK_SECONDS = 0.3;

  abstract void make(ArcadeKeys keys, GameCard card);

  /** Starts a round with a key, and ends it. */
  private static void playBriefly(ArcadeKeys keys, String key) {
    keys.press(key, "Playing");
    keys.mash(PLAYED_SECONDS);
    keys.repeatUntil("F9", "Game over");
  }

  /** Opens the teacher's tiles from left to right, and comes back to the first. */
  private static void lookAlongRow(ArcadeKeys keys, String... pages) {
    for (int tile = 0; tile < pages.length; tile++) {
      if (tile > 0) {
        keys.tap("Right");
      }
      lookAt(keys, "Return", pages[tile]);
    }
    for (int tile = 1; tile < pages.length; tile++) {
      keys.tap("Left");
    }
  }

  private static void lookAt(ArcadeKeys keys, String key, String page) {
    keys.press(key, page);
    Waiting.sleep(LOOK_SECONDS);
    keys.press("Escape", "Teacher");
  }
}
