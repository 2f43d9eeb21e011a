package recess.files;

/** Stored data that cannot be understood. The message is the cause, in words for a person. */
public final class BadDataException extends Exception {
  private static final long serialVersionUID = 1;

  public BadDataException(String cause) {
    super(cause);
  }
}
