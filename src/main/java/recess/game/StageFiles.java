package recess.game;

import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import recess.engine.TourStage;
import recess.storage.BadDataException;
import recess.storage.BrokenResourceException;
import recess.storage.JsonObject;
import recess.storage.Resources;
import recess.storage.TypedJson;

/**
 * The stages of a game's tour, from {@code media/tours/GAME/01.json} on. Each is read when it is
 * first needed, so that the start is not slowed and a faulty one stops nothing else.
 */
public final class StageFiles<C> extends AbstractList<TourStage<C>> {
  private static final int VERSION = 1;

  private final String game;
  private final int count;
  private final JsonObject.Format<C> reader;
  private final Map<Integer, TourStage<C>> read = new ConcurrentHashMap<>();

  /** The reader takes the part of a stage that is the game's own. */
  public StageFiles(String game, int count, JsonObject.Format<C> reader) {
    this.game = game;
    this.count = count;
    this.reader = reader;
  }

  @Override
  public int size() {
    return count;
  }

  @Override
  public TourStage<C> get(int index) {
    return read.computeIfAbsent(Objects.checkIndex(index, count) + 1, this::readNumber);
  }

  private TourStage<C> readNumber(int number) {
    String path = String.format(Locale.ROOT, "media/tours/%s/%02d.json", game, number);
    try {
      return parse(Resources.text(path), reader);
    } catch (BadDataException fault) {
      throw new BrokenResourceException(path + " cannot be used: " + fault.getMessage());
    }
  }

  public static <C> TourStage<C> parse(String text, JsonObject.Format<C> reader)
      throws BadDataException {
    return TypedJson.read(text, json -> stageIn(json, reader));
  }

  private static <C> TourStage<C> stageIn(JsonObject json, JsonObject.Format<C> reader)
      throws BadDataException {
    json.requireVersion(VERSION);
    List<Integer> scores =
        json.list("stars", (item, name) -> item.wholeNumber(name, 1, Integer.MAX_VALUE));
    if (scores.size() != TourStage.MOST_STARS
        || !scores.equals(scores.stream().distinct().sorted().toList())) {
      throw json.fault("stars", "\"stars\" must be " + TourStage.MOST_STARS + " rising scores");
    }
    return new TourStage<>(json.text("id"), scores, reader.read(json.object("course")));
  }
}
