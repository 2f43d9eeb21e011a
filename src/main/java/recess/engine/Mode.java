package recess.engine;

/** A way to play a game, with a board of its own. The id is stored with scores. */
public record Mode(String id, Ranking ranking) {}
