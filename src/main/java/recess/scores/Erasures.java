package recess.scores;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.storage.JsonObject;

/** Orders to erase, arranged so that a year of rounds is checked against them quickly. */
public final class Erasures {
  public static final Erasures NONE = new Erasures(List.of());

  private static final Pattern ROUND =
      Pattern.compile(
          "\"id\":\"(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})\",\"revision\":(\\d{1,9}),");

  private final List<Erasure> orders;
  private final Set<String> pupils = new HashSet<>();
  private final Map<UUID, Integer> revisions = new HashMap<>();
  private final List<Erasure.OfGuest> guests = new ArrayList<>();
  private final List<Erasure.Timed> periods = new ArrayList<>();
  private final Map<String, List<Erasure.Timed>> byName = new ConcurrentHashMap<>();

  public Erasures(Collection<? extends Erasure> orders) {
    this.orders = List.copyOf(orders);
    for (Erasure order : orders) {
      if (order instanceof Erasure.OfPupil pupil && !pupil.pupil().isEmpty()) {
        pupils.add(pupil.pupil());
      } else if (order instanceof Erasure.OfGuest guest) {
        guests.add(guest);
      } else if (order instanceof Erasure.OfPeriod period) {
        periods.add(period);
      } else if (order instanceof Erasure.OfRound round) {
        revisions.merge(round.round(), round.revision(), Math::max);
      }
    }
  }

  public List<Erasure> orders() {
    return orders;
  }

  public List<Erasure.Timed> timed() {
    return Stream.<Erasure.Timed>concat(periods.stream(), guests.stream()).toList();
  }

  public boolean isEmpty() {
    return orders.isEmpty();
  }

  public Erasures and(Collection<? extends Erasure> more) {
    return more.isEmpty()
        ? this
        : new Erasures(Stream.concat(orders.stream(), more.stream()).distinct().toList());
  }

  /** The orders that some others lack. One that was only cut short is not among them. */
  public Erasures beyond(Erasures others) {
    Set<Object> known = others.orders.stream().map(Erasures::identity).collect(Collectors.toSet());
    return new Erasures(orders.stream().filter(order -> !known.contains(identity(order))).toList());
  }

  public boolean covers(Entry entry) {
    return coversPupil(entry.tags().pupil())
        || coversRevision(entry)
        || over(entry).stream().anyMatch(order -> !entry.tags().sparedBy().contains(order.id()));
  }

  public boolean coversPupil(String id) {
    return pupils.contains(id);
  }

  /** Whether an order would take the round if it went by its time alone. */
  public boolean reaches(Entry entry) {
    return !over(entry).isEmpty();
  }

  /** Notes in a round that these orders came before it, so that no clock has to say so. */
  public Entry spare(Entry entry) {
    return entry.tagged(
        entry.tags().alsoSparedBy(over(entry).stream().map(Erasure.Timed::id).toList()));
  }

  /** The orders that are still needed to take the earlier revisions of the covered entries. */
  public List<Erasure> forEarlierRevisions(Collection<Entry> entries) {
    return entries.stream()
        .filter(entry -> entry.revision() > 1 && covers(entry) && !coversRevision(entry))
        // A period takes every revision anyway.
        .filter(
            entry ->
                entry.tags().isSpared()
                    || periods.stream().noneMatch(period -> period.holds(entry.time())))
        .<Erasure>map(entry -> new Erasure.OfRound(entry.id(), entry.revision()))
        .distinct()
        .toList();
  }

  /** Whether a name that a station remembers for its next guest has to go. */
  public boolean coversRememberedName(String name) {
    return !name.isEmpty() && !forName(name).isEmpty();
  }

  /** Whether something other than a round has to go. The name is empty unless a guest made it. */
  public boolean coversWork(String guest, Instant time) {
    return forName(guest).stream().anyMatch(order -> order.holds(time));
  }

  /** Judges a damaged line by what is left of it. */
  public boolean coversDamaged(String line) {
    List<String> spared = List.of(field(line, "spared").orElse("").split(" ", -1));
    Optional<Instant> time = field(line, "time").flatMap(JsonObject::timeOf);
    Matcher round = ROUND.matcher(line);
    return field(line, "pupil").filter(pupils::contains).isPresent()
        || (round.find()
            && coversRevision(UUID.fromString(round.group(1)), Integer.parseInt(round.group(2))))
        || forName(field(line, "player").orElse("")).stream()
            .filter(order -> !spared.contains(order.id()))
            .anyMatch(order -> time.map(order::holds).orElse(order instanceof Erasure.OfGuest));
  }

  private boolean coversRevision(Entry entry) {
    return coversRevision(entry.id(), entry.revision());
  }

  private boolean coversRevision(UUID round, int revision) {
    return revision <= revisions.getOrDefault(round, 0);
  }

  private List<Erasure.Timed> over(Entry entry) {
    List<Erasure.Timed> timed = entry.tags().isPupil() ? periods : forName(entry.player());
    return timed.isEmpty()
        ? timed
        : timed.stream().filter(order -> order.holds(entry.time())).toList();
  }

  private List<Erasure.Timed> forName(String guest) {
    return guests.isEmpty()
        ? periods
        : byName.computeIfAbsent(
            guest,
            name ->
                Stream.<Erasure.Timed>concat(
                        periods.stream(), guests.stream().filter(order -> order.isFor(name)))
                    .toList());
  }

  private static Object identity(Erasure order) {
    return order instanceof Erasure.Timed timed ? timed.id() : order;
  }

  private static Optional<String> field(String line, String name) {
    Matcher found = Pattern.compile("\"" + name + "\":\"([^\"]*)").matcher(line);
    return found.find() ? Optional.of(found.group(1)) : Optional.empty();
  }
}
