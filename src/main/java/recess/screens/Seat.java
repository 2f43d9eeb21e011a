package recess.screens;

import java.util.Optional;
import recess.access.Access;
import recess.access.Option;
import recess.classroom.Challenge;
import recess.classroom.Classroom;
import recess.classroom.Pupil;
import recess.engine.Assists;
import recess.engine.Mode;
import recess.engine.Round;
import recess.play.ArcadeKey;
import recess.play.Cartridge;
import recess.play.Key;
import recess.play.KeyMap;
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

  /** A pupil who picked their name with one switch keeps it, whatever their settings say. */
  void take(Optional<Pupil> player, boolean bySwitch) {
    Access here = arcade.access();
    leave();
    if (bySwitch) {
      keepSwitchOf(here);
    }
    takenByGuest = player.isEmpty();
    pupilId = player.map(Pupil::id);
    player.ifPresent(pupil -> bringSettings(pupil, bySwitch));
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
  Optional<Board> ownBoard(Cartridge<?> game, Mode mode, Assists assists) {
    return pupil()
        .map(
            pupil ->
                arcade
                    .scores()
                    .ledger()
                    .board(
                        game.rules(),
                        mode,
                        assists,
                        entry -> entry.tags().pupil().equals(pupil.id())));
  }

  private void keepSwitchOf(Access before) {
    Key key = new KeyMap(before.keys()).keyOf(ArcadeKey.SWITCH);
    KeyMap keys = arcade.keys().with(ArcadeKey.SWITCH.slot(), key);
    arcade.preferences().change(own -> own.with(Option.ONE_SWITCH, true).withKeys(keys.moved()));
  }

  private String guestName() {
    String name = arcade.preferences().lastName();
    return name.isEmpty() || arcade.classroom().allowsName(name) ? name : "";
  }

  private void bringSettings(Pupil pupil, boolean bySwitch) {
    Classroom classroom = arcade.classroom();
    arcade.preferences().lend(settings -> classroom.keepSettings(pupil, settings.withoutName()));
    classroom.fetchSettings(
        pupil,
        settings -> {
          if (pupilId.equals(Optional.of(pupil.id()))) {
            Access here = arcade.access();
            arcade.preferences().adopt(settings);
            arcade
                .preferences()
                .change(own -> own.language().isEmpty() ? own.withLanguage(here.language()) : own);
            if (bySwitch) {
              keepSwitchOf(here);
            }
          }
        });
  }
}
