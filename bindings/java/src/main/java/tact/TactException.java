package tact;

import java.util.Locale;

/** A call failed. The message names the question or column, and the cause. */
public final class TactException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The kind of failure. */
  public enum Status {
    /** An option is out of range, or columns differ in length. */
    INVALID_ARGUMENT,
    /** The samples cannot be used as they are. */
    INVALID_DATA,
    /** A model or an online state is damaged, or from a newer version. */
    INVALID_MODEL,
    /** The input is past a stated limit. */
    LIMIT_EXCEEDED,
    /** The thread was interrupted. Its interrupt status is still set. */
    CANCELLED,
    /** Native memory ran out. */
    OUT_OF_MEMORY,
    /** A fault in tact. */
    INTERNAL_ERROR;

    static Status of(int code) {
      return switch (code) {
        case SwigConstants.TACT_INVALID_ARGUMENT -> INVALID_ARGUMENT;
        case SwigConstants.TACT_INVALID_DATA -> INVALID_DATA;
        case SwigConstants.TACT_INVALID_MODEL -> INVALID_MODEL;
        case SwigConstants.TACT_LIMIT_EXCEEDED -> LIMIT_EXCEEDED;
        case SwigConstants.TACT_CANCELLED -> CANCELLED;
        case SwigConstants.TACT_OUT_OF_MEMORY -> OUT_OF_MEMORY;
        default -> INTERNAL_ERROR;
      };
    }

    /** Returns the word that every language uses, such as {@code invalid_data}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Status status;

  TactException(Status status, String message) {
    super(message);
    this.status = status;
  }

  /** Returns the kind of failure. */
  public Status status() {
    return status;
  }
}
