package recess.ui.shell;

import java.util.function.Consumer;
import javafx.application.Platform;
import recess.classroom.Classroom;
import recess.courses.LevelStores;
import recess.player.Access;
import recess.scores.store.ScoreBook;
import recess.session.OfferedGames;
import recess.session.PlayerSession;
import recess.session.Preferences;
import recess.ui.api.Change;
import recess.ui.api.Navigation;
import recess.ui.api.Need;
import recess.ui.api.OpenScreens;

/** Looks for news in the data folder, and tells the open screens what has changed around them. */
final class ChangeNotifier {
  private static final int SECONDS_BETWEEN_REFRESHES = 2;

  private final OpenScreens screens;
  private final Navigation navigation;
  private final ScoreBook scores;
  private final Classroom classroom;
  private final OfferedGames games;
  private final LevelStores levels;
  private Access access = Access.USUAL;
  private int seconds;

  ChangeNotifier(
      OpenScreens screens,
      Navigation navigation,
      ScoreBook scores,
      Classroom classroom,
      OfferedGames games,
      LevelStores levels) {
    this.games = games;
    this.levels = levels;
    this.screens = screens;
    this.navigation = navigation;
    this.scores = scores;
    this.classroom = classroom;
  }

  /** The shell hears of each change before the screens do. */
  void listenTo(Preferences preferences, PlayerSession session, Consumer<Change> shell) {
    access = preferences.access();
    preferences.onChange(
        () -> {
          // Later, because a pupil's settings also come and go in the middle of a change of screen.
          Platform.runLater(() -> tell(Change.SETTINGS, shell));
          if (!access.equals(preferences.access())) {
            access = preferences.access();
            Platform.runLater(() -> tell(Change.ACCESS, shell));
          }
        });
    scores.onChange(() -> tell(Change.SCORES, shell));
    scores.onErasure(erased -> preferences.forgetName(erased::coversRememberedName));
    classroom.onChange(() -> tell(Change.CLASS, shell));
    levels.gallery().onChange(() -> tell(Change.CLASS, shell));
    levels.drafts().onChange(() -> tell(Change.CLASS, shell));
    session.onSignIn(() -> tell(Change.CLASS, shell));
  }

  void onNewScreen() {
    if (screens.topNeeds(Need.FRESH_DATA)) {
      refresh();
    }
  }

  void onSecond() {
    // A demonstration saves nothing, so it leaves the data folder alone.
    if (++seconds % SECONDS_BETWEEN_REFRESHES == 0 && scores.isStarted()) {
      refresh();
    }
  }

  /** The class comes first, since it loads quickly. */
  private void refresh() {
    classroom.refresh();
    if (screens.anyNeeds(Need.GALLERY_NEWS)
        || games.namesALevel()
        || levels.gallery().hasUnsent()) {
      levels.gallery().refresh();
    }
    scores.refresh();
    levels.drafts().refresh();
  }

  private void tell(Change change, Consumer<Change> shell) {
    if (!screens.all().isEmpty()) {
      shell.accept(change);
      screens.all().forEach(screen -> screen.onChange(change));
      navigation.refresh();
    }
  }
}
