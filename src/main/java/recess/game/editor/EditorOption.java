package recess.game.editor;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import recess.engine.Ids;
import recess.text.Texts;

/**
 * A choice that holds for a whole level.
 *
 * @param id its name is the game's text {@code level.ID}
 */
public record EditorOption<C, V extends Comparable<V>>(
    String id,
    List<V> usual,
    Function<C, V> reader,
    BiFunction<C, V, C> writer,
    BiFunction<V, Texts, String> words) {
  /** Each constant is called by the game's text that is the prefix and its id. */
  public static <C, E extends Enum<E>> EditorOption<C, E> ofEnum(
      String id, String prefix, Class<E> type, Function<C, E> reader, BiFunction<C, E, C> writer) {
    return new EditorOption<>(
        id,
        List.of(type.getEnumConstants()),
        reader,
        writer,
        (value, texts) -> texts.get(prefix + Ids.of(value.name())));
  }

  /** A stage or a typed file may have a value between the usual ones. */
  public List<V> valuesFor(C plan) {
    return Stream.concat(usual.stream(), Stream.of(reader.apply(plan)))
        .distinct()
        .sorted()
        .toList();
  }
}
