import org.jspecify.annotations.NullMarked;

/** Recess Arcade: keyboard games for school computers. */
@NullMarked
module recess {
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.dataformat.toml;
  requires com.fasterxml.jackson.jr.ob;
  requires com.github.albfernandez.juniversalchardet;
  requires de.siegmar.fastcsv;
  requires info.picocli;
  requires java.desktop;
  requires java.logging;
  requires javafx.controls;
  requires javafx.fxml;
  requires javafx.media;
  requires jdk.charsets;
  requires obj;
  requires org.apache.commons.compress;
  requires org.apache.pdfbox;
  requires org.controlsfx.controls;
  requires org.dhatim.fastexcel.reader;
  requires org.kordamp.ikonli.feather;
  requires org.kordamp.ikonli.javafx;
  requires static org.jspecify;

  opens recess.cli to info.picocli;
  opens recess.games.coffee.view to javafx.fxml;
  opens recess.graphics.art to javafx.fxml;
  opens recess.ui.api to javafx.fxml;
  opens recess.ui.challenge to javafx.fxml;
  opens recess.ui.collection to javafx.fxml;
  opens recess.ui.controls to javafx.fxml;
  opens recess.ui.editor to javafx.fxml;
  opens recess.ui.gallery to javafx.fxml;
  opens recess.ui.kiosk to javafx.fxml;
  opens recess.ui.launcher to javafx.fxml;
  opens recess.ui.parts to javafx.fxml;
  opens recess.ui.play to javafx.fxml;
  opens recess.ui.play.friends to javafx.fxml;
  opens recess.ui.play.replay to javafx.fxml;
  opens recess.ui.play.result to javafx.fxml;
  opens recess.ui.report to javafx.fxml;
  opens recess.ui.room to javafx.fxml;
  opens recess.ui.roster to javafx.fxml;
  opens recess.ui.scanning to javafx.fxml;
  opens recess.ui.scores to javafx.fxml;
  opens recess.ui.settings to javafx.fxml;
  opens recess.ui.shell to javafx.fxml;
  opens recess.ui.teacher to javafx.fxml;
  opens recess.ui.tournament to javafx.fxml;
}
