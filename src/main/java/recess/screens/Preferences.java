package recess.screens;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import recess.scores.PlayerName;
import recess.settings.Settings;

/** The settings while the program runs. Controls bind to them, and every change is stored. */
public final class Preferences {
  final DoubleProperty musicVolume;
  final DoubleProperty effectsVolume;
  final BooleanProperty muted;
  final BooleanProperty fullScreen;

  /** Set while the arcade plays by itself. It is no setting, and is never stored. */
  final BooleanProperty silenced = new SimpleBooleanProperty();

  private final Settings atStart;
  private final Consumer<Settings> store;
  private final Map<String, String> choices;
  private String lastName;

  // A flag on the command line lasts for one run, so these can differ from the properties.
  private boolean rememberMuted;
  private boolean rememberFullScreen;

  public Preferences(
      Settings stored, boolean muteThisRun, boolean fullScreenThisRun, Consumer<Settings> store) {
    this.store = store;
    atStart = stored;
    choices = new HashMap<>(stored.choices());
    lastName = PlayerName.clean(stored.lastName());
    rememberMuted = stored.muted();
    rememberFullScreen = stored.fullScreen();
    musicVolume = new SimpleDoubleProperty(stored.musicVolume());
    effectsVolume = new SimpleDoubleProperty(stored.effectsVolume());
    muted = new SimpleBooleanProperty(stored.muted() || muteThisRun);
    fullScreen = new SimpleBooleanProperty(stored.fullScreen() || fullScreenThisRun);

    musicVolume.addListener((property, before, now) -> save());
    effectsVolume.addListener((property, before, now) -> save());
    muted.addListener(
        (property, before, now) -> {
          rememberMuted = now;
          save();
        });
    fullScreen.addListener(
        (property, before, now) -> {
          rememberFullScreen = now;
          save();
        });
  }

  /** For a kiosk, where each guest begins with the stored volumes and nothing is remembered. */
  public static Preferences forGuests(Settings stored, boolean muted) {
    Settings usual =
        new Settings(
            stored.musicVolume(),
            stored.effectsVolume(),
            stored.muted() || muted,
            false,
            "",
            Map.of());
    return new Preferences(usual, false, false, changed -> {});
  }

  void forgetGuest() {
    lastName = atStart.lastName();
    choices.clear();
    choices.putAll(atStart.choices());
    musicVolume.set(atStart.musicVolume());
    effectsVolume.set(atStart.effectsVolume());
    muted.set(atStart.muted());
  }

  String lastName() {
    return lastName;
  }

  void rememberName(String name) {
    lastName = name;
    save();
  }

  Optional<String> choice(String question) {
    return Optional.ofNullable(choices.get(question));
  }

  void choose(String question, String answer) {
    if (!answer.equals(choices.put(question, answer))) {
      save();
    }
  }

  private void save() {
    store.accept(
        new Settings(
            (int) Math.round(musicVolume.get()),
            (int) Math.round(effectsVolume.get()),
            rememberMuted,
            rememberFullScreen,
            lastName,
            choices));
  }
}
