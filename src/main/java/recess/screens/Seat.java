package recess.screens;

import java.util.Optional;
import recess.classroom.Challenge;
import recess.classroom.Classroom;
import recess.classroom.Pupil;
import recess.engine.Mode;
import recess.engine.Round;
import recess.play.Cartridge;
import recess.scores.Board;
import recess.scores.Entry;
import recess.scores.Tags;

/** Who is at this station: a pupil of the class list, whose settings follow them, or a guest. */
final class Seat {
  private final Arcade arcade;
  private Optional<String> pupilId = Optional.empty();
  private boolean takenByGuest;

  Seat(Arcade arcade) {
    this.arcade = arcade;
  }

  /** Empty also once the pupil has been erased. */
  Optional<Pupil> pupil() {
    return pupilId.flatMap(arcade.classroom().roster()::pupil);
  }

  /** Whether the arcade has to ask who is playing. Without a class list it never does. */
  boolean mustAsk() {
    return !arcade.classroom().roster().isEmpty() && !takenByGuest && pupil().isEmpty();
  }

  void take(Optional<Pupil> player) {
    leave();
    takenByGuest = player.isEmpty();
    pupilId = player.map(Pupil::id);
    player.ifPresent(this::bringSettings);
  }

  void leave() {
    arcade.preferences().takeBack();
    pupilId = Optional.empty();
    takenByGuest = false;
  }

  /** The entry for a round that has just ended here. */
  Entry entryFor(Round<?> round, Optional<Challenge> challenge) {
    // An erased pupil's last round keeps their id, so that it is erased too.
    String name = pupilId.isPresent() ? pupil().map(Pupil::boardName).orElse("") : guestName();
    return Entry.of(round, name, arcade.clock().instant())
        .tagged(new Tags(pupilId.orElse(""), challenge.map(Challenge::word).orElse(""), false));
  }

  /** The seated pupil's rounds in a mode, best first. */
  Optional<Board> ownBoard(Cartridge<?> game, Mode mode) {
    return pupil()
        .map(
            pupil ->
                arcade
                    .scores()
                    .ledger()
                    .board(game.rules(), mode, entry -> entry.tags().pupil().equals(pupil.id())));
  }

  private String guestName() {
    String name = arcade.preferences().lastName();
    return name.isEmpty() || arcade.classroom().allowsName(name) ? name : "";
  }

  private void bringSettings(Pupil pupil) {
    Classroom classroom = arcade.classroom();
    arcade.preferences().lend(settings -> classroom.keepSettings(pupil, settings.withoutName()));
    classroom.fetchSettings(
        pupil,
        settings -> {
          if (pupilId.equals(Optional.of(pupil.id()))) {
            arcade.preferences().adopt(settings);
          }
        });
  }
}
