package recess.ui.sight;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import recess.ui.Clipping;
import recess.ui.OpenArcade;
import recess.ui.controls.FocusOrder;

/** Runs the checks of sight on the screen that an arcade shows. Use it on the JavaFX thread. */
public final class Inspector {
  private static final double USUAL_CONTRAST = 4.5;
  private static final double HIGH_CONTRAST = 7;

  private final OpenArcade open;
  private final Scene scene;
  private final Node footer;

  public Inspector(OpenArcade open) {
    this.open = open;
    scene = open.stage.getScene();
    footer = scene.lookup(".footer");
    layOut();
  }

  /** A variant has only other words, so it can only be clipped in another way. */
  static List<String> faultsAt(ScreenTour.Stop stop) {
    Inspector inspector = new Inspector(stop.open());
    Set<String> faults = new LinkedHashSet<>(inspector.clipping());
    if (!stop.isVariant()) {
      faults.addAll(inspector.faultsUnderFocus());
    }
    return faults.stream().map(fault -> stop.name() + ": " + fault).toList();
  }

  public List<String> clipping() {
    double footerTop = Clipping.boxOf(footer).getMinY();
    Bounds room = new BoundingBox(0, 0, scene.getWidth(), footerTop);
    List<String> faults = new ArrayList<>(Clipping.faults(open.topRoot(), room));
    faults.addAll(
        Clipping.faults(footer, new BoundingBox(0, 0, scene.getWidth(), scene.getHeight())));
    return faults;
  }

  /** Checks the screen as it opened, and then with the focus on each control in turn. */
  private List<String> faultsUnderFocus() {
    double least = open.access().sight().highContrast() ? HIGH_CONTRAST : USUAL_CONTRAST;
    List<String> faults = new ArrayList<>(Contrast.faults(open.topRoot(), least));
    faults.addAll(Contrast.faults(footer, least));
    List<Node> stops = FocusOrder.stopsIn(open.topRoot()).toList();
    faults.addAll(Semantics.faults(open.topRoot(), stops));
    faults.addAll(Semantics.orderFaults(stops));
    Node first = scene.getFocusOwner();
    for (Node stop : stops) {
      stop.requestFocus();
      layOut();
      faults.addAll(Contrast.faults(stop, least));
      Bounds box = Clipping.boxOf(stop);
      if (Clipping.inView(stop, box).getHeight() < box.getHeight() - 1) {
        faults.add("focused out of view: " + Clipping.nameOf(stop));
      }
    }
    first.requestFocus();
    return faults;
  }

  /** A pass can ask for another, as when a scroll bar appears. */
  private void layOut() {
    Parent root = scene.getRoot();
    for (int pass = 0; pass == 0 || (pass < 4 && root.isNeedsLayout()); pass++) {
      root.applyCss();
      root.layout();
    }
  }
}
