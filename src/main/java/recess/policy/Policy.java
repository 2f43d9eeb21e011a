package recess.policy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * What a school has decided. docs/policy.md describes each part.
 *
 * @param games the ids of the games on offer, or empty for all
 * @param idleSeconds 0 for never
 * @param sessionMinutes 0 for no limit
 * @param alcohol empty where it follows from kiosk mode
 */
public record Policy(
    boolean kiosk,
    boolean windowed,
    Optional<List<String>> games,
    Optional<PinHash> pin,
    Optional<Path> dataFolder,
    int idleSeconds,
    int sessionMinutes,
    OpeningHours hours,
    int maxVolume,
    boolean cheats,
    Optional<Boolean> alcohol,
    Optional<Locale> language,
    List<Link> links,
    FriendRules friends,
    boolean sessionsOutsideHours,
    LevelRules levels) {

  /** What holds where there is no policy file, or the file leaves a key out. */
  public static final Policy OPEN = bare(false, Optional.empty());

  private static final int USUAL_IDLE_SECONDS = 90;
  private static final int FULL_VOLUME = 100;
  private static final int FINGERPRINT_DIGITS = 6;

  static Policy bare(boolean kiosk, Optional<PinHash> pin) {
    return new Policy(
        kiosk,
        false,
        Optional.empty(),
        pin,
        Optional.empty(),
        USUAL_IDLE_SECONDS,
        0,
        OpeningHours.ALWAYS,
        FULL_VOLUME,
        true,
        Optional.empty(),
        Optional.empty(),
        List.of(),
        FriendRules.USUAL,
        false,
        LevelRules.USUAL);
  }

  /** This policy in kiosk mode. A flag can tighten a policy like this, but never loosen it. */
  public Policy inKiosk() {
    return withStartKeys(true, pin, dataFolder);
  }

  /** With other values for the keys that a running arcade cannot change. */
  Policy withStartKeys(boolean newKiosk, Optional<PinHash> newPin, Optional<Path> newFolder) {
    return new Policy(
        newKiosk,
        windowed,
        games,
        newPin,
        newFolder,
        idleSeconds,
        sessionMinutes,
        hours,
        maxVolume,
        cheats,
        alcohol,
        language,
        links,
        friends,
        sessionsOutsideHours,
        levels);
  }

  /** A broken policy may have meant a PIN that cannot be read. Then none opens anything. */
  public boolean hasUnreadablePin() {
    return pin.equals(Optional.of(PinHash.UNKNOWN));
  }

  public boolean offers(String gameId) {
    return games.map(ids -> ids.contains(gameId)).orElse(true);
  }

  public boolean showsAlcohol() {
    return alcohol.orElse(!kiosk);
  }

  /** Whether a level waits for a teacher before others see it. */
  public boolean levelsWait(boolean onShare) {
    return levels.approval().orElse(onShare || kiosk);
  }

  /** A link leads out of the arcade, so a kiosk shows none. */
  public List<Link> shownLinks() {
    return kiosk ? List.of() : links;
  }

  /** A short code that is the same on machines with the same settings, however they are written. */
  public String fingerprint() {
    Map<String, String> keys = describe();
    // A release that lacks these keys has to arrive at the same code for the same file.
    LevelRules.USUAL.describe().forEach(keys::remove);
    String settings = keys + " " + pin.map(PinHash::hash) + links;
    return UUID.nameUUIDFromBytes(settings.getBytes(StandardCharsets.UTF_8))
        .toString()
        .substring(0, FINGERPRINT_DIGITS);
  }

  /** Each key with the value in force, for a technician to read. The PIN's hash is left out. */
  public Map<String, String> describe() {
    Map<String, String> keys = new LinkedHashMap<>();
    keys.put("kiosk", String.valueOf(kiosk));
    keys.put("windowed", String.valueOf(windowed));
    keys.put("games", games.map(ids -> String.join(", ", ids)).orElse("all"));
    keys.put("pin", pin.isPresent() ? "set" : "not set");
    keys.put("data_dir", dataFolder.map(Path::toString).orElse("each user's own"));
    keys.put("idle_seconds", idleSeconds == 0 ? "never" : String.valueOf(idleSeconds));
    keys.put("session_minutes", sessionMinutes == 0 ? "no limit" : String.valueOf(sessionMinutes));
    keys.put("hours", hours.toString());
    keys.put("max_volume", String.valueOf(maxVolume));
    keys.put("cheats", String.valueOf(cheats));
    keys.put("alcohol", String.valueOf(showsAlcohol()));
    keys.put("language", language.map(Locale::toLanguageTag).orElse("the system's"));
    keys.put(
        "links",
        links.isEmpty()
            ? "none"
            : links.stream().map(Link::title).collect(Collectors.joining(", ")));
    keys.put("two_players", String.valueOf(friends.twoPlayers()));
    keys.put("classmates_replays", String.valueOf(friends.classmatesReplays()));
    keys.put("checked_only", String.valueOf(friends.checkedOnly()));
    keys.put("sessions_outside_hours", String.valueOf(sessionsOutsideHours));
    keys.putAll(levels.describe());
    return keys;
  }
}
