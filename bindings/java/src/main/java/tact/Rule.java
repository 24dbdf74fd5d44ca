package tact;

import java.util.Locale;

/** How a fit uses confidence. */
public enum Rule {
  /** The best use of whatever labels there are. */
  AUTO,
  /** One vote each. */
  MAJORITY,
  /** TACT as published; with no labels at all, {@link #UNLABELLED}. */
  TACT,
  /** The published estimator that uses no labels. */
  TACT_LF,
  /** The published estimator that takes only its sign from labels. */
  TACT_SEMI,
  /** Votes and rank scores, weighed by a conditional logit. */
  RANKS,
  /** Votes and the confidences themselves, weighed likewise. */
  VALUES,
  /** What {@link #AUTO} does when there are no labels. */
  UNLABELLED;

  /** Returns the word that every language uses, such as {@code tact-lf}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
