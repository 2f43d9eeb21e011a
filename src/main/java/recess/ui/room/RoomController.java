package recess.ui.room;

import static recess.input.ShellAction.BACK;
import static recess.input.ShellAction.DOWN;
import static recess.input.ShellAction.LEFT;
import static recess.input.ShellAction.RIGHT;
import static recess.input.ShellAction.SELECT;
import static recess.input.ShellAction.UP;

import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import recess.classroom.Classroom;
import recess.classroom.room.Room;
import recess.classroom.room.RoomOrder;
import recess.classroom.room.RoomOrder.Kind;
import recess.game.Cartridge;
import recess.input.Key;
import recess.input.ShellAction;
import recess.policy.School;
import recess.session.OfferedGames;
import recess.ui.api.Change;
import recess.ui.api.Hint;
import recess.ui.api.Need;
import recess.ui.api.Screen;
import recess.ui.api.ScreenContext;
import recess.ui.parts.FreezeButton;
import recess.ui.parts.QuestionController;
import recess.ui.parts.Wording;

/** The teacher's desk: orders for all stations, and what each of them is doing. */
public final class RoomController extends Screen {
  private final Room room;
  private final OfferedGames games;
  private final Classroom classroom;
  private final School school;
  private final Clock clock;
  private final StationsController stations;
  private RoomOrder freeze = RoomOrder.freeze("", RoomOrder.USUAL_FREEZE_MINUTES);
  private String lastOrder = "";

  @FXML private FreezeButton freezeButton;
  @FXML private Button muteButton;
  @FXML private Button endButton;
  @FXML private Label state;

  public RoomController(
      ScreenContext context,
      Room room,
      OfferedGames games,
      Classroom classroom,
      School school,
      Clock clock) {
    super(context, "room");
    this.room = room;
    this.games = games;
    this.classroom = classroom;
    this.school = school;
    this.clock = clock;
    stations =
        include(new StationsController(room, classroom, games, school.limits().timer(), texts));
  }

  @FXML
  void initialize() {
    freezeButton.connect(
        room, () -> RoomOrder.freeze(freeze.text(), (int) freeze.length().toMinutes()), texts);
    showState();
  }

  @Override
  public List<Hint> hints() {
    return List.of(
        Hint.ofKeys(freezeButton.getText(), FreezeButton.KEY),
        hint("choose", LEFT, RIGHT, UP, DOWN),
        hint("select", SELECT),
        hint("back", BACK));
  }

  /** While it runs a lesson, the page is watched and not touched. */
  @Override
  public Set<Need> needs() {
    boolean isWatched = room.inForce(Kind.FREEZE).or(() -> room.inForce(Kind.SESSION)).isPresent();
    return isWatched
        ? Set.of(Need.FOCUS_KEPT, Need.ROOM_NEWS, Need.NO_IDLING)
        : Set.of(Need.FOCUS_KEPT, Need.ROOM_NEWS);
  }

  @Override
  public boolean onKey(Key key) {
    if (key.equals(FreezeButton.KEY)) {
      freezeButton.fire();
    }
    return key.equals(FreezeButton.KEY);
  }

  @Override
  public boolean onAction(ShellAction action) {
    return (action == UP || action == DOWN) && stations.moveRow(action == UP ? -1 : 1);
  }

  @Override
  public void onShown() {
    stations.refresh();
  }

  @Override
  public void onChange(Change change) {
    if (change == Change.ROOM) {
      stations.refresh();
      showState();
      navigation.refresh();
    }
  }

  @FXML
  void freezeWithMessage() {
    navigation.open(
        new FreezeFormController(
            context,
            freeze,
            order -> {
              freeze = order;
              room.give(order);
            }));
  }

  @FXML
  void muteOrUnmute() {
    room.inForce(Kind.MUTE)
        .ifPresentOrElse(running -> room.withdraw(Kind.MUTE), () -> room.give(RoomOrder.mute()));
  }

  /** It ends every round, so it is asked about first. */
  @FXML
  void signOut() {
    navigation.open(
        new QuestionController(
            context,
            "sign-out",
            texts.get("question.rounds"),
            Map.of(
                texts.get("room.sign-out"),
                () -> give(RoomOrder.signOut(), texts.get("room.signed-out")))));
  }

  @FXML
  void sendToGame() {
    Map<String, Runnable> answers = new LinkedHashMap<>();
    for (Cartridge<?> game : games.open()) {
      String title = Wording.title(game, texts);
      answers.put(title, () -> give(RoomOrder.sendTo(game.id()), texts.get("room.sent", title)));
    }
    navigation.open(new QuestionController(context, "send", texts.get("question.rounds"), answers));
  }

  @FXML
  void planSession() {
    navigation.open(
        new SessionFormController(context, room, games, classroom, school.policy(), clock));
  }

  @FXML
  void endOrOpen() {
    if (isPlayEnded()) {
      room.withdraw(Kind.SESSION);
    } else {
      room.give(RoomOrder.endOfPlay());
    }
  }

  private void give(RoomOrder order, String words) {
    lastOrder = words;
    room.give(order);
  }

  private boolean isPlayEnded() {
    return room.inForce(Kind.SESSION).filter(session -> room.secondsLeft(session) == 0).isPresent();
  }

  private void showState() {
    freezeButton.show(room, texts);
    muteButton.setText(
        texts.get(room.inForce(Kind.MUTE).isPresent() ? "room.unmute" : "room.mute"));
    endButton.setText(texts.get(isPlayEnded() ? "room.reopen" : "room.end"));
    List<String> lines = new ArrayList<>();
    room.inForce(Kind.FREEZE)
        .ifPresent(
            frozen ->
                lines.add(
                    texts.get("room.frozen", texts.clock((double) room.secondsLeft(frozen)))));
    room.inForce(Kind.SESSION)
        .flatMap(session -> session.order().session())
        .ifPresent(
            plan ->
                lines.add(
                    isPlayEnded()
                        ? texts.get("room.ended")
                        : SessionFormController.inWords(plan, games, texts)));
    room.inForce(Kind.MUTE).ifPresent(muted -> lines.add(texts.get("room.muted")));
    room.inForce(Kind.SEND)
        .or(() -> room.inForce(Kind.SIGN_OUT))
        .filter(done -> !lastOrder.isEmpty())
        .ifPresent(done -> lines.add(lastOrder));
    if (room.hasUnsent()) {
      lines.add(texts.get("teacher.unsent"));
    }
    state.setText(lines.isEmpty() ? texts.get("room.free") : String.join("  ·  ", lines));
  }
}
