package recess.tools.desktop;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Presses keys in the running arcade, and knows by the window's title where they have led. */
public final class ArcadeKeys {
  private static final List<String> GAME_KEYS =
      List.of("Left", "Right", "Up", "Down", "a", "d", "w", "s", "space");
  private static final double ANSWER_SECONDS = 60;
  private static final double LOOK_EVERY_SECONDS = 0.05;

  private final Desktop desktop;
  private final Program arcade;
  private final Random chance = new Random(1);
  private String title = ArcadeImage.TITLE;
  private int screenChanges;

  public ArcadeKeys(Desktop desktop, Program arcade) {
    this.desktop = desktop;
    this.arcade = arcade;
  }

  /** For keys that lead to no other screen. */
  public void tap(String... keys) {
    Stream.of(keys).forEach(desktop::tap);
  }

  /** Taps a key a random number of times. */
  public void tapUpTo(int most, String key) {
    for (int left = chance.nextInt(most + 1); left > 0; left--) {
      tap(key);
    }
  }

  public void type(String text) {
    text.chars().forEach(letter -> desktop.tap(Character.toString(letter)));
  }

  /** Taps a key, and waits for a title that begins like one of the screens. */
  public void press(String key, String... screens) {
    desktop.tap(key);
    awaitScreen(screens);
  }

  /** For a key that may come at a moment when it is not heard. */
  public void repeatUntil(String key, String... screens) {
    await(() -> isOn(screens) || tapAndSee(key, screens), key + " to lead to " + screens[0]);
  }

  /** On the launcher an Esc too many does nothing, so no late key can lead astray. */
  public void backToLauncher() {
    repeatUntil("Escape", ArcadeImage.TITLE);
  }

  /** Holds the games' keys at random for so long, or until the round ends. */
  public void mash(double seconds) {
    long start = System.nanoTime();
    while (Waiting.millisSince(start) < seconds * 1000 && isOn("Playing")) {
      String key = GAME_KEYS.get(chance.nextInt(GAME_KEYS.size()));
      desktop.press(key);
      Waiting.sleep(chance.nextDouble(0.03, 0.25));
      desktop.release(key);
    }
  }

  /** Takes the focus from the window while a key is down, and gives it back. */
  public void loseFocus() {
    desktop.press("Left");
    desktop.switchTo(1);
    await(() -> desktop.title().isEmpty(), "the focus to leave");
    desktop.release("Left");
    desktop.switchTo(0);
  }

  public void awaitScreen(String... screens) {
    await(() -> isOn(screens), screens[0]);
  }

  public boolean isOn(String... screens) {
    String now = desktop.title();
    if (!now.isEmpty() && !now.equals(title)) {
      title = now;
      screenChanges++;
    }
    return Stream.of(screens).anyMatch(now::startsWith);
  }

  public int screenChanges() {
    return screenChanges;
  }

  private boolean tapAndSee(String key, String... screens) {
    desktop.tap(key);
    return Waiting.within(0.2, LOOK_EVERY_SECONDS, () -> isOn(screens));
  }

  private void await(BooleanSupplier sign, String what) {
    boolean came =
        Waiting.within(
            ANSWER_SECONDS, LOOK_EVERY_SECONDS, () -> !arcade.isAlive() || sign.getAsBoolean());
    if (!came || !arcade.isAlive()) {
      throw new IllegalStateException(
          came ? "the arcade has ended" : "waited in vain for " + what + " on '" + title + "'");
    }
  }
}
