package recess.ui.shell;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import recess.ui.api.Destination;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;

/** Makes the controller for each destination and panel, so that the shell knows none of them. */
public interface ScreenFactory {
  Screen create(Destination destination, ScreenContext context);

  /** Does on another thread what can be done there for a screen. The answer then makes it. */
  CompletableFuture<Supplier<Screen>> prepare(Destination destination, ScreenContext context);

  /** Empty if it cannot be opened. */
  Optional<Screen> create(Panel panel, ScreenContext context);

  /** The screen to show in place of any other, while there is one. */
  Optional<Screen> barrier(Supplier<ScreenContext> context);

  /** Renders a few of the sprites that a new round will need. Returns whether more are left. */
  boolean renderAhead(double seconds);
}
