package tact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which column of a table plays which role, for code that adapts a kind of data frame to tact, as
 * {@code tact-spark} does. In {@code chosen}, a role such as {@code gold} maps to the names that
 * the user gave for it, or to an empty list to do without it.
 *
 * @param columns those to read
 * @param notes warnings for the user
 */
public record ColumnPlan(List<Assignment> columns, List<String> notes) {
  /**
   * A column to read.
   *
   * @param role such as {@code answer} or {@code confidence}
   * @param name the name to pass it under
   * @param index its position in the table
   * @param extracted whether it holds whole responses, from which to extract the role's values
   */
  public record Assignment(String role, String name, int index, boolean extracted)
      implements Serializable {}

  /** Plans a fit or a comparison. Throws if a column that is required or chosen is absent. */
  public static ColumnPlan forFit(List<String> columns, Map<String, List<String>> chosen) {
    return ask("fit", columns, chosen, null);
  }

  /** Plans a vote with these options. Throws if a column that is required or chosen is absent. */
  public static ColumnPlan forVote(
      List<String> columns, Map<String, List<String>> chosen, Options options) {
    Model model = options.model().orElse(null);
    return ask(model != null || options.gamma() != 0 ? "vote" : "majority", columns, chosen, model);
  }

  private static ColumnPlan ask(
      String purpose, List<String> columns, Map<String, List<String>> chosen, Model model) {
    Map<String, Object> request =
        new HashMap<>(Map.of("purpose", purpose, "columns", columns, "chosen", chosen));
    if (model != null) {
      request.put("model", model.toJson());
    }
    byte[] json = Json.GSON.toJson(request).getBytes(UTF_8);
    String reply = new String(Request.convert(SwigConstants.CALL_CHOOSE_COLUMNS, json), UTF_8);
    return Json.GSON.fromJson(reply, ColumnPlan.class);
  }
}
