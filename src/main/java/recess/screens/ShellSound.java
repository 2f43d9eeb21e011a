package recess.screens;

import recess.engine.Ids;

/** The effects of the screens around the games. */
enum ShellSound {
  MOVE,
  SELECT,
  BACK,
  COUNT,
  GO,
  PAUSE,
  WON,
  LOST,
  RECORD,
  SAVED;

  static final String MUSIC = "launcher";

  String file() {
    return "shell/" + Ids.of(name());
  }
}
