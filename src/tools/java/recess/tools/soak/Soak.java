package recess.tools.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import recess.tools.desktop.ArcadeImage;
import recess.tools.desktop.ArcadeKeys;
import recess.tools.desktop.Desktop;
import recess.tools.desktop.Program;
import recess.tools.desktop.Waiting;

/** A school day in a hurry. {@code bench/soak} sets the desktop up for it. */
public final class Soak {
  private static final int FEWEST_READINGS = 3;

  /** Each reading empties the heap of garbage, so a long run takes them seldom. */
  private static final int USUAL_READINGS = 25;

  /** What the arcade may hold at the end of the day. */
  private static final int MOST_RESIDENT_MIB = 300;

  /** A stack trace, a fault that was logged, or sound that has given up. */
  private static final Pattern TROUBLE =
      Pattern.compile("Exception|SEVERE|^\\s+at .*\\(|[sS]ound.* be played");

  private record Plan(int rounds, int minutes, int limitPercent) {
    /** The sound library keeps idle threads for 15 s. A short run waits only for the last sound. */
    double restSeconds() {
      return minutes > 0 ? 16 : 1.5;
    }
  }

  private Soak() {}

  /** Takes the scratch folder, the launcher, the least rounds and minutes, and the growth limit. */
  public static void main(String[] arguments) throws IOException {
    ArcadeImage image = new ArcadeImage(Path.of(arguments[1]), Path.of(arguments[0]));
    Plan plan =
        new Plan(
            Integer.parseInt(arguments[2]),
            Integer.parseInt(arguments[3]),
            Integer.parseInt(arguments[4]));
    Path state = image.scratch().resolve("state");
    List<String> options = List.of("--policy", image.scratch().resolve("policy.toml").toString());
    List<GameCard> cards = image.games().stream().map(image::modesOf).map(GameCard::new).toList();
    boolean steady;
    try (Program arcade = image.start(options, Map.of("XDG_STATE_HOME", state.toString()))) {
      try {
        steady = play(arcade, cards, plan);
      } catch (IllegalStateException | UncheckedIOException stuck) {
        System.out.println("Stopped: " + stuck.getMessage());
        steady = false;
      }
      steady &= isUntroubled(arcade.output() + logsIn(state));
    }
    System.out.println(steady ? "The arcade is steady." : "The arcade is NOT steady.");
    System.exit(steady ? 0 : 1);
  }

  private static boolean play(Program arcade, List<GameCard> cards, Plan plan) {
    Desktop desktop = new Desktop();
    desktop.awaitTitle(ArcadeImage.TITLE);
    Pupil pupil = new Pupil(new ArcadeKeys(desktop, arcade), cards, new Random(1));
    Vitals vitals = new Vitals(arcade);
    int laps = Math.max(1, plan.rounds() / cards.size() / USUAL_READINGS);
    double minutes = 0;
    for (int readings = 0;
        readings < FEWEST_READINGS || pupil.rounds() < plan.rounds() || minutes < plan.minutes();
        readings++) {
      for (int lap = 0; lap < laps; lap++) {
        pupil.playEveryGame();
      }
      Waiting.sleep(plan.restSeconds());
      minutes = arcade.millisSinceStart() / 60_000;
      System.out.printf(
          Locale.ROOT, "%5.1f min %5d rounds%s%n", minutes, pupil.rounds(), vitals.read());
    }
    System.out.println(pupil.deeds());
    boolean flat = vitals.areFlat(plan.limitPercent());
    // A short run rests too briefly for the arcade to give memory back.
    return (plan.minutes() == 0 || vitals.endedWithin(MOST_RESIDENT_MIB)) && flat;
  }

  private static String logsIn(Path state) throws IOException {
    try (Stream<Path> files = Files.walk(state)) {
      return files
          .filter(file -> file.toString().endsWith(".log"))
          .map(Program::read)
          .collect(Collectors.joining("\n"));
    }
  }

  static boolean isUntroubled(String log) {
    List<String> trouble = log.lines().filter(TROUBLE.asPredicate()).limit(60).toList();
    trouble.forEach(System.out::println);
    return trouble.isEmpty();
  }
}
