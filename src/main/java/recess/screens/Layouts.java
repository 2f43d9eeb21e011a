package recess.screens;

import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import recess.files.Resources;
import recess.text.Texts;

/** Loads the files of fxml/. */
final class Layouts {
  private Layouts() {}

  /** Loads a layout with a controller that was made by constructor. */
  static Parent load(String name, Object controller, Texts texts) {
    FXMLLoader loader = new FXMLLoader(Resources.url("fxml/" + name + ".fxml"), texts.bundle());
    loader.setControllerFactory(type -> type.isInstance(controller) ? controller : included(type));
    try {
      return loader.load();
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  /** The controller of a layout that another includes. */
  private static Object included(Class<?> type) {
    try {
      return type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException broken) {
      throw new IllegalStateException("Cannot make " + type, broken);
    }
  }
}
