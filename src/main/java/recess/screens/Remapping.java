package recess.screens;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import recess.access.Option;
import recess.engine.Ids;
import recess.play.ArcadeKey;
import recess.play.Cartridge;
import recess.play.Key;
import recess.play.KeyMap;
import recess.play.Preset;
import recess.play.Slot;
import recess.text.Texts;

/**
 * Every action whose key can be moved in this arcade, in the groups of the settings, with names.
 */
final class Remapping {
  /** The keys of the menus, those of every round, or one game's. */
  record Group(String title, List<Slot> slots) {}

  private final Arcade arcade;
  private final Texts texts;
  private final List<Group> groups = new ArrayList<>();
  private final Map<Slot, String> names = new HashMap<>();

  Remapping(Arcade arcade) {
    this.arcade = arcade;
    texts = arcade.texts();
    arcade.games().forEach(this::addGame);
    addArcade("keys.play", EnumSet.of(ArcadeKey.Use.PLAY, ArcadeKey.Use.ONE_SWITCH));
    addArcade("keys.menus", EnumSet.of(ArcadeKey.Use.MENUS, ArcadeKey.Use.EVERYWHERE));
  }

  List<Group> groups() {
    return groups;
  }

  String nameOf(Slot slot) {
    return Objects.requireNonNull(names.get(slot));
  }

  List<Slot> conflictsOf(Slot slot) {
    return arcade.keys().conflicts(slot, all());
  }

  boolean hasConflict(Group group) {
    return group.slots().stream().anyMatch(slot -> !conflictsOf(slot).isEmpty());
  }

  /** The preset that the keys are now, if any. */
  Optional<Preset> preset() {
    return Stream.of(Preset.values())
        .filter(
            preset ->
                all().stream()
                    .allMatch(
                        slot -> arcade.keys().keyOf(slot).equals(slot.binding().keyIn(preset))))
        .findFirst();
  }

  void move(Slot slot, Key key) {
    store(arcade.keys().with(slot, key));
  }

  /** The switch stays where it is: a player who has only that key must not lose it. */
  void apply(Preset preset) {
    KeyMap keys = arcade.keys().with(preset, all());
    boolean needed = arcade.access().isOn(Option.ONE_SWITCH);
    store(
        needed ? keys.with(ArcadeKey.SWITCH.slot(), arcade.keys().keyOf(ArcadeKey.SWITCH)) : keys);
  }

  private void store(KeyMap keys) {
    arcade.preferences().change(access -> access.withKeys(keys.moved()));
  }

  private List<Slot> all() {
    return groups.stream().flatMap(group -> group.slots().stream()).toList();
  }

  private void addArcade(String title, Set<ArcadeKey.Use> uses) {
    List<ArcadeKey> actions =
        Stream.of(ArcadeKey.values()).filter(action -> uses.contains(action.use())).toList();
    actions.forEach(action -> names.put(action.slot(), texts.get("keys." + Ids.of(action.name()))));
    groups.add(new Group(texts.get(title), actions.stream().map(ArcadeKey::slot).toList()));
  }

  private void addGame(Cartridge<?> game) {
    Texts words = game.texts(texts);
    List<Slot> slots =
        Slot.allOf(game).stream()
            .filter(slot -> arcade.policy().cheats() || !slot.action().isCheat())
            .toList();
    for (Slot slot : slots) {
      String name = words.get("action." + Ids.of(slot.action().name()));
      names.put(slot, slot.action().isCheat() ? texts.get("keys.cheat", name) : name);
    }
    groups.add(new Group(words.get("title"), slots));
  }
}
