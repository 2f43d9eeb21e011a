package recess.games.ninelives.rules;

import recess.engine.Input;

/**
 * What the player asks of the cat in one tick.
 *
 * @param direction of any length, and zero to stand
 * @param acts whether to do what the prompt says
 */
record Wish(Spot direction, boolean acts) {
  static Wish fromKeys(Input input) {
    return new Wish(
        new Spot(input.axis(Move.LEFT, Move.RIGHT), input.axis(Move.UP, Move.DOWN)),
        input.wasPressed(Move.PICK_UP));
  }
}
