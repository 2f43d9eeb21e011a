package recess.games.ninelives.rules.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import recess.games.ninelives.rules.terrain.GroundCell;

/** The squares of a course, from the far left. All that lies outside is thicket. */
public final class CourseGrid {
  private final List<String> rows;
  private final Piece[][] pieces;
  private final Map<Piece, List<GroundCell>> places = new EnumMap<>(Piece.class);

  /** For rows in {@link Piece#symbol the usual characters}. Any other is a burrow. */
  public static CourseGrid of(List<String> rows) {
    Map<Character, Piece> legend = new HashMap<>();
    rows.forEach(row -> row.chars().forEach(symbol -> legend.put((char) symbol, Piece.BURROW)));
    Stream.of(Piece.values()).forEach(piece -> legend.put(piece.symbol(), piece));
    return new CourseGrid(rows, legend);
  }

  /** The rows are equally long, and the legend has each of their characters. */
  public CourseGrid(List<String> rows, Map<Character, Piece> legend) {
    this.rows = List.copyOf(rows);
    pieces = new Piece[rows()][columns()];
    for (GroundCell cell : cells()) {
      Piece piece = Objects.requireNonNull(legend.get(characterAt(cell)));
      pieces[cell.row()][cell.column()] = piece;
      places.computeIfAbsent(piece, none -> new ArrayList<>()).add(cell);
    }
  }

  public int rows() {
    return rows.size();
  }

  public int columns() {
    return rows.get(0).length();
  }

  public List<GroundCell> cells() {
    return IntStream.range(0, rows() * columns())
        .mapToObj(i -> new GroundCell(i % columns(), i / columns()))
        .toList();
  }

  public Piece at(GroundCell cell) {
    boolean inside =
        cell.row() >= 0
            && cell.row() < pieces.length
            && cell.column() >= 0
            && cell.column() < pieces[0].length;
    return inside ? pieces[cell.row()][cell.column()] : Piece.THICKET;
  }

  /** Where a piece is, in reading order. */
  public List<GroundCell> all(Piece piece) {
    return Collections.unmodifiableList(places.getOrDefault(piece, List.of()));
  }

  /** Where a piece is of which every course has just one. */
  public GroundCell only(Piece piece) {
    return all(piece).get(0);
  }

  /** The other burrows with the same character. A course that has been read has just one. */
  public List<GroundCell> otherEnds(GroundCell burrow) {
    return all(Piece.BURROW).stream()
        .filter(other -> !other.equals(burrow) && characterAt(other) == characterAt(burrow))
        .toList();
  }

  public GroundCell plateOf(GroundCell gate) {
    return Collections.min(all(Piece.PLATE), Comparator.comparingInt(gate::stepsTo));
  }

  public char characterAt(GroundCell cell) {
    return rows.get(cell.row()).charAt(cell.column());
  }
}
