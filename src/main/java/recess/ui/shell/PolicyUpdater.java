package recess.ui.shell;

import java.util.List;
import recess.game.Cartridge;
import recess.policy.PolicyUpdate;
import recess.policy.School;
import recess.session.OfferedGames;
import recess.ui.api.Change;
import recess.ui.api.Destination;
import recess.ui.api.Need;
import recess.ui.api.OpenScreens;

/** Puts a changed policy into force between rounds, and has the screen made anew for it. */
final class PolicyUpdater {
  private final School school;
  private final OfferedGames games;
  private final OpenScreens screens;
  private final Navigator navigator;
  private final Runnable whenApplied;
  private PolicyUpdate known;

  PolicyUpdater(
      School school,
      OfferedGames games,
      OpenScreens screens,
      Navigator navigator,
      Runnable whenApplied) {
    this.school = school;
    this.games = games;
    this.screens = screens;
    this.navigator = navigator;
    this.whenApplied = whenApplied;
    known = school.latestUpdate();
  }

  /** A round or a panel would be lost, so under those the change waits for the next screen. */
  void onSecond() {
    boolean news = !known.equals(school.latestUpdate());
    known = school.latestUpdate();
    boolean atRest = screens.all().size() == 1 && !screens.topNeeds(Need.LATE_CLOSING);
    // The problem screen tells what the file says now, even if that changes nothing.
    if (atRest && (school.isUpdateWaiting() || (news && school.report().isBroken()))) {
      navigator.goAgain();
    } else if (news) {
      screens.all().forEach(screen -> screen.onChange(Change.POLICY));
      navigator.refresh();
    }
  }

  /**
   * Where to go instead. A destination may hold a game, or a way to play, that is no longer on
   * offer.
   */
  Destination onTheWayTo(Destination next) {
    if (!school.isUpdateWaiting()) {
      return next;
    }
    List<Cartridge<?>> before = games.all();
    school.applyUpdate();
    whenApplied.run();
    boolean isBarred =
        (next.isWithFriends() && !school.policy().friends().twoPlayers())
            || (next.isForMaking() && !school.policy().levels().editors());
    return games.all().containsAll(before) && !isBarred ? next : Destination.launcher();
  }
}
