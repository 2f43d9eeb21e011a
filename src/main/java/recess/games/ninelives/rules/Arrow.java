package recess.games.ninelives.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import recess.engine.Tick;

/** One clockwise turn of the arrow round a standing cat. It rests on each lead that it meets. */
public final class Arrow {
  private static final double FULL_TURN = 2 * Math.PI;
  private static final double STEP = FULL_TURN * Tick.SECONDS / Tuning.ARROW_TURN_SECONDS;

  private final Spot centre;
  private final double start;
  private final List<Lead> leads;
  private int leadsMet;
  private int restTicks;
  private double swept;

  Arrow(Spot centre, double start, List<Lead> leads) {
    this.centre = centre;
    this.start = start;
    this.leads = leads.stream().sorted(Comparator.comparingDouble(this::turnTo)).toList();
  }

  /** In radians, as for {@link Spot#along}. */
  public double heading() {
    return start - swept;
  }

  /** What it rests on just now. */
  public Optional<Lead> lead() {
    return restTicks > 0 ? Optional.of(leads.get(leadsMet - 1)) : Optional.empty();
  }

  /** All that it rests on in this turn. */
  public List<Lead> leads() {
    return leads;
  }

  boolean hasGoneRound() {
    return swept >= FULL_TURN && restTicks == 0;
  }

  void tick() {
    if (restTicks > 0 && --restTicks > 0) {
      return;
    }
    swept += STEP;
    if (leadsMet < leads.size() && swept >= turnTo(leads.get(leadsMet))) {
      swept = turnTo(leads.get(leadsMet++));
      restTicks = Tick.fromSeconds(Tuning.ARROW_REST_SECONDS);
    }
  }

  private double turnTo(Lead lead) {
    double turn = (start - lead.spot().minus(centre).heading()) % FULL_TURN;
    return turn < 0 ? turn + FULL_TURN : turn;
  }
}
