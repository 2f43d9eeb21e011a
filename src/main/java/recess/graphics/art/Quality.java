package recess.graphics.art;

/** How much work goes into a frame, from the most to the least. No step changes a result. */
public enum Quality {
  FULL(1, 1),
  REDUCED(2 / 3.0, 0.5),
  LOW(0.5, 0.25),

  /** Here a view also leaves out scenery that is only for show, and saves wherever else it can. */
  LOWEST(0.5, 0.25);

  private final double resolution;
  private final double particles;

  Quality(double resolution, double particles) {
    this.resolution = resolution;
    this.particles = particles;
  }

  /** The share of the screen's pixels across, for a view that works out each pixel itself. */
  public double resolution() {
    return resolution;
  }

  /** The share of a burst's particles that fly. */
  public double particles() {
    return particles;
  }
}
