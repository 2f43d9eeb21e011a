package recess.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import recess.game.Cartridge;
import recess.storage.BrokenResourceException;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.api.Screen;

/**
 * Uses the time in which a player looks at a screen to build the next one, out of sight. It works
 * in short steps, and only while no key has been pressed for a moment.
 */
final class ScreenPreloader {
  private static final Duration QUIET = Duration.seconds(0.3);

  /** The first screen is planned for while the window still opens, which must not be held up. */
  private static final Duration AFTER_OPENING = Duration.seconds(1);

  private static final Duration BETWEEN_STEPS = Duration.millis(1);
  private static final double SPRITE_SECONDS = 0.015;

  private final ScreenStack stack;
  private final ScreenFactory factory;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final PauseTransition wait = new PauseTransition();

  /** All that has been loaded, whether it is ready or not. */
  private final Set<Screen> unseen = new HashSet<>();

  private final Map<Destination, Screen> ready = new HashMap<>();
  private final Set<Optional<Cartridge<?>>> panelsRehearsed = new HashSet<>();
  private boolean hasBegun;

  ScreenPreloader(ScreenStack stack, ScreenFactory factory) {
    this.stack = stack;
    this.factory = factory;
  }

  void plan(Destination next, Supplier<CompletableFuture<Supplier<Screen>>> preparing) {
    steps.clear();
    if (next instanceof Destination.Play) {
      // A round is large, and its look may have changed. Only the latest stands ready.
      ready.clear();
    }
    if (!ready.containsKey(next)) {
      dropWhatIsNotReady();
      steps.add(() -> makeWhenPrepared(next, preparing.get()));
    }
    postpone();
  }

  /** The screen that stands ready for a destination, if one does. */
  Optional<Screen> take(Destination destination) {
    Optional<Screen> screen = Optional.ofNullable(ready.remove(destination));
    screen.ifPresent(unseen::remove);
    screen.ifPresent(taken -> taken.onChange(Change.SCORES));
    return screen;
  }

  boolean isIdle() {
    return steps.isEmpty();
  }

  /** The player's keys come first. */
  void postpone() {
    waitFor(hasBegun ? QUIET : AFTER_OPENING);
  }

  /** Drops all that was built, since what it shows may have changed. */
  void discard() {
    steps.clear();
    wait.stop();
    ready.clear();
    dropWhatIsNotReady();
  }

  private void makeWhenPrepared(Destination next, CompletableFuture<Supplier<Screen>> maker) {
    if (maker.isDone()) {
      planSteps(next, maker.join().get());
    } else {
      steps.add(() -> makeWhenPrepared(next, maker));
    }
  }

  private void planSteps(Destination next, Screen screen) {
    build(screen, () -> ready.put(next, screen));
    if (screen.needs().contains(Need.GAME_KEYS)) {
      steps.add(this::renderSprites);
      if (!panelsRehearsed.contains(screen.game())) {
        screen.likelyPanels().forEach(panel -> build(panel, () -> {}));
        steps.add(() -> panelsRehearsed.add(screen.game()));
      }
    }
  }

  private void build(Screen screen, Runnable whenBuilt) {
    steps.add(
        () -> {
          screen.root();
          unseen.add(screen);
        });
    steps.add(() -> stack.addUnseen(screen));
    steps.add(whenBuilt);
  }

  private void dropWhatIsNotReady() {
    for (Screen screen : List.copyOf(unseen)) {
      if (!ready.containsValue(screen)) {
        unseen.remove(screen);
        stack.remove(screen);
      }
    }
  }

  private void renderSprites() {
    if (factory.renderAhead(SPRITE_SECONDS)) {
      steps.addFirst(this::renderSprites);
    }
  }

  private void takeStep() {
    hasBegun = true;
    try {
      // The wait can still end in the pulse in which its steps were dropped.
      Optional.ofNullable(steps.pollFirst()).ifPresent(Runnable::run);
    } catch (BrokenResourceException saidWhenPlayed) {
      discard();
    }
    waitFor(BETWEEN_STEPS);
  }

  private void waitFor(Duration time) {
    wait.stop();
    if (!steps.isEmpty()) {
      wait.setDuration(time);
      wait.setOnFinished(due -> takeStep());
      wait.play();
    }
  }
}
