package recess.storage;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import recess.engine.Ids;

/**
 * A JSON object whose fields are read by name and type, with a message for each wrong one.
 *
 * <p>Jackson jr reads and writes it. The object mapper would slow the start (docs/performance.md).
 */
public final class JsonObject {
  private static final JSON JACKSON =
      JSON.builder(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                  .build())
          .enable(JSON.Feature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JSON.Feature.USE_DEFERRED_MAPS)
          .build();

  /** A way to read one field, such as {@code JsonObject::number}. */
  @FunctionalInterface
  public interface FieldReader<T> {
    T read(JsonObject json, String name) throws BadDataException;
  }

  /** A way to read a whole object. */
  @FunctionalInterface
  public interface Format<T> {
    T read(JsonObject json) throws BadDataException;
  }

  private final Map<String, Object> fields;
  private final JsonPlace place;

  /** Whether it only wraps the item of a list that stands at its place. */
  private final boolean wrapsItem;

  public JsonObject() {
    this(new LinkedHashMap<>());
  }

  private JsonObject(Map<String, Object> fields) {
    this(fields, JsonPlace.TOP, false);
  }

  private JsonObject(Map<String, Object> fields, JsonPlace place, boolean wrapsItem) {
    this.fields = fields;
    this.place = place;
    this.wrapsItem = wrapsItem;
  }

  public static JsonObject read(Path file) throws BadDataException {
    return read(file, SavedText.LARGEST_FILE);
  }

  public static JsonObject read(Path file, int largestFile) throws BadDataException {
    return parse(StoredText.decode(SavedText.bytesOf(file, largestFile)));
  }

  /** Replaces a file with this object, in one step. */
  public void saveAs(Path file) throws IOException {
    DurableFiles.replace(file, (this + "\n").getBytes(StandardCharsets.UTF_8));
  }

  public static JsonObject parse(String text) throws BadDataException {
    try (JsonParser parser = parserOf(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadDataException("it is not a JSON object");
      }
      JsonObject object = new JsonObject(JACKSON.mapFrom(parser));
      if (parser.nextToken() != null) {
        throw new BadDataException("more text follows the closing brace");
      }
      return object;
    } catch (IOException | NumberFormatException broken) {
      throw new BadDataException("its JSON is cut off or broken" + place(broken));
    }
  }

  static JsonParser parserOf(String text) throws IOException {
    return JACKSON.createParser(text);
  }

  private static String place(Exception broken) {
    if (broken instanceof JsonProcessingException json && json.getLocation() != null) {
      JsonLocation at = json.getLocation();
      return (at.getLineNr() > 1 ? " in line " + at.getLineNr() : "")
          + " at column "
          + at.getColumnNr();
    }
    return "";
  }

  public JsonObject put(String name, String value) {
    return set(name, value);
  }

  public JsonObject put(String name, long value) {
    return set(name, value);
  }

  /** A whole number is written without a fraction. */
  public JsonObject put(String name, double value) {
    return set(name, BigDecimal.valueOf(value).stripTrailingZeros());
  }

  public JsonObject put(String name, boolean value) {
    return set(name, value);
  }

  public JsonObject put(String name, JsonObject value) {
    return set(name, value.fields);
  }

  public JsonObject put(String name, List<JsonObject> values) {
    return set(name, values.stream().map(value -> value.fields).toList());
  }

  public JsonObject putTexts(String name, List<String> values) {
    return set(name, values);
  }

  public JsonObject put(String name, Instant value) {
    return set(name, value.toString());
  }

  private JsonObject set(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(fields.keySet());
  }

  /** For typed files: the same object with its names in any letter case. Any other is refused. */
  public JsonObject withOnly(String... known) throws BadDataException {
    Map<String, Object> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String name : fields.keySet()) {
      if (Stream.of(known).noneMatch(name::equalsIgnoreCase)) {
        throw fault(name, "\"" + name + "\" is not one of " + String.join(", ", known));
      } else if (anyCase.containsKey(name)) {
        throw fault(name, "\"" + name + "\" stands here twice");
      }
      anyCase.put(name, fields.get(name));
    }
    return new JsonObject(anyCase, place, false);
  }

  /** Where a field stands. One that is missing has the place of the object. */
  public JsonPlace placeOf(String name) {
    if (wrapsItem || !has(name)) {
      return place;
    }
    return place.field(
        fields instanceof TreeMap<String, ?> anyCase ? anyCase.floorKey(name) : name);
  }

  public BadDataException fault(String name, String cause) {
    return new BadDataException(cause).at(placeOf(name));
  }

  public boolean has(String name) {
    return fields.containsKey(name);
  }

  public String text(String name) throws BadDataException {
    return field(name, String.class, "text in quotes");
  }

  public String text(String name, String ifLeftOut) throws BadDataException {
    return has(name) ? text(name) : ifLeftOut;
  }

  public UUID id(String name) throws BadDataException {
    try {
      return UUID.fromString(text(name));
    } catch (IllegalArgumentException malformed) {
      throw mustBe(name, "a UUID");
    }
  }

  public Instant time(String name) throws BadDataException {
    return timeOf(text(name))
        .orElseThrow(() -> fault(name, "\"" + name + "\" must look like 2026-03-14T09:30:00Z"));
  }

  /** Reads a time. Instants reach further than dates do, so only years of four digits are taken. */
  public static Optional<Instant> timeOf(String text) {
    try {
      return text.indexOf('-') == 4 ? Optional.of(Instant.parse(text)) : Optional.empty();
    } catch (DateTimeParseException malformed) {
      return Optional.empty();
    }
  }

  public boolean flag(String name) throws BadDataException {
    return field(name, Boolean.class, "true or false");
  }

  public boolean flag(String name, boolean ifLeftOut) throws BadDataException {
    return has(name) ? flag(name) : ifLeftOut;
  }

  @SuppressWarnings("unchecked") // The names in a JSON object are always text.
  public JsonObject object(String name) throws BadDataException {
    return new JsonObject(field(name, Map.class, "an object in braces"), placeOf(name), false);
  }

  public double number(String name) throws BadDataException {
    double value = field(name, Number.class, "a number").doubleValue();
    if (!Double.isFinite(value)) {
      throw mustBe(name, "a smaller number");
    }
    return value;
  }

  public double number(String name, double lowest, double highest) throws BadDataException {
    double value = number(name);
    if (value < lowest || value > highest) {
      throw mustBe(name, "from " + lowest + " to " + highest);
    }
    return value;
  }

  /** Reads one of an enum's constants, spelled as {@link Ids} has it, in any letter case. */
  public <E extends Enum<E>> E choice(String name, Class<E> type) throws BadDataException {
    String id = Ids.of(text(name).strip());
    List<String> ids = Stream.of(type.getEnumConstants()).map(one -> Ids.of(one.name())).toList();
    if (!ids.contains(id)) {
      throw mustBe(name, "one of " + String.join(", ", ids));
    }
    return type.getEnumConstants()[ids.indexOf(id)];
  }

  /** Reads a list. Each item is read as a field would be, under a name such as {@code stars[2]}. */
  public <T> List<T> list(String name, FieldReader<T> reader) throws BadDataException {
    List<T> items = new ArrayList<>();
    for (Object item : field(name, List.class, "a list in square brackets")) {
      String label = name + "[" + (items.size() + 1) + "]";
      JsonObject wrapper = new JsonObject(new HashMap<>(), placeOf(name).item(items.size()), true);
      items.add(reader.read(wrapper.set(label, item), label));
    }
    return List.copyOf(items);
  }

  public <T> T orElse(String name, FieldReader<T> reader, T ifLeftOut) throws BadDataException {
    return has(name) ? reader.read(this, name) : ifLeftOut;
  }

  public long wholeNumber(String name) throws BadDataException {
    Number value = field(name, Number.class, "a whole number");
    try {
      return value instanceof Integer small
          ? small
          : new BigDecimal(value.toString()).longValueExact();
    } catch (ArithmeticException inexact) {
      throw mustBe(name, "a whole number");
    }
  }

  public int wholeNumber(String name, int lowest, int highest) throws BadDataException {
    long value = wholeNumber(name);
    if (value < lowest || value > highest) {
      throw mustBe(name, "from " + lowest + " to " + highest);
    }
    return (int) value;
  }

  /** Refuses data whose {@code version} field is above the newest that this program knows. */
  public void requireVersion(int newest) throws BadDataException {
    int version = wholeNumber("version", 1, Integer.MAX_VALUE);
    if (version > newest) {
      throw fault(
          "version", "it has format version " + version + ", which needs a newer Recess Arcade");
    }
  }

  private <T> T field(String name, Class<T> type, String expected) throws BadDataException {
    if (!has(name)) {
      throw fault(name, "\"" + name + "\" is missing");
    }
    Object value = fields.get(name);
    if (value == null || !type.isInstance(value)) {
      throw mustBe(name, expected);
    }
    return type.cast(value);
  }

  private BadDataException mustBe(String name, String expected) {
    return fault(name, "\"" + name + "\" must be " + expected);
  }

  Map<String, Object> fields() {
    return fields;
  }

  /** The object as JSON on one line. */
  @Override
  public String toString() {
    return textOf(fields);
  }

  static String textOf(Object value) {
    try {
      return JACKSON.asString(value);
    } catch (IOException impossibleInMemory) {
      throw new UncheckedIOException(impossibleInMemory);
    }
  }
}
