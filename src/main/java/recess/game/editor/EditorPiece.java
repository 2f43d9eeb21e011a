package recess.game.editor;

import java.util.List;
import recess.courses.Square;
import recess.graphics.art.Art;
import recess.text.Texts;

/**
 * Something on an editor's palette.
 *
 * @param id its name is the game's text {@code piece.ID}, or else that of the rule with this id
 * @param mirrored what the mirror puts on the other side
 */
public record EditorPiece<C>(String id, Art picture, Placer<C> placer, Placer<C> mirrored) {
  /** Puts a piece on some squares. Doing so twice must change no more than doing it once. */
  @FunctionalInterface
  public interface Placer<C> {
    C place(C plan, List<Square> squares);
  }

  public EditorPiece(String id, Art picture, Placer<C> placer) {
    this(id, picture, placer, placer);
  }

  public String name(Texts texts) {
    return texts.get(keyIn(texts, ""));
  }

  /** What it does, if that needs saying. */
  public String explanation(Texts texts) {
    return texts.has(keyIn(texts, ".text")) ? texts.get(keyIn(texts, ".text")) : "";
  }

  private String keyIn(Texts texts, String ending) {
    return (texts.has("piece." + id + ending) ? "piece." : "rule.") + id + ending;
  }
}
