package tact;

/**
 * Whether a question's samples so far are enough.
 *
 * @param decision the vote on them
 * @param more 0 if they are enough, or else the fewest further samples that could settle it
 */
public record Stop(Decision decision, int more) {
  /** Returns whether to stop asking. */
  public boolean enough() {
    return more == 0;
  }
}
