package recess.games.breakout.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import recess.paint.Art;
import recess.paint.Sprites;

/**
 * Renders art a piece at a time, before it is needed. Breakout has too many sprites to render them
 * all before the first frame.
 */
final class ArtQueue {
  private final Sprites sprites;
  private final Deque<Art> waiting = new ArrayDeque<>();

  ArtQueue(Sprites sprites) {
    this.sprites = sprites;
  }

  void add(List<? extends Art> artwork) {
    waiting.addAll(artwork);
  }

  void render(int pieces, double scale) {
    for (int piece = 0; piece < pieces && !waiting.isEmpty(); piece++) {
      sprites.of(waiting.removeFirst(), scale);
    }
  }
}
