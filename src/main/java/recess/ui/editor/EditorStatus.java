package recess.ui.editor;

import java.util.Optional;
import recess.courses.Flaw;
import recess.courses.LevelState;
import recess.engine.Ids;
import recess.engine.replay.Replay;
import recess.game.editor.Workbench;
import recess.session.ClassLevels;
import recess.text.Phrase;
import recess.text.Texts;

/** The line under a level: the one thing that its maker most needs to know just now. */
record EditorStatus(Kind kind, String words) {
  enum Kind {
    TIP("fth-info"),
    TROUBLE("fth-alert-triangle"),
    GOOD("fth-check-circle");

    final String icon;

    Kind(String icon) {
      this.icon = icon;
    }
  }

  static EditorStatus of(Workbench<?> bench, Optional<Flaw> flaw, ClassLevels levels, Texts texts) {
    Optional<Phrase> unsaved = levels.stores().drafts().writeTrouble();
    Optional<LevelState> shared = levels.stateOf(bench.course());
    if (unsaved.isPresent()) {
      return trouble(texts.get("over.not-saved", unsaved.get().in(texts)));
    } else if (flaw.isPresent()) {
      return trouble(flaw.get().cause().in(texts));
    } else if (bench.fills()) {
      return new EditorStatus(Kind.TIP, texts.get("editor.filling"));
    } else if (shared.isPresent()) {
      return new EditorStatus(Kind.TIP, texts.get("share.is-" + Ids.of(shared.get().name())));
    } else if (bench.draft().isBeaten()) {
      return new EditorStatus(Kind.GOOD, texts.get("editor.beaten"));
    }
    return new EditorStatus(Kind.TIP, texts.get(bench.canUndo() ? "editor.saved" : "editor.tip"));
  }

  /** Empty after a trial that beat the level, since that is said for as long as it holds. */
  static Optional<EditorStatus> after(Replay trial, Workbench<?> bench, Texts texts) {
    if (bench.draft().isBeaten()) {
      return Optional.empty();
    }
    return Optional.of(
        trouble(
            trial.cheated()
                ? texts.get("editor.cheated")
                : trial.result().isWon()
                    ? texts.get("editor.untouched")
                    : texts.get("editor.lost", texts.get("mode.course.text"))));
  }

  static EditorStatus trouble(String words) {
    return new EditorStatus(Kind.TROUBLE, words);
  }
}
