package recess.screens;

import java.util.List;
import javafx.scene.chart.Axis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.util.converter.NumberStringConverter;
import recess.text.Texts;

/** Writes a chart's numbers in the language on screen. Left alone, JavaFX uses the system's. */
final class AxisNumbers {
  private AxisNumbers() {}

  static void follow(Texts texts, XYChart<Number, Number> chart) {
    for (Axis<Number> axis : List.of(chart.getXAxis(), chart.getYAxis())) {
      ((NumberAxis) axis)
          .setTickLabelFormatter(new NumberStringConverter(texts.locale(), "#,##0.##"));
    }
  }
}
