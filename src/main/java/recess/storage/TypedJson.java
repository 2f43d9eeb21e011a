package recess.storage;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.text.Phrase;

/** JSON that a person reads and types: its faults have a line and column, and it has a layout. */
public final class TypedJson {
  private static final int LINE_LENGTH = 90;
  private static final String INDENT = "  ";

  /** Where Jackson's message turns from the fault to its own settings. */
  private static final Pattern JARGON =
      Pattern.compile(
          "(?s)( \\(start marker| \\(for | \\(not recognized|, from `|: enable `|\\n).*");

  private TypedJson() {}

  public static <T> T read(String typed, JsonObject.Format<T> format) throws BadDataException {
    // Text pasted from a web page brings no-break spaces along.
    String text = typed.replace('\u00A0', ' ');
    try {
      return format.read(JsonObject.parse(text));
    } catch (BadDataException fault) {
      throw located(text, fault);
    }
  }

  /** With a line for each row of a map and for each item of a list. */
  public static String write(JsonObject json) {
    return laidOut(json.fields(), "") + "\n";
  }

  /** Reads the text again, as far as the place of the fault or to where the JSON breaks. */
  private static BadDataException located(String text, BadDataException fault) {
    Optional<String> pointer = fault.place().map(JsonPlace::pointer);
    String cause = fault.phrase().english();
    try (JsonParser parser = JsonObject.parserOf(text)) {
      JsonToken token = parser.nextToken();
      for (boolean inside = token == JsonToken.START_OBJECT; inside; token = parser.nextToken()) {
        String here = parser.getParsingContext().pathAsPointer().toString();
        if (token != JsonToken.FIELD_NAME && pointer.equals(Optional.of(here))) {
          return at(parser.currentTokenLocation(), fault.place().orElseThrow().offset(), cause);
        }
        parser.finishToken();
        inside = !parser.getParsingContext().inRoot();
      }
      return at(parser.currentTokenLocation(), 0, cause);
    } catch (IOException broken) {
      return broken instanceof JsonProcessingException json && json.getLocation() != null
          ? at(json.getLocation(), 0, JARGON.matcher(json.getOriginalMessage()).replaceAll(""))
          : at(JsonLocation.NA, 0, cause);
    }
  }

  private static BadDataException at(JsonLocation place, int offset, String cause) {
    int line = Math.max(1, place.getLineNr());
    int column = Math.max(1, place.getColumnNr()) + offset;
    return new BadDataException(Phrase.of("file.fault-at", line, column, cause));
  }

  private static String laidOut(Object value, String indent) {
    String inner = indent + INDENT;
    if (value instanceof List<?> items && !items.isEmpty()) {
      return onLines(items.stream().map(item -> laidOut(item, inner)), "[", "]", indent);
    }
    if (!(value instanceof Map<?, ?> fields)) {
      return JsonObject.textOf(value);
    }
    List<String> parts =
        fields.entrySet().stream()
            .map(
                field ->
                    JsonObject.textOf(field.getKey()) + ": " + laidOut(field.getValue(), inner))
            .toList();
    String oneLine = "{" + String.join(", ", parts) + "}";
    return oneLine.length() <= LINE_LENGTH && !oneLine.contains("\n")
        ? oneLine
        : onLines(parts.stream(), "{", "}", indent);
  }

  private static String onLines(Stream<String> parts, String open, String close, String indent) {
    String newLine = "\n" + indent + INDENT;
    return parts.collect(Collectors.joining("," + newLine, open + newLine, "\n" + indent + close));
  }
}
