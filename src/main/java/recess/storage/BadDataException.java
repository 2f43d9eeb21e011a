package recess.storage;

import java.util.Optional;
import recess.text.Phrase;

/** Stored data that cannot be understood. The message is the cause, in English for a person. */
public final class BadDataException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Phrase phrase;
  private transient Optional<JsonPlace> place = Optional.empty();

  /** For a cause that only a technician reads. */
  public BadDataException(String cause) {
    super(cause);
    phrase = Phrase.verbatim(cause);
  }

  /** For a cause that may be shown on a screen. */
  public BadDataException(Phrase cause) {
    super(cause.english());
    phrase = cause;
  }

  public Phrase phrase() {
    return phrase;
  }

  /** Notes which value is at fault. */
  public BadDataException at(JsonPlace faulty) {
    place = Optional.of(faulty);
    return this;
  }

  public Optional<JsonPlace> place() {
    return place;
  }
}
