package recess.screens;

import java.time.Clock;
import java.util.List;
import java.util.function.LongSupplier;
import recess.audio.Speaker;
import recess.engine.Mode;
import recess.play.Cartridge;
import recess.play.Control;
import recess.school.Policy;
import recess.scores.ScoreBook;
import recess.text.Texts;

/**
 * What the screens work with.
 *
 * @param seeds gives the seed of each new round
 */
public record Arcade(
    List<Cartridge<?>> games,
    Texts texts,
    ScoreBook scores,
    Preferences preferences,
    Speaker speaker,
    School school,
    Clock clock,
    LongSupplier seeds) {

  Policy policy() {
    return school.report().policy();
  }

  boolean mayToggleFullScreen() {
    return !policy().kiosk() && !policy().windowed();
  }

  /** A game's keys, less its cheats where the policy forbids them. */
  List<Control> controls(Cartridge<?> game, Mode mode) {
    return game.controls(mode).stream()
        .filter(control -> policy().cheats() || !control.isCheat())
        .toList();
  }

  /** The mode last chosen for a game. */
  Mode modeOf(Cartridge<?> game) {
    return preferences
        .choice(game.id() + ".mode")
        .flatMap(game.rules()::mode)
        .orElse(game.rules().modes().get(0));
  }

  void chooseMode(Cartridge<?> game, Mode mode) {
    preferences.choose(game.id() + ".mode", mode.id());
  }

  /** The look last chosen for a game. */
  String lookOf(Cartridge<?> game) {
    return preferences
        .choice(game.id() + ".look")
        .filter(game.looks()::contains)
        .orElse(game.looks().get(0));
  }

  void chooseLook(Cartridge<?> game, String look) {
    preferences.choose(game.id() + ".look", look);
  }

  void sound(ShellSound sound) {
    speaker.effect(sound.file(), 0);
  }
}
