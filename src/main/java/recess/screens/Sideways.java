package recess.screens;

/** A control whose value Left and Right change. */
interface Sideways {
  void step(int step);
}
