package recess.games.breakout.rules.wall;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a level from its lines of text. docs/games/breakout.md describes the format. */
public final class LevelParser {
  public static final int MOST_LINES = 200;
  public static final int LONGEST_LINE = 200;

  private static final char GAP = '.';
  private static final char COMMENT = '#';

  /** Where in the text a row begins. */
  private record Start(int line, int column) {}

  private final Map<Cell, Brick> bricks = new LinkedHashMap<>();
  private final List<Start> rows = new ArrayList<>();

  private LevelParser() {}

  public static WallLayout parse(List<String> lines) throws LevelFault {
    if (lines.size() > MOST_LINES) {
      throw new LevelFault(MOST_LINES + 1, 1, "a level has at most " + MOST_LINES + " lines");
    }
    LevelParser parser = new LevelParser();
    for (int i = 0; i < lines.size(); i++) {
      parser.readLine(lines.get(i), i + 1);
    }
    return parser.finish();
  }

  private void readLine(String line, int number) throws LevelFault {
    if (line.length() > LONGEST_LINE) {
      throw new LevelFault(
          number, LONGEST_LINE + 1, "a line has at most " + LONGEST_LINE + " characters");
    }
    int comment = line.indexOf(COMMENT);
    // Text pasted from a web page brings no-break spaces along.
    String text = (comment < 0 ? line : line.substring(0, comment)).replace('\u00A0', ' ');
    if (!text.isBlank()) {
      rows.add(new Start(number, 1 + text.length() - text.stripLeading().length()));
      readRow(text.strip().codePoints().toArray(), rows.size() - 1);
    }
  }

  private void readRow(int[] symbols, int row) throws LevelFault {
    if (row == Court.MOST_ROWS) {
      throw fault(new Cell(0, row), "a level has at most " + Court.MOST_ROWS + " rows");
    }
    int width = Math.min(symbols.length, Court.COLUMNS);
    for (int column = 0; column < width; column++) {
      int symbol = symbols[column];
      if (symbol != GAP) {
        Cell cell = new Cell(column, row);
        String cause = describe(symbol) + " is not a block; use 1, 3, 5, X, or . for a gap";
        bricks.put(
            cell, BlockKind.written(symbol).map(Brick::of).orElseThrow(() -> fault(cell, cause)));
      }
    }
    if (symbols.length != Court.COLUMNS) {
      throw fault(
          new Cell(width, row),
          "a row needs " + Court.COLUMNS + " characters, but this one has " + symbols.length);
    }
  }

  private WallLayout finish() throws LevelFault {
    if (rows.isEmpty()) {
      throw new LevelFault(1, 1, "the level has no rows of blocks");
    }
    WallLayout layout = new WallLayout(bricks);
    Optional<WallLayout.Flaw> flaw = layout.flaw();
    if (flaw.isPresent()) {
      throw fault(flaw.get().cell(), flaw.get().kind().cause);
    }
    return layout;
  }

  private LevelFault fault(Cell cell, String cause) {
    Start start = rows.get(cell.row());
    return new LevelFault(start.line(), start.column() + cell.column(), cause);
  }

  /** Characters that might not show in a message are given by their number. */
  private static String describe(int symbol) {
    return symbol >= ' ' && symbol <= '~'
        ? "'" + Character.toString(symbol) + "'"
        : String.format(Locale.ROOT, "the character U+%04X", symbol);
  }
}
