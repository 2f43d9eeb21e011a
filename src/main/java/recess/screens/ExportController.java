package recess.screens;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import recess.classroom.RoundFilter;
import recess.dialogs.FileDialogs;
import recess.files.BadDataException;
import recess.play.Cartridge;
import recess.scores.Entry;

/** Writes the rounds of a game, a class and some days to a file for a spreadsheet. */
final class ExportController extends Page {
  @FXML private Stepper<Optional<Cartridge<?>>> games;
  @FXML private Stepper<Optional<String>> groups;
  @FXML private TextField from;
  @FXML private TextField to;
  @FXML private Label status;
  @FXML private Button saveAsButton;

  ExportController(Arcade arcade, Navigator navigator) {
    super(arcade, navigator, "export");
  }

  @FXML
  void initialize() {
    games.offer(
        anyOrOneOf(arcade.games()),
        Optional.empty(),
        game -> game.map(this::titleOf).orElse(texts.get("button.games")),
        game -> count());
    groups.offer(
        anyOrOneOf(arcade.classroom().roster().groups()),
        Optional.empty(),
        group -> group.orElse(texts.get("export.everyone")),
        group -> count());
    for (TextField day : List.of(from, to)) {
      day.setPromptText(texts.get("export.any-day", LocalDate.now(arcade.clock()).toString()));
      day.textProperty().addListener((text, before, now) -> count());
    }
    Styles.show(saveAsButton, !arcade.policy().kiosk());
    count();
  }

  @Override
  public Node firstFocus() {
    return games;
  }

  @FXML
  void export() {
    filter().ifPresent(filter -> write(filter, Optional.empty()));
  }

  @FXML
  void saveAs() {
    filter()
        .ifPresent(
            filter ->
                FileDialogs.save(
                        status.getScene().getWindow(), texts.get("place.export"), "scores.csv")
                    .ifPresent(file -> write(filter, Optional.of(file))));
  }

  private void count() {
    filter()
        .ifPresent(
            filter ->
                status.setText(
                    texts.get(
                        "export.count", arcade.scores().ledger().all().filter(filter).count())));
  }

  private void write(Predicate<Entry> filter, Optional<Path> chosen) {
    if (arcade.scores().loading().isPresent()) {
      status.setText(texts.get("export.loading"));
      return;
    }
    List<Entry> rounds = arcade.scores().ledger().select(filter);
    Locale locale = Locale.getDefault(Locale.Category.FORMAT);
    status.setText(texts.get("over.saving"));
    arcade
        .classroom()
        .ask(
            folder -> folder.export(rounds, chosen, locale, arcade.clock()),
            file -> status.setText(texts.get("export.done", rounds.size(), file)),
            cause -> status.setText(texts.get("over.not-saved", cause)));
  }

  /** Empty, with the cause on screen, if a date is wrong. */
  private Optional<Predicate<Entry>> filter() {
    try {
      return Optional.of(
          RoundFilter.typed(
                  games.value().map(Cartridge::id), groups.value(), from.getText(), to.getText())
              .test(arcade.classroom().roster(), arcade.clock().getZone()));
    } catch (BadDataException wrong) {
      status.setText(String.valueOf(wrong.getMessage()));
      return Optional.empty();
    }
  }

  private static <T> List<Optional<T>> anyOrOneOf(List<T> choices) {
    return Stream.concat(Stream.of(Optional.<T>empty()), choices.stream().map(Optional::of))
        .toList();
  }
}
