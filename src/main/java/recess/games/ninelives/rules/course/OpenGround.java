package recess.games.ninelives.rules.course;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import recess.games.ninelives.rules.Form;
import recess.games.ninelives.rules.terrain.GroundCell;

/**
 * Where the cat might get to, if every puzzle went its way. What lies outside is out of reach for
 * certain. A {@link MoveSearch} cannot say that, since it gives up on large puzzles.
 */
public final class OpenGround {
  private final CourseGrid grid;
  private final Set<GroundCell> reached = new HashSet<>();
  private final Set<Form> forms = EnumSet.noneOf(Form.class);
  private final Set<Piece> met = EnumSet.noneOf(Piece.class);

  public OpenGround(ChapterCourse course) {
    grid = course.grid();
    forms.add(course.form());
    // Each new form or thing may open a way that was passed by.
    for (int before = -1; met.size() > before; ) {
      before = met.size();
      explore();
    }
  }

  public boolean holds(GroundCell cell) {
    return reached.contains(cell);
  }

  private void explore() {
    reached.clear();
    Deque<GroundCell> edge = new ArrayDeque<>(grid.all(Piece.START));
    while (!edge.isEmpty()) {
      GroundCell cell = edge.removeFirst();
      if (reached.add(cell)) {
        met.add(grid.at(cell));
        Set.copyOf(forms).forEach(form -> forms.add(grid.at(cell).formAfter(form)));
        Way.ALL.forEach(way -> edge.addAll(stepsFrom(cell, way)));
      }
    }
  }

  private List<GroundCell> stepsFrom(GroundCell cell, Way way) {
    GroundCell next = way.from(cell);
    Piece piece = grid.at(next);
    List<GroundCell> steps = new ArrayList<>();
    if (givesWay(piece)) {
      steps.add(next);
    }
    if (piece == Piece.BURROW && forms.contains(Form.ZOMBIE)) {
      steps.addAll(grid.otherEnds(next));
    }
    boolean isWater = piece == Piece.WATER || piece == Piece.FORD;
    if (isWater && forms.contains(Form.LIVING) && givesWay(grid.at(way.from(next)))) {
      steps.add(way.from(next));
    }
    return steps;
  }

  private boolean givesWay(Piece piece) {
    return switch (piece) {
      case HEDGE -> forms.contains(Form.GHOST);
      case HEAP, PUMPKIN -> forms.contains(Form.ZOMBIE);
      case FORD -> met.contains(Piece.PUMPKIN);
      case HEDGEHOG -> met.contains(Piece.APPLE);
      case GATE -> met.contains(Piece.PLATE) || met.contains(Piece.PUMPKIN);
      default -> !piece.isSolid();
    };
  }
}
