package tact;

/** When two answers that are text count as one. */
public enum Matching {
  /** When a person would say so: {@code 3/4}, {@code 0.75} and <code>\frac{3}{4}</code>. */
  MERGE(SwigConstants.TACT_MATCH_MERGE),
  /** The same, but every list keeps its order. */
  ORDERED(SwigConstants.TACT_MATCH_ORDERED),
  /** Character for character. A blank answer is still missing. */
  EXACT(SwigConstants.TACT_MATCH_EXACT);

  final Field field;

  Matching(int code) {
    field = new Field.Word(SwigConstants.FIELD_MATCHING, code);
  }
}
