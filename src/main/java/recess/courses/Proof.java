package recess.courses;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import recess.engine.Rulebook;
import recess.engine.course.Course;
import recess.engine.replay.Replay;
import recess.replays.ReplayFile;
import recess.storage.BadDataException;

/**
 * The round in which its maker beat a level.
 *
 * @param level the id of that level, since the draft may have changed since
 * @param replay a replay's file, in Base64
 */
public record Proof(String level, int score, String replay) {
  /** Empty unless the round was won by playing. Assists are allowed, and cheats are not. */
  public static Optional<Proof> of(Rulebook<?> rules, Replay trial) {
    boolean played = trial.inputs().stream().anyMatch(input -> !input.held().isEmpty());
    return trial
        .spec()
        .mode()
        .course()
        .filter(course -> played && trial.result().isWon() && !trial.cheated())
        .map(
            course ->
                new Proof(
                    course.id(),
                    trial.result().score(),
                    Base64.getEncoder()
                        .encodeToString(new ReplayFile(rules, trial, Optional.empty()).toBytes())));
  }

  /** The round, if it really beats a level. A draft's file may have been edited. */
  public Optional<Replay> replayOn(Course course, Rulebook<?> rules) {
    try {
      return Optional.of(
              ReplayFile.parse(Base64.getDecoder().decode(replay), List.of(rules)).replay())
          .filter(
              trial ->
                  trial.spec().mode().equals(rules.modeOf(course))
                      && trial.spec().seed() == Course.SEED)
          .filter(
              trial -> of(rules, trial).isPresent() && trial.isBorneOutBy(trial.playOut(rules)));
    } catch (BadDataException | IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }
}
