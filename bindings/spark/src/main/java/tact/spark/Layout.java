package tact.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.slf4j.LoggerFactory;
import tact.ColumnPlan;
import tact.ColumnPlan.Assignment;
import tact.Extraction;
import tact.Options;
import tact.Samples;
import tact.Tact;
import tact.spark.Columns.Role;

/** The columns that one job reads: how to select them, and how their rows become samples. */
final class Layout implements Serializable {
  private static final long serialVersionUID = 1;
  private static final String CONFIDENCE = "confidence";

  /** The question in its own type. It comes first in a selected row, and as text second. */
  static final String ID = "id";

  private final String[] header;
  private final EnumMap<Role, Assignment> roles = new EnumMap<>(Role.class);
  private final ArrayList<Assignment> confidences = new ArrayList<>();

  private Layout(String[] header, ColumnPlan plan) {
    this.header = header;
    for (Assignment column : plan.columns()) {
      if (column.role().equals(CONFIDENCE)) {
        confidences.add(column);
      }
      if (column.extracted()) {
        roles.put(Role.TEXT, column);
      } else if (!column.role().equals(CONFIDENCE)) {
        roles.put(Role.valueOf(column.role().toUpperCase(Locale.ROOT)), column);
      }
    }
    if (!has(Role.QUESTION)) {
      throw new IllegalArgumentException("a DataFrame needs a column of questions");
    }
    plan.notes().forEach(LoggerFactory.getLogger(TactSpark.class)::warn);
  }

  static Layout forFit(Dataset<Row> samples, Columns columns) {
    String[] header = samples.columns();
    return new Layout(header, ColumnPlan.forFit(List.of(header), chosen(columns)));
  }

  static Layout forVote(Dataset<Row> samples, Columns columns, Options options) {
    Map<String, List<String>> chosen = chosen(columns);
    // The decisions have no use for labels, so none are shuffled.
    chosen.put(Role.GOLD.word(), List.of());
    chosen.put(Role.CORRECT.word(), List.of());
    String[] header = samples.columns();
    return new Layout(header, ColumnPlan.forVote(List.of(header), chosen, options));
  }

  private static Map<String, List<String>> chosen(Columns columns) {
    Map<String, List<String>> chosen = new HashMap<>();
    chosen.put(Role.QUESTION.word(), List.of(Role.QUESTION.word()));
    columns.names.forEach((role, name) -> chosen.put(role.word(), List.of(name)));
    if (columns.confidences != null) {
      chosen.put(CONFIDENCE, columns.confidences);
    }
    return chosen;
  }

  boolean has(Role role) {
    return roles.containsKey(role);
  }

  /** The columns that are read, each named for its role and in the type that tact takes. */
  Dataset<Row> select(Dataset<Row> samples) {
    List<Column> columns = new ArrayList<>(List.of(column(roles.get(Role.QUESTION)).as(ID)));
    for (Map.Entry<Role, Assignment> entry : roles.entrySet()) {
      Role role = entry.getKey();
      Column column = column(entry.getValue()).cast(role == Role.CORRECT ? "boolean" : "string");
      columns.add((role == Role.QUESTION ? coalesce(column, lit("")) : column).as(role.word()));
    }
    for (Assignment confidence : confidences) {
      if (!confidence.extracted()) {
        columns.add(column(confidence).cast("double").as(CONFIDENCE + columns.size()));
      }
    }
    return samples.select(columns.toArray(Column[]::new));
  }

  private Column column(Assignment assignment) {
    return col('`' + header[assignment.index()].replace("`", "``") + '`');
  }

  /** Selected rows, as a table. */
  Samples samples(List<Row> rows) {
    boolean extracts = !has(Role.ANSWER) || confidences.stream().anyMatch(Assignment::extracted);
    List<Extraction> found =
        extracts ? Tact.extract(this.<String>values(rows, Role.TEXT)) : List.of();
    Samples samples =
        Samples.of(
            has(Role.ANSWER)
                ? values(rows, Role.ANSWER)
                : found.stream().map(Extraction::answer).toList());
    for (Role role : roles.keySet()) {
      samples = with(samples, role, rows);
    }
    int position = 1 + roles.size();
    for (Assignment confidence : confidences) {
      double[] values =
          confidence.extracted()
              ? found.stream().mapToDouble(Extraction::confidence).toArray()
              : numbers(rows, position++);
      samples = samples.withConfidence(confidence.name(), values);
    }
    return samples;
  }

  private static double[] numbers(List<Row> rows, int at) {
    return rows.stream().mapToDouble(r -> r.isNullAt(at) ? Double.NaN : r.getDouble(at)).toArray();
  }

  private Samples with(Samples samples, Role role, List<Row> rows) {
    return switch (role) {
      case QUESTION -> samples.withQuestions(this.<String>values(rows, role));
      case ANSWER -> samples;
      case GOLD -> samples.withGold(this.<String>values(rows, role));
      case CORRECT -> samples.withCorrect(values(rows, role));
      case GROUP -> samples.withGroups(roles.get(role).name(), values(rows, role));
      case SOURCE -> samples.withSources(roles.get(role).name(), values(rows, role));
      case TEXT -> samples.withTexts(values(rows, role));
      case COPY -> samples.withCopies(this.<String>values(rows, role));
    };
  }

  private <T> List<T> values(List<Row> rows, Role role) {
    int position = 1 + List.copyOf(roles.keySet()).indexOf(role);
    return rows.stream().map(row -> row.<T>getAs(position)).toList();
  }
}
