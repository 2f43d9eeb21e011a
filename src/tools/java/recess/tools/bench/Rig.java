package recess.tools.bench;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.Desktop;
import recess.tools.desktop.Program;
import recess.tools.desktop.Waiting;

/** What every part of the benchmark works with. */
record Rig(Desktop desktop, Framebuffer screen, ArcadeImage image, List<String> peerCommand) {
  private static final int WINDOW_WIDTH = 1280;

  private static final double LOOK_EVERY_SECONDS = 0.0005;

  Program startArcade(SoundSetting sound, String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("--seed", "1"));
    if (sound == SoundSetting.MUTED) {
      all.add("--mute");
    }
    awaitBareDesktop();
    return image.start(all);
  }

  /** Starts the arcade with sound, so that it prints each frame's time. */
  Program startTraced(String... options) {
    awaitBareDesktop();
    return image.start(List.of(options), Map.of("JDK_JAVA_OPTIONS", "-Drecess.trace=true"));
  }

  /** Like {@link #startTraced}, and returns once the expert plays. */
  Program startDemo(String... options) {
    Program arcade =
        startTraced(
            Stream.concat(Stream.of("--demo", "--seed", "1"), Stream.of(options))
                .toArray(String[]::new));
    desktop.awaitTitle("Playing");
    return arcade;
  }

  Rig onOneCore() {
    return new Rig(desktop, screen, image.onOneCore(), peerCommand);
  }

  Program startPeer() {
    awaitBareDesktop();
    return new Program(image.scratch(), peerCommand, Map.of());
  }

  /** Waits until the arcade is drawn at its full size, and returns the pixels of its window. */
  Framebuffer awaitWindow(String title) {
    desktop.awaitTitle(title);
    int[] footersEnd = screen.grid(new Rectangle(WINDOW_WIDTH - 5, 715, 1, 1), 1);
    Waiting.until(
        "the window to be drawn",
        0.1,
        () -> Likeness.distance(screen.from(desktop.corner()).coloursAt(footersEnd)[0], 0) > 0);
    Waiting.sleep(0.2);
    return screen.from(desktop.corner());
  }

  /** Places between two heights of the window, every so many pixels. */
  int[] band(int top, int bottom, int step) {
    return screen.grid(new Rectangle(0, top, WINDOW_WIDTH, bottom - top), step);
  }

  /** Presses a key, and returns the milliseconds until one of some pixels changes. */
  double millisToChange(String key, Framebuffer window, int[] places) {
    int[] before = window.coloursAt(places);
    long start = System.nanoTime();
    desktop.press(key);
    Waiting.until(
        "an answer to " + key,
        LOOK_EVERY_SECONDS,
        () -> !Arrays.equals(before, window.coloursAt(places)));
    double millis = Waiting.millisSince(start);
    desktop.release(key);
    return millis;
  }

  /** Taps a key, and returns the milliseconds until a known screen is drawn. */
  double millisToShow(String key, Framebuffer window, Likeness next) {
    if (next.isShown(window)) {
      throw new IllegalStateException("a screen cannot be told from the one before it");
    }
    long start = System.nanoTime();
    desktop.tap(key);
    next.await(window);
    return Waiting.millisSince(start);
  }

  void awaitBareDesktop() {
    Waiting.until("the last window to close", 0.05, () -> desktop.title().isEmpty());
    Waiting.sleep(0.3);
  }
}
