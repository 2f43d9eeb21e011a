package recess.games.ninelives.bots;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import recess.engine.Action;
import recess.engine.Bot;
import recess.games.ninelives.rules.CatInput;
import recess.games.ninelives.rules.chapter.Chapter;
import recess.games.ninelives.rules.chapter.RouteWalker;
import recess.games.ninelives.rules.course.Move;
import recess.games.ninelives.rules.course.MoveSearch;
import recess.games.ninelives.rules.terrain.GroundCell;

/** Knows the whole course, and searches its way to every find and fish and to the secret. */
public final class ChapterExpertBot implements Bot {
  private final Chapter game;
  private @Nullable RouteWalker walker;

  /** What the last search that found no way was given. It would fail again, and slowly. */
  private List<Object> hopeless = List.of();

  private Set<Action> keys = Set.of();

  public ChapterExpertBot(Chapter game) {
    this.game = game;
  }

  @Override
  public Set<Action> hold() {
    Optional<CatInput> step = walker == null ? Optional.empty() : walker.step();
    if (step.isEmpty()) {
      walker = plan();
      step = walker.step();
    }
    keys = ArrowKeys.keysFor(step.orElse(CatInput.STAND), keys);
    return keys;
  }

  private RouteWalker plan() {
    Set<GroundCell> wanted = game.cellsWithPoints();
    List<Object> task = List.of(game.situation(), wanted);
    if (task.equals(hopeless)) {
      return new RouteWalker(game, List.of(), true);
    }
    MoveSearch search = new MoveSearch(game.moves());
    List<Move> route =
        Optional.of(wanted)
            .filter(cells -> !cells.isEmpty())
            .flatMap(cells -> search.find(game.situation(), cells::contains))
            .or(() -> search.find(game.situation(), game.nextStop()))
            .orElse(List.of());
    hopeless = route.isEmpty() ? task : List.of();
    return new RouteWalker(game, route, route.isEmpty());
  }
}
