package recess.engine;

/** The playing field in field units, x to the right and y down, whatever the screen's size. */
public final class Field {
  public static final double WIDTH = 1280;
  public static final double HEIGHT = 624;

  private Field() {}
}
