package recess.games.coordinator.rules;

import recess.engine.Input;

/** Turns what the player does into a car's course. */
interface Steering {
  /** Hears one tick's input, and returns the units to go sideways for each unit forward. */
  double slopeAfter(Input input);
}
