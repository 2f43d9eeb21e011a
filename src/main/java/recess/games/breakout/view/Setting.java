package recess.games.breakout.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import recess.engine.Ids;
import recess.text.Texts;

/** Where each level takes place. */
enum Setting {
  CASTLE,
  TOMB,
  GLACIER,
  VOLCANO;

  static Setting of(int level) {
    return List.of(values()).get(level - 1);
  }

  String nameIn(Texts texts) {
    return texts.get("setting." + Ids.of(name()));
  }

  /** Paints the room that the player is shut in, at the court's size. */
  void paintRoom(GraphicsContext g) {
    switch (this) {
      case CASTLE -> CastleRoom.paint(g);
      case TOMB -> TombRoom.paint(g);
      case GLACIER -> GlacierRoom.paint(g);
      case VOLCANO -> VolcanoRoom.paint(g);
    }
  }
}
