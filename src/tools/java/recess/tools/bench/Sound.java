package recess.tools.bench;

import java.util.Map;
import recess.tools.desktop.Samples;

/** Whether the arcade is measured muted, as the peer always is, or with sound. */
enum Sound {
  MUTED("muted"),
  ON("with sound");

  final String label;

  Sound(String label) {
    this.label = label;
  }

  static Map<Sound, Samples> samplesForEach() {
    return Map.of(MUTED, new Samples(), ON, new Samples());
  }
}
