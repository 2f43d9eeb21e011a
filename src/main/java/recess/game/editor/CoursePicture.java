package recess.game.editor;

import recess.graphics.art.Art;

/** All of a level at a glance, since a teacher approves it by this. */
public interface CoursePicture extends Art {
  @Override
  default double width() {
    return 480;
  }

  @Override
  default double height() {
    return 300;
  }
}
