package recess.games.coordinator.rules;

/**
 * One stay off the road.
 *
 * @param firstTick the first tick that ended with the car off the road
 * @param ticks how many did so in a row
 */
public record Slip(int firstTick, int ticks) {}
