package tact;

/** Told how far a call has come, on the thread that made it. Throw to end the call. */
@FunctionalInterface
public interface Progress {
  /** Reports that {@code done} of {@code total} steps are finished. */
  void update(long done, long total);
}
