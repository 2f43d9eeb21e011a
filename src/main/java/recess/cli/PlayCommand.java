package recess.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import recess.engine.Mode;
import recess.play.Cartridge;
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
  private final Consumer<Launch> window;

  @Spec private CommandSpec spec;

  @Option(names = "--game", paramLabel = "ID", description = "Open this game's start screen.")
  private @Nullable String gameId;

  @Option(names = "--mode", paramLabel = "M", description = "The mode of that game.")
  private @Nullable String modeId;

  @Option(names = "--seed", paramLabel = "N", description = "Play every round on this seed.")
  private @Nullable Long seed;

  @Option(names = "--data-dir", paramLabel = "DIR", description = "Keep scores and settings here.")
  private @Nullable Path dataFolder;

  @Option(names = "--lang", paramLabel = "CODE", description = "The language, such as en.")
  private @Nullable String language;

  @Option(names = "--mute", description = "Start without sound.")
  private boolean muted;

  @Option(names = "--fullscreen", description = "Start in full screen.")
  private boolean fullScreen;

  @Option(names = "--demo", description = "Let the expert bot play, saving nothing.")
  private boolean demo;

  PlayCommand(List<Cartridge<?>> games, Consumer<Launch> window) {
    this.games = games;
    this.window = window;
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
    window.accept(
        new Launch(
            game,
            mode,
            seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
            arguments.dataFolder(dataFolder),
            language == null ? Locale.getDefault() : locale(language, arguments),
            muted,
            fullScreen,
            demo));
  }

  /** Takes en, en-GB and en_GB.UTF-8 alike. */
  private Locale locale(String code, Arguments arguments) {
    Locale locale = Locale.forLanguageTag(code.replaceFirst("[.@].*", "").replace('_', '-'));
    String offered = String.join(", ", Texts.LANGUAGES);
    if (!Arrays.asList(Locale.getISOLanguages()).contains(locale.getLanguage())) {
      throw arguments.wrong("'" + code + "' is not a language code; choose from " + offered);
    }
    if (!Texts.LANGUAGES.contains(locale.getLanguage())) {
      spec.commandLine()
          .getErr()
          .println(
              "recess: '" + code + "' is not offered (only " + offered + "), so English is used");
    }
    return locale;
  }
}
