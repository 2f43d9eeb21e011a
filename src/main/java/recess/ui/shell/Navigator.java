package recess.ui.shell;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import recess.audio.Speaker;
import recess.game.Cartridge;
import recess.session.OfferedGames;
import recess.session.PlayerSession;
import recess.session.Preferences;
import recess.text.Texts;
import recess.ui.api.Destination;
import recess.ui.api.Interruption;
import recess.ui.api.Navigation;
import recess.ui.api.Need;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;

/** The navigation controller: the one place that swaps screens and lays panels over them. */
public final class Navigator implements Navigation {
  /** What the rest of the shell can listen for. */
  enum Event {
    /** The last screen is gone, and the next is not yet made. */
    BETWEEN_SCREENS,
    /** Another screen or panel has the keys. */
    NEW_TOP,
    /** That screen has been told that it is shown. */
    SHOWN,
    /** Ctrl+Alt+T was pressed on a frozen station. */
    TEACHER_AT_FREEZE,
    REFRESH,
    QUIT
  }

  private final ScreenStack stack;
  private final ScreenFactory factory;
  private final ScreenPreloader preloader;
  private final OfferedGames games;
  private final PlayerSession session;
  private final Preferences preferences;
  private final Supplier<Texts> texts;
  private final Speaker speaker;
  private final Map<Event, Runnable> listeners = new EnumMap<>(Event.class);
  private UnaryOperator<Destination> redirect = UnaryOperator.identity();
  private Destination shown = Destination.launcher();
  private Locale shownLanguage = Locale.ROOT;

  Navigator(
      ScreenStack stack,
      ScreenFactory factory,
      ScreenPreloader preloader,
      OfferedGames games,
      PlayerSession session,
      Preferences preferences,
      Supplier<Texts> texts,
      Speaker speaker) {
    this.stack = stack;
    this.factory = factory;
    this.preloader = preloader;
    this.games = games;
    this.session = session;
    this.preferences = preferences;
    this.texts = texts;
    this.speaker = speaker;
  }

  void on(Event event, Runnable listener) {
    listeners.put(event, listener);
  }

  /** Is asked before each change of screen, and may name another. */
  void redirectBy(UnaryOperator<Destination> newRedirect) {
    redirect = newRedirect;
  }

  void goAgain() {
    go(shown);
  }

  /** For a screen that is made now, in the language of the moment. */
  public ScreenContext context() {
    return new ScreenContext(this, texts.get(), speaker);
  }

  @Override
  public void go(Destination wanted) {
    Destination destination = redirect.apply(wanted).withLatestOf(session.friends());
    Optional<Cartridge<?>> closed = destination.needsOpen().filter(game -> !games.isOpen(game));
    if (closed.isPresent()) {
      show(Destination.launcher(closed.get()));
    } else if (!session.isAdmitted()
        && (destination.needsOpen().isPresent() || destination instanceof Destination.Try)) {
      show(Destination.launcher());
    } else if (destination instanceof Destination.Play round) {
      play(round);
    } else if (destination.isPersonal() && session.mustAsk()) {
      open(new Panel.WhoIsPlaying(Optional.of(destination)));
    } else {
      if (destination.projected()) {
        session.signOut();
      }
      show(destination);
    }
  }

  @Override
  public void prepare(Destination destination) {
    preloader.plan(destination, () -> factory.prepare(destination, context()));
  }

  @Override
  public void open(Panel panel) {
    if (panel == Panel.Page.TEACHER && stack.anyNeeds(Need.FREEZES)) {
      tell(Event.TEACHER_AT_FREEZE);
    } else if (panel != Panel.Page.TEACHER || !stack.anyNeeds(Need.NO_TEACHER_CALL)) {
      factory.create(panel, context()).ifPresent(this::open);
    }
  }

  @Override
  public void open(Screen panel) {
    if (!stack.isEmpty()) {
      stack.top().onInterruption(Interruption.COVERED);
    }
    stack.push(panel);
    preloader.discard();
    activateTop();
    panel.onShown();
    tell(Event.SHOWN);
  }

  @Override
  public void close(Screen panel) {
    if (stack.all().contains(panel)) {
      stack.remove(panel);
      activateTop();
      Platform.runLater(this::followLanguage);
    }
  }

  @Override
  public void refresh() {
    if (!stack.isEmpty()) {
      ScreenStack.tint(stack.top());
      tell(Event.REFRESH);
    }
  }

  @Override
  public void quit() {
    tell(Event.QUIT);
  }

  /** A screen is made anew for another language, unless a round or a panel would be lost. */
  void followLanguage() {
    if (stack.all().size() == 1
        && !stack.topNeeds(Need.GAME_KEYS)
        && !texts.get().locale().equals(shownLanguage)) {
      show(shown);
    }
  }

  /** Every round starts here, so none is by a pupil who was not asked. */
  private void play(Destination.Play round) {
    if (round.contest().flatMap(games::endOf).isPresent()) {
      show(Destination.before(round));
    } else if (round.mode().isCourse() && games.shownListing(round.mode().id()).isEmpty()) {
      show(Destination.start(round.game(), round.mode()));
    } else if (!session.mustAsk()) {
      show(round);
    } else if (stack.topNeeds(Need.GAME_KEYS)) {
      // A round cannot wait under the question.
      show(Destination.start(round.game(), round.mode()));
    } else {
      // The answer leads back to Play, since the pupil's keys and assists have yet to arrive.
      open(new Panel.WhoIsPlaying(Optional.of(Destination.before(round))));
    }
  }

  /** Every change of screen passes here, so no key or flag can get round a closed arcade. */
  private void show(Destination destination) {
    stack.clear();
    tell(Event.BETWEEN_SCREENS);
    Optional<Screen> barrier = factory.barrier(this::context);
    preferences.borrow(destination.friendsAccess().filter(access -> barrier.isEmpty()));
    shown = destination;
    shownLanguage = texts.get().locale();
    open(
        barrier
            .or(() -> preloader.take(destination))
            .orElseGet(() -> factory.create(destination, context())));
  }

  private void activateTop() {
    stack.focusTop();
    tell(Event.NEW_TOP);
    refresh();
  }

  private void tell(Event event) {
    listeners.getOrDefault(event, () -> {}).run();
  }
}
