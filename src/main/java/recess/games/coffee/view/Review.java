package recess.games.coffee.view;

/** What a drink has to say. Each part is a small sprite, so that all can be rendered ahead. */
record Review(DrinkArt author, int stars, Chalk line, Chalk name) {}
