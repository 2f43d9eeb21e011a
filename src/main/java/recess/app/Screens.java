package recess.app;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.stage.Stage;
import recess.classroom.Classroom;
import recess.game.Cartridge;
import recess.policy.School;
import recess.scores.store.ScoreBook;
import recess.session.ClassLevels;
import recess.session.OfferedGames;
import recess.session.PartyCup;
import recess.session.PlayerControls;
import recess.session.PlayerProgress;
import recess.session.PlayerSession;
import recess.session.RecordedRound;
import recess.storage.BrokenResourceException;
import recess.ui.api.Destination;
import recess.ui.api.Destination.ChallengeBoard;
import recess.ui.api.Destination.Demo;
import recess.ui.api.Destination.Launcher;
import recess.ui.api.Destination.Play;
import recess.ui.api.Destination.Scores;
import recess.ui.api.Destination.SettingsPage;
import recess.ui.api.Destination.Start;
import recess.ui.api.Panel;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.challenge.ChallengeController;
import recess.ui.challenge.ChallengeFormController;
import recess.ui.collection.CollectionController;
import recess.ui.editor.EditorController;
import recess.ui.gallery.GalleryController;
import recess.ui.gallery.LevelController;
import recess.ui.gallery.NewLevelController;
import recess.ui.gallery.ReviewController;
import recess.ui.kiosk.ClosingTime;
import recess.ui.launcher.AboutController;
import recess.ui.launcher.LauncherController;
import recess.ui.launcher.StartController;
import recess.ui.parts.Posters;
import recess.ui.parts.Wording;
import recess.ui.play.friends.CupController;
import recess.ui.play.friends.FriendsController;
import recess.ui.play.friends.TryKeysController;
import recess.ui.play.replay.ReplaysController;
import recess.ui.report.ReportController;
import recess.ui.room.RoomController;
import recess.ui.roster.ImportController;
import recess.ui.roster.PupilsController;
import recess.ui.roster.WhoController;
import recess.ui.scores.ScoresController;
import recess.ui.settings.LanguageController;
import recess.ui.settings.SettingsController;
import recess.ui.shell.Arcade;
import recess.ui.shell.ScreenFactory;
import recess.ui.shell.Shell;
import recess.ui.teacher.EntriesController;
import recess.ui.teacher.EraseController;
import recess.ui.teacher.ExportController;
import recess.ui.teacher.LessonController;
import recess.ui.teacher.PinController;
import recess.ui.teacher.ProgressController;
import recess.ui.teacher.TeacherController;
import recess.ui.tournament.LobbyController;
import recess.ui.tournament.TournamentBoardController;
import recess.ui.tournament.TournamentFormController;

/**
 * Makes every screen, and gives each the parts that it uses. Only it and {@link PlayScreens} know
 * them all.
 */
public final class Screens implements ScreenFactory {
  private final Arcade arcade;
  private final OfferedGames games;
  private final ScoreBook scores;
  private final Classroom classroom;
  private final PlayerSession session;
  private final PlayerControls controls;
  private final PlayerProgress player;
  private final ClassLevels levels;
  private final School school;
  private final Clock clock;
  private final ClosingTime closingTime;
  private final Posters posters = new Posters();
  private final PlayScreens fields;

  private Screens(Arcade arcade) {
    this.arcade = arcade;
    games = arcade.games();
    scores = arcade.scores();
    classroom = arcade.classroom();
    session = arcade.session();
    controls = arcade.controls();
    player = arcade.progress();
    levels = arcade.levels();
    school = arcade.school();
    clock = arcade.clock();
    closingTime = new ClosingTime(school, session, arcade.preferences(), clock);
    fields = new PlayScreens(arcade);
    scores.checks().rankOnlyChecked(school.policy().friends().checkedOnly());
    classroom.onRoster(roster -> scores.nameBy(roster::named));
  }

  /** Fills a window with the shell and its first screen. The caller shows it. */
  public static Shell open(Stage stage, Arcade arcade, Destination first) {
    Screens screens = new Screens(arcade);
    Shell shell = new Shell(arcade, screens.closingTime, screens, stage);
    if (first instanceof Launcher) {
      screens
          .games
          .all()
          .forEach(game -> screens.posters.readAhead(game, screens.games.lookOf(game)));
    }
    shell.navigator().go(first);
    return shell;
  }

  @Override
  public Screen create(Destination destination, ScreenContext context) {
    try {
      return screenFor(destination, context);
    } catch (BrokenResourceException fault) {
      // A game whose own files are faulty says so on its start screen, and the arcade goes on.
      Start start =
          destination instanceof Play play
              ? new Start(play.game(), Optional.of(play.mode()).filter(mode -> !mode.isCourse()))
              : destination instanceof Demo demo
                  ? new Start(demo.game(), Optional.of(demo.mode()))
                  : new Start(destination.needsOpen().orElseThrow(() -> fault), Optional.empty());
      return start(context, start, Optional.of(String.valueOf(fault.getMessage())));
    }
  }

  @Override
  public CompletableFuture<Supplier<Screen>> prepare(
      Destination destination, ScreenContext context) {
    Supplier<Screen> usualWay = () -> create(destination, context);
    // On the usual way, a fault comes up again where it is dealt with.
    return destination instanceof Play play
        ? fields.prepareAlone(context, play.game(), play).exceptionally(fault -> usualWay)
        : CompletableFuture.completedFuture(usualWay);
  }

  private Screen screenFor(Destination destination, ScreenContext context) {
    if (destination instanceof Launcher launcher) {
      fields.leaveGame();
      Cartridge<?> focused = launcher.focused().orElse(games.all().get(0));
      return new LauncherController(context, player, posters, focused);
    } else if (destination instanceof Start start) {
      return start(context, start, Optional.empty());
    } else if (destination instanceof Play play) {
      return fields.alone(context, play.game(), play);
    } else if (destination instanceof Demo demo) {
      return fields.demo(context, demo);
    } else if (destination instanceof Destination.BestRound best) {
      return fields.bestRound(context, best.game(), best.round());
    } else if (destination instanceof Destination.Watch file) {
      String heading = Wording.title(file.game(), context.texts());
      return fields.watch(
          context,
          file.game(),
          file.replay(),
          heading,
          Optional.of(Destination.launcher(file.game())));
    } else if (destination instanceof Destination.Friends friends) {
      return new FriendsController(context, session, games, arcade.seeds(), friends.game());
    } else if (destination instanceof Destination.Pair pair) {
      return pair.playing()
          ? fields.pair(context, pair.pairing().game(), pair.pairing())
          : new TryKeysController(context, arcade.keyboard(), pair.pairing());
    } else if (destination instanceof Destination.Cup cup) {
      return cup.playing() ? fields.cupTurn(context, cup.cup()) : standings(context, cup.cup());
    } else if (destination instanceof Destination.Lobby lobby) {
      return new LobbyController(context, player, classroom, posters, lobby);
    } else if (destination instanceof Destination.Try attempt) {
      return fields.tournamentTry(context, attempt);
    } else if (destination instanceof Destination.TournamentBoard board) {
      return new TournamentBoardController(context, player, classroom, posters, clock, board);
    } else if (destination instanceof Destination.Levels shelf) {
      return new GalleryController(context, levels, shelf);
    } else if (destination instanceof Destination.Level level) {
      return new LevelController(context, levels, clock, level);
    } else if (destination instanceof Destination.NewLevel wanted) {
      return new NewLevelController(context, levels, classroom, wanted);
    } else if (destination instanceof Destination.Editor editor) {
      return new EditorController(
          context, levels, classroom, school.limits(), arcade.keyboard(), clock, editor);
    } else if (destination instanceof Destination.Trial trial) {
      return fields.trial(context, trial);
    } else if (destination instanceof Scores shown) {
      return new ScoresController(context, player, posters, clock, shown);
    } else if (destination instanceof Destination.Collection shown) {
      return new CollectionController(context, player, shown);
    } else if (destination instanceof SettingsPage page) {
      return new SettingsController(context, controls, games.all(), scores, page);
    }
    return new ChallengeController(context, player, clock, (ChallengeBoard) destination);
  }

  @Override
  public Optional<Screen> create(Panel panel, ScreenContext context) {
    if (panel instanceof Panel.WhoIsPlaying question) {
      return Optional.of(new WhoController(context, classroom, session, question.next()));
    } else if (panel instanceof Panel.WhoJoins question) {
      return Optional.of(new WhoController(context, classroom, session.friends(), question));
    } else if (panel instanceof Panel.Replays wanted) {
      return Optional.of(replays(context, wanted));
    } else if (panel instanceof Panel.TournamentOn level) {
      return Optional.of(tournamentForm(context, Optional.of(level)));
    }
    boolean needsPin = panel == Panel.Page.TEACHER || panel instanceof Panel.Unlock;
    if (needsPin && school.policy().hasUnreadablePin()) {
      return Optional.empty();
    } else if (panel instanceof Panel.Unlock unlock) {
      Optional<Screen> question = askForPin(context, unlock.action());
      if (question.isEmpty()) {
        unlock.action().run();
      }
      return question;
    }
    return Optional.of(page((Panel.Page) panel, context));
  }

  @Override
  public Optional<Screen> barrier(Supplier<ScreenContext> context) {
    return closingTime.barrier(context);
  }

  @Override
  public boolean renderAhead(double seconds) {
    return fields.renderAhead(seconds);
  }

  private Screen page(Panel.Page page, ScreenContext context) {
    return switch (page) {
      case LANGUAGE -> new LanguageController(context, arcade.preferences());
      case ABOUT -> new AboutController(context, school.policy().shownLinks(), school.browser());
      case OWN_CHALLENGE -> new ChallengeFormController(context, games, classroom, false);
      case CLASS_CHALLENGE -> new ChallengeFormController(context, games, classroom, true);
      case TOURNAMENT -> tournamentForm(context, Optional.empty());
      case LEVELS -> new ReviewController(context, levels, classroom);
      case TEACHER -> teacher(context);
      case ROOM -> new RoomController(context, arcade.room(), games, classroom, school, clock);
      case LESSON -> new LessonController(context, games, classroom, clock);
      case CLASS_LIST -> new ImportController(context, classroom, school, clock);
      case PUPILS -> new PupilsController(context, classroom, scores);
      case PROGRESS -> new ProgressController(context, levels, classroom, clock);
      case REPORT -> new ReportController(context, games, classroom, scores, school, clock);
      case ROUNDS -> new EntriesController(context, games, scores, clock);
      case EXPORT ->
          new ExportController(context, games, classroom, scores, school.policy(), clock);
      case ERASE -> EraseController.ofYearsAndClasses(context, classroom, scores, clock);
    };
  }

  private Screen tournamentForm(ScreenContext context, Optional<Panel.TournamentOn> first) {
    return new TournamentFormController(context, levels, classroom, arcade.seeds(), clock, first);
  }

  private Screen standings(ScreenContext context, PartyCup cup) {
    Cartridge<?> game = cup.heat().game();
    // Another cup goes on to the games that this one left out.
    Supplier<PartyCup> another =
        () -> {
          List<Cartridge<?>> open = games.open().isEmpty() ? List.of(game) : games.open();
          return PartyCup.begin(
              session.friends().all(),
              open,
              open.get((open.indexOf(game) + 1) % open.size()),
              arcade.seeds());
        };
    return new CupController(context, cup, controls, posters.of(game, games.lookOf(game)), another);
  }

  private Screen replays(ScreenContext context, Panel.Replays wanted) {
    Function<RecordedRound, Screen> watching =
        round ->
            fields.watch(
                context,
                wanted.game(),
                round.replay(),
                Wording.summary(Optional.of(round.entry()), wanted.mode(), context.texts()),
                Optional.empty());
    return new ReplaysController(context, player, arcade.replays(), clock, watching, wanted);
  }

  private Screen teacher(ScreenContext context) {
    Screen teacher =
        new TeacherController(
            context, levels, classroom, arcade.room(), school, clock, closingTime::startNewTurn);
    return askForPin(context, () -> context.navigation().open(teacher)).orElse(teacher);
  }

  private Optional<Screen> askForPin(ScreenContext context, Runnable guarded) {
    return school
        .pinLock()
        .map(lock -> new PinController(context, lock, school.background(), guarded));
  }

  private Screen start(ScreenContext context, Start start, Optional<String> fault) {
    return new StartController(context, player, start, fault);
  }
}
