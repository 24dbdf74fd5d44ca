package tact;

/**
 * What a whole response says.
 *
 * @param answer its final answer; null if it gives none, or was cut off
 * @param confidence the confidence that it states, within 0 to 1; NaN if it states none
 */
public record Extraction(String answer, double confidence) {}
