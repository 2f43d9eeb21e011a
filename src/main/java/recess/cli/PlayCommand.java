package recess.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import recess.engine.Mode;
import recess.play.Cartridge;
import recess.school.Policy;
import recess.school.PolicyReport;
import recess.text.Texts;

/** {@code recess}: opens the window. */
@Command(
    name = "recess",
    description = "Keyboard games for school computers. Without a command, opens the arcade.",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Version.class)
final class PlayCommand implements Runnable {
  private final List<Cartridge<?>> games;
  private final Machine machine;

  @Spec private CommandSpec spec;

  @Option(names = "--game", paramLabel = "ID", description = "Open this game's start screen.")
  private @Nullable String gameId;

  @Option(names = "--mode", paramLabel = "M", description = "The mode of that game.")
  private @Nullable String modeId;

  @Option(names = "--seed", paramLabel = "N", description = "Play every round on this seed.")
  private @Nullable Long seed;

  @Mixin private SchoolOptions school;

  @Option(names = "--lang", paramLabel = "CODE", description = "The language, such as en.")
  private @Nullable String language;

  @Option(names = "--mute", description = "Start without sound.")
  private boolean muted;

  @Option(names = "--fullscreen", description = "Start in full screen.")
  private boolean fullScreen;

  @Option(names = "--demo", description = "Let the expert bot play, saving nothing.")
  private boolean demo;

  @Option(names = "--kiosk", description = "Lock the window, as a policy can.")
  private boolean kiosk;

  PlayCommand(List<Cartridge<?>> games, Machine machine) {
    this.games = games;
    this.machine = machine;
  }

  @Override
  public void run() {
    Arguments arguments = new Arguments(spec);
    Optional<Cartridge<?>> game = Optional.ofNullable(gameId).map(id -> arguments.game(games, id));
    Optional<Mode> mode =
        Optional.ofNullable(modeId)
            .map(
                id ->
                    arguments.mode(
                        game.orElseThrow(() -> arguments.wrong("--mode needs --game")), id));
    Optional<Locale> locale = Optional.ofNullable(language).map(code -> locale(code, arguments));

    PolicyReport report = policy(arguments);
    Policy policy = report.policy();
    List<Cartridge<?>> offered =
        games.stream()
            .filter(each -> policy.offers(each.id()))
            .<Cartridge<?>>map(each -> policy.showsAlcohol() ? each : each.withoutAlcohol())
            .toList();
    if (game.isPresent() && !policy.offers(game.get().id())) {
      throw arguments.wrong("the policy does not offer '" + game.get().id() + "'");
    }
    machine
        .window()
        .accept(
            new Launch(
                report,
                offered,
                game.map(named -> arguments.game(offered, named.id())),
                mode,
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                school.folderForPlay(policy),
                policy.language().or(() -> locale).orElse(Locale.getDefault()),
                muted,
                fullScreen,
                demo));
  }

  /** A broken policy still opens the window, where whoever is at the machine will see why. */
  private PolicyReport policy(Arguments arguments) {
    PolicyReport report = school.policy(machine.policyPlaces(), games);
    if (!kiosk && school.namesMissingPolicy(report)) {
      throw arguments.wrong("there is no policy file " + report.file().orElseThrow());
    }
    arguments.noteProblems(report);
    return kiosk ? report.inKiosk() : report;
  }

  private static Locale locale(String code, Arguments arguments) {
    String offered = String.join(", ", Texts.LANGUAGES);
    Locale locale =
        Texts.localeOf(code)
            .orElseThrow(
                () ->
                    arguments.wrong(
                        "'" + code + "' is not a language code; choose from " + offered));
    if (!Texts.LANGUAGES.contains(locale.getLanguage())) {
      arguments.note("'" + code + "' is not offered (only " + offered + "), so English is used");
    }
    return locale;
  }
}
