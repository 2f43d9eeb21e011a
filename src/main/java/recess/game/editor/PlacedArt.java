package recess.game.editor;

import recess.graphics.art.Art;

/** A picture in an editor, with its top left corner from that of the first row in sight. */
public record PlacedArt(Art art, double x, double y) {}
