package recess.courses;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import recess.engine.Mode;

/**
 * A level in the gallery, as far as the name of its file tells. So one listing of the folder opens
 * a gallery of any size, and only the levels in sight are read.
 *
 * @param level the id of the level
 * @param pupil the id of its maker, or empty for a guest
 * @param round the one in which its maker beat it
 */
public record Listing(String game, String level, String pupil, UUID round) {
  static final String UUID_FORM = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

  private static final String GUEST = "guest";

  /** It also takes what a kill has left of a file that was being written. */
  private static final Pattern NAME =
      Pattern.compile("([a-z-]+)\\.(\\p{XDigit}+)\\.([^.]+)\\.(" + UUID_FORM + ")\\.json");

  static Optional<Listing> startingName(String fileName) {
    Matcher name = NAME.matcher(fileName);
    return name.lookingAt()
        ? Optional.of(
            new Listing(
                name.group(1),
                name.group(2),
                name.group(3).equals(GUEST) ? "" : name.group(3),
                UUID.fromString(name.group(4))))
        : Optional.empty();
  }

  public String modeId() {
    return Mode.idFor(level);
  }

  String fileName() {
    return String.join(".", game, level, pupil.isEmpty() ? GUEST : pupil, round.toString(), "json");
  }
}
