package recess.games.breakout.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The blocks that still stand between the ball and the far wall. */
public final class Wall {
  private final Layout layout;
  private final Map<Cell, Block> standing = new LinkedHashMap<>();

  Wall(Layout layout, Map<Cell, PowerUp> powerUps) {
    this.layout = layout;
    layout
        .kinds()
        .forEach(
            (cell, kind) ->
                standing.put(
                    cell,
                    new Block(cell, kind, kind.hits(), Optional.ofNullable(powerUps.get(cell)))));
  }

  private Wall(Wall original) {
    layout = original.layout;
    standing.putAll(original.standing);
  }

  Wall copy() {
    return new Wall(this);
  }

  /** How the wall was built. */
  public Layout layout() {
    return layout;
  }

  public Collection<Block> blocks() {
    return Collections.unmodifiableCollection(standing.values());
  }

  /** The blocks in all cells that an area touches. */
  List<Block> touching(Box area) {
    List<Block> found = new ArrayList<>();
    int lastRow = Math.min(Tuning.MOST_ROWS - 1, Cell.rowAt(area.bottom()));
    int firstColumn = Math.max(0, Cell.columnAt(area.left()));
    int lastColumn = Math.min(Tuning.COLUMNS - 1, Cell.columnAt(area.right()));
    for (int row = Math.max(0, Cell.rowAt(area.top())); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        Block block = standing.get(new Cell(column, row));
        if (block != null) {
          found.add(block);
        }
      }
    }
    return found;
  }

  /** Hits a block once, and returns whether that broke it. */
  boolean hit(Block block) {
    if (block.hitsLeft() > 1) {
      standing.put(block.cell(), block.afterHit());
      return false;
    }
    standing.remove(block.cell());
    return true;
  }

  /** Removes and returns the chunk around a cell. */
  List<Block> blast(Cell centre) {
    List<Block> chunk = blocks().stream().filter(block -> isInReach(block.cell(), centre)).toList();
    chunk.forEach(block -> standing.remove(block.cell()));
    return chunk;
  }

  private static boolean isInReach(Cell cell, Cell centre) {
    double across = (cell.x() - centre.x()) / Tuning.BLAST_REACH_X;
    double down = (cell.y() - centre.y()) / Tuning.BLAST_REACH_Y;
    return across * across + down * down <= 1;
  }
}
