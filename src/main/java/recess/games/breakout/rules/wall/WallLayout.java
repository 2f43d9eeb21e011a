package recess.games.breakout.rules.wall;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Which brick stands where, at the start of a level. */
public record WallLayout(Map<Cell, Brick> bricks) {
  /** Why a wall cannot be played, and where. */
  public record Flaw(Cell cell, Kind kind) {
    /** With the words for a classic level's file. */
    public enum Kind {
      FREE_WAY("the ball can reach the far wall here without breaking a block"),
      STEEL("steel bars every way to the far wall"),
      LOCKED("no key can be reached that opens the way to the far wall"),
      COLLISION("bricks in one row cannot move in opposite ways");

      final String cause;

      Kind(String cause) {
        this.cause = cause;
      }
    }
  }

  private static final Cell BELOW_THE_WALL = new Cell(0, Court.MOST_ROWS);

  /** The map's order is kept, so that a seed picks the same cells everywhere. */
  public WallLayout {
    bricks = Collections.unmodifiableMap(new LinkedHashMap<>(bricks));
  }

  public List<Cell> cellsOf(BlockKind kind) {
    return cellsWhere(brick -> brick.kind() == kind);
  }

  public List<Cell> cellsWhere(Predicate<Brick> wanted) {
    return bricks.entrySet().stream()
        .filter(entry -> wanted.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The brick in a cell that has one. */
  public Brick at(Cell cell) {
    return Objects.requireNonNull(bricks.get(cell));
  }

  public WallLayout with(Cell cell, Brick brick) {
    Map<Cell, Brick> changed = new LinkedHashMap<>(bricks);
    changed.put(cell, brick);
    return new WallLayout(changed);
  }

  /** The first reason why this is no wall to play, if there is one. */
  public Optional<Flaw> flaw() {
    return freeWayOut()
        .map(cell -> new Flaw(cell, Flaw.Kind.FREE_WAY))
        .or(() -> steelBarrier().map(cell -> new Flaw(cell, Flaw.Kind.STEEL)))
        .or(() -> lockedBarrier().map(cell -> new Flaw(cell, Flaw.Kind.LOCKED)))
        .or(() -> collision().map(cell -> new Flaw(cell, Flaw.Kind.COLLISION)));
  }

  /** Where the ball could touch the far wall without breaking anything. */
  public Optional<Cell> freeWayOut() {
    return Optional.of(highest(reach(cell -> false, brick -> false)))
        .filter(cell -> cell.row() == 0);
  }

  /** The steel that ends the best way up, if steel bars every way to the far wall. */
  public Optional<Cell> steelBarrier() {
    return barrierAbove(reach(cell -> false, brick -> brick.kind() != BlockKind.STEEL));
  }

  List<Door> doors() {
    List<Cell> left = new ArrayList<>(cellsOf(BlockKind.LOCK));
    List<Door> doors = new ArrayList<>();
    while (!left.isEmpty()) {
      Set<Cell> locks = flood(left.get(0), left::contains);
      doors.add(new Door(List.copyOf(locks)));
      left.removeAll(locks);
    }
    return doors;
  }

  /** Uses every key that can be reached, until none is left, and sees what still bars the way. */
  private Optional<Cell> lockedBarrier() {
    List<Door> closed = doors();
    List<Cell> keys = new ArrayList<>(cellsOf(BlockKind.KEY));
    Set<Cell> opened = new HashSet<>();
    while (true) {
      Set<Cell> reached = reach(opened::contains, brick -> brick.kind().isBreakable());
      Optional<Cell> key = keys.stream().filter(reached::contains).findFirst();
      Optional<Door> door = key.flatMap(cell -> Door.nearest(closed, cell));
      if (door.isEmpty()) {
        return barrierAbove(reached);
      }
      keys.remove(key.orElseThrow());
      closed.remove(door.get());
      opened.addAll(door.get().locks());
    }
  }

  private Optional<Cell> collision() {
    List<Cell> leftward = cellsWhere(brick -> brick.motion() == Motion.LEFT);
    return cellsWhere(brick -> brick.motion() == Motion.RIGHT).stream()
        .filter(cell -> leftward.stream().anyMatch(other -> other.row() == cell.row()))
        .findFirst();
  }

  /** The cells that the ball can get to. A brick that moves makes way sooner or later. */
  private Set<Cell> reach(Predicate<Cell> opened, Predicate<Brick> givesWay) {
    return flood(
        BELOW_THE_WALL,
        cell ->
            !bricks.containsKey(cell)
                || opened.test(cell)
                || at(cell).moves()
                || givesWay.test(at(cell)));
  }

  private static Optional<Cell> barrierAbove(Set<Cell> reached) {
    return Optional.of(highest(reached))
        .filter(cell -> cell.row() > 0)
        .map(cell -> new Cell(cell.column(), cell.row() - 1));
  }

  private static Cell highest(Set<Cell> cells) {
    return Collections.min(cells, Comparator.comparingInt(Cell::index));
  }

  private static Set<Cell> flood(Cell start, Predicate<Cell> open) {
    Set<Cell> reached = new HashSet<>(Set.of(start));
    Deque<Cell> edge = new ArrayDeque<>(reached);
    while (!edge.isEmpty()) {
      for (Cell next : edge.removeFirst().neighbours()) {
        if (next.row() <= Court.MOST_ROWS && open.test(next) && reached.add(next)) {
          edge.addLast(next);
        }
      }
    }
    return reached;
  }
}
