package recess.ui.gallery;

import java.util.Optional;
import java.util.function.Consumer;
import recess.courses.Gallery;
import recess.courses.LevelState;
import recess.courses.SharedLevel;
import recess.engine.Ids;
import recess.session.ClassLevels;
import recess.session.GalleryItem;
import recess.text.Texts;
import recess.ui.parts.Wording;

/** How a level of the gallery is put into words and onto a card, alike on every screen. */
record LevelWording(ClassLevels levels, Texts texts) {
  /** It is blank until the level has been read. */
  Card cardOf(GalleryItem item, Consumer<SharedLevel> onChoice) {
    Optional<SharedLevel> read = levels.gallery().open(item.listing());
    return new Card(
        item.game(),
        read.map(shared -> item.game().editor().orElseThrow().pictureOf(shared.level().course())),
        read.map(shared -> shared.level().title()).orElse("…"),
        read.map(shared -> texts.get("score.by", maker(shared), plays(item.plays()))).orElse(""),
        item.state() == LevelState.SHOWN ? "" : state(item.state()),
        () -> read.ifPresent(onChoice));
  }

  String maker(SharedLevel level) {
    return levels
        .makerOf(level)
        .map(round -> Wording.player(round, texts))
        .orElse(texts.get("player.guest"));
  }

  /** Such as "By Ada L., after a level by Bo K.". */
  String credits(SharedLevel level) {
    return levels
        .firstMakerOf(level)
        .map(first -> texts.get("levels.by-after", maker(level), Wording.player(first, texts)))
        .orElse(texts.get("levels.by", maker(level)));
  }

  String plays(long count) {
    return texts.get("levels.plays", count);
  }

  String state(LevelState state) {
    return texts.get("levels." + Ids.of(state.name()));
  }

  /** For a shelf with nothing on it. It may just not be known yet. */
  String nothing(String key) {
    Gallery gallery = levels.gallery();
    return texts.get(
        gallery.trouble().isPresent()
            ? "levels.away"
            : gallery.hasBeenListed() ? key : "levels.loading");
  }
}
