package recess.policy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import recess.storage.BadDataException;
import recess.storage.SavedText;
import recess.text.Texts;

/** Reads one policy file, and lists everything that is wrong with it at once. */
public final class PolicyReader {
  /** Why a file is read. One that is only checked may be meant for another system. */
  public enum Purpose {
    ENFORCE,
    CHECK
  }

  @FunctionalInterface
  private interface Conversion<T> {
    T from(JsonNode value) throws BadDataException;
  }

  private record Finding(int line, String text) {
    @Override
    public String toString() {
      return "line " + line + ": " + text + ".";
    }
  }

  private static final int VERSION = 1;
  private static final int LONGEST_IDLE_SECONDS = 86_400;
  private static final int LONGEST_SESSION_MINUTES = 1440;

  private final PolicyText text;
  private final JsonNode root;
  private final Set<String> keys = new LinkedHashSet<>();
  private final List<Finding> problems = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private PolicyReader(PolicyText text) throws BadDataException {
    this.text = text;
    this.root = text.parse();
  }

  public static PolicyReport read(Path file, List<String> gameIds, Purpose purpose) {
    PolicyText text;
    try {
      text = new PolicyText(SavedText.read(file).lines());
    } catch (BadDataException unreadable) {
      return unusable(file, "it cannot be read: " + unreadable.getMessage() + ".");
    }
    try {
      PolicyReader reader = new PolicyReader(text);
      Policy policy = reader.readKeys(gameIds, purpose);
      List<String> problems =
          reader.problems.stream()
              .sorted(Comparator.comparingInt(Finding::line))
              .map(Finding::toString)
              .toList();
      return new PolicyReport(
          problems.isEmpty() ? policy : text.salvage(),
          Optional.of(file),
          problems,
          reader.warnings);
    } catch (BadDataException notToml) {
      return new PolicyReport(
          text.salvage(), Optional.of(file), List.of(notToml.getMessage() + "."), List.of());
    }
  }

  /** The report on a file of which nothing is known, so the worst is assumed. */
  static PolicyReport unusable(Path file, String problem) {
    return new PolicyReport(
        Policy.bare(true, Optional.of(PinHash.UNKNOWN)),
        Optional.of(file),
        List.of(problem),
        List.of());
  }

  private Policy readKeys(List<String> gameIds, Purpose purpose) {
    Policy usual = Policy.OPEN;
    get("version", PolicyReader::version);
    Policy policy =
        new Policy(
            get("kiosk", PolicyValues::flag).orElse(usual.kiosk()),
            get("windowed", PolicyValues::flag).orElse(usual.windowed()),
            get("games", value -> PolicyValues.games(value, gameIds)),
            get("pin", PolicyValues::pin),
            get("data_dir", value -> folder(value, purpose)),
            get("idle_seconds", value -> PolicyValues.number(value, 0, LONGEST_IDLE_SECONDS))
                .orElse(usual.idleSeconds()),
            get("session_minutes", value -> PolicyValues.number(value, 0, LONGEST_SESSION_MINUTES))
                .orElse(usual.sessionMinutes()),
            get("hours", PolicyValues::hours).orElse(usual.hours()),
            get("max_volume", value -> PolicyValues.number(value, 0, usual.maxVolume()))
                .orElse(usual.maxVolume()),
            get("cheats", PolicyValues::flag).orElse(usual.cheats()),
            get("alcohol", PolicyValues::flag),
            get("language", PolicyValues::language),
            get("links", PolicyValues::links).orElse(usual.links()),
            new FriendRules(
                get("two_players", PolicyValues::flag).orElse(usual.friends().twoPlayers()),
                get("classmates_replays", PolicyValues::flag)
                    .orElse(usual.friends().classmatesReplays()),
                get("checked_only", PolicyValues::flag).orElse(usual.friends().checkedOnly())),
            get("sessions_outside_hours", PolicyValues::flag).orElse(usual.sessionsOutsideHours()),
            new LevelRules(
                get("editors", PolicyValues::flag).orElse(usual.levels().editors()),
                get("level_approval", PolicyValues::flag)));
    refuseUnknownKeys();
    warnOfSurprises(policy);
    return policy;
  }

  private static int version(JsonNode value) throws BadDataException {
    if (!value.isInt() || value.intValue() != VERSION) {
      throw new BadDataException(
          "this Recess Arcade reads version "
              + VERSION
              + ". Write that, or install a newer release");
    }
    return VERSION;
  }

  private Path folder(JsonNode value, Purpose purpose) throws BadDataException {
    if (purpose == Purpose.CHECK
        && PolicyValues.isWindowsPath(value)
        && !PolicyPlaces.isWindows()) {
      warnings.add("data_dir is a Windows path, so this policy works on Windows only.");
      return Path.of(value.asText());
    }
    return PolicyValues.folder(value);
  }

  /** A key's value, or empty if it is left out or wrong. Letter case does not matter in keys. */
  private <T> Optional<T> get(String key, Conversion<T> conversion) {
    keys.add(key);
    List<String> spellings =
        root.propertyStream()
            .map(Map.Entry::getKey)
            .filter(name -> plain(name).equals(key))
            .toList();
    if (spellings.isEmpty()) {
      return Optional.empty();
    }
    String last = spellings.get(spellings.size() - 1);
    try {
      if (spellings.size() > 1) {
        throw new BadDataException("it is set twice. Remove one of the two lines");
      }
      return Optional.of(conversion.from(root.get(last)));
    } catch (BadDataException wrong) {
      problems.add(new Finding(text.lineOf(last), key + ": " + wrong.getMessage()));
      return Optional.empty();
    }
  }

  private void refuseUnknownKeys() {
    for (Map.Entry<String, JsonNode> setting : root.properties()) {
      String name = setting.getKey();
      if (!keys.contains(plain(name))) {
        String mend =
            setting.getValue().isObject()
                ? "a policy has no sections. Remove [" + name + "]"
                : "there is no key " + name + ". " + Spelling.advise(plain(name), keys);
        problems.add(new Finding(text.lineOf(name), mend));
      }
    }
  }

  private void warnOfSurprises(Policy policy) {
    if (root.isEmpty()) {
      warnings.add(PolicyReport.SETS_NOTHING);
    }
    if (policy.pin().isEmpty()) {
      warnings.add(
          "no PIN is set, so Ctrl+Alt+T opens the teacher's screen, with Exit, for anyone. Run 'recess policy pin'.");
    }
    if (policy.kiosk() && !policy.links().isEmpty()) {
      warnings.add("links are not shown in kiosk mode, because they lead out of it.");
    }
    if (policy
        .language()
        .filter(locale -> !Texts.LANGUAGES.contains(locale.getLanguage()))
        .isPresent()) {
      warnings.add(
          "that language is not offered (only "
              + String.join(", ", Texts.LANGUAGES)
              + "), so English is used.");
    }
  }

  private static String plain(String key) {
    return key.toLowerCase(Locale.ROOT).replace('-', '_');
  }
}
