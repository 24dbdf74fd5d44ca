#include "format/report.hpp"

#include <algorithm>
#include <vector>

#include "base/words.hpp"
#include "format/schema.hpp"

namespace tact {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

// Blocks of text with a blank line between them.
class Page {
 public:
  std::string text;

  void paragraph(std::string words) {
    if (words.empty()) return;
    std::ranges::replace_if(
        words, [](unsigned char byte) { return byte < ' '; }, ' ');
    constexpr std::size_t width = 80;
    for (std::size_t start = 0; words.size() - start > width;) {
      const std::size_t space = std::string_view(words).substr(start, width + 1).rfind(' ');
      if (space == std::string::npos) break;
      words[start + space] = '\n';
      start += space + 1;
    }
    block(words + '\n');
  }

  // The first row is the heading. The first column is aligned left, and the others right.
  void table(Rows rows) {
    constexpr std::size_t most_rows = 40;
    if (rows.size() < 2) return;
    const std::size_t hidden = rows.size() - std::min(rows.size(), most_rows + 1);
    rows.resize(rows.size() - hidden);
    std::vector<std::size_t> widths(rows[0].size());
    for (const auto& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i)
        widths[i] = std::max(widths[i], characters_in(row[i]));
    }
    std::string lines;
    for (const auto& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        const std::string padding(widths[i] - characters_in(row[i]), ' ');
        lines += "  " + (i == 0 ? row[i] + padding : padding + row[i]);
      }
      lines += '\n';
    }
    block(hidden == 0 ? lines : lines + "  and " + std::to_string(hidden) + " more\n");
  }

 private:
  void block(const std::string& lines) { text += (text.empty() ? "" : "\n") + lines; }
};

std::string describe_data(const Model& model) {
  std::string text = "Rule " + std::string(name_of(model.rule)) + ", fitted on " +
                     counted(model.questions, "question") + " (" + std::to_string(model.labelled) +
                     " labelled) and " + counted(model.samples, "sample") + ".";
  const auto note = [&](std::int64_t count, const std::string& noun, const char* fault) {
    if (count > 0) (text += ' ') += counted(count, noun) + " had " + fault + ".";
  };
  note(model.missing_answers, "sample", "no answer");
  note(model.missing_confidences, "sample", "no confidence");
  note(model.infinite_confidences, "sample", "an infinite confidence");
  note(model.conflicting_labels, "answer", "conflicting labels");
  return text;
}

std::string describe_uses(const Model& model) {
  std::string text;
  if (model.labelled > 0) {
    const auto labelled = static_cast<double>(model.labelled);
    text = "In sample, it gets " + percent(model.right_by_rule / labelled) +
           " right, and majority " + percent(model.right_by_majority / labelled) + ". ";
  }
  text += model.probability ? "Each decision gets a probability." : "Decisions get no probability.";
  if (!model.stopping) return text;
  const Stopping& stopping = *model.stopping;
  const auto chosen =
      std::ranges::find(stopping.thresholds, threshold_for(stopping.thresholds, stopping.tolerance),
                        &Threshold::log_odds);
  if (chosen == stopping.thresholds.end()) return text;
  return text + " Stopping early would use about " + fixed(chosen->samples, 1) + " of " +
         counted(stopping.budget, "sample") + ", aiming to lose at most " +
         fixed(100 * stopping.tolerance, 2) + " points.";
}

void report_probability(const ProbabilityResult& result, Page& page) {
  page.paragraph("The probability has a Brier score of " + fixed(result.brier, 3) + ", against " +
                 fixed(result.brier_share, 3) + " for a calibrated vote share, and a calibration " +
                 "error of " + fixed(result.calibration_error, 3) + ". Abstaining gives:");
  Rows rows{{"answered", "min probability", "accuracy"}};
  for (const CoveragePoint& point : result.coverage) {
    rows.push_back(
        {percent(point.coverage), fixed(point.min_probability, 3), percent(point.accuracy)});
  }
  page.table(rows);
}

}  // namespace

std::string report(const Model& model) {
  Page page;
  page.paragraph(describe_data(model));
  page.paragraph(model.reason);
  Rows terms{{"term", "kind", "weight", "std error"}};
  for (const Term& term : model.terms) {
    terms.push_back({printable(term.term),
                     std::string(schema::names(term.kind)[static_cast<std::size_t>(term.kind)]),
                     signed_fixed(term.estimate, 3), fixed(term.std_error, 3)});
  }
  if (is_linear(model.rule) || model.terms.size() > 2) page.table(terms);
  Rows groups{{"group", "questions", "informative", "Somers' D", "std error", "gamma"}};
  for (const GroupRecord& group : model.groups) {
    groups.push_back({printable(group.name), std::to_string(group.questions),
                      std::to_string(group.informative), signed_fixed(group.somers_d, 3),
                      fixed(group.std_error, 3), signed_fixed(group.gamma, 3)});
  }
  page.table(groups);
  page.paragraph(describe_uses(model));
  page.paragraph(model.advice);
  return page.text;
}

std::string report(const Comparison& comparison) {
  Page page;
  page.paragraph("Cross-validated in " + counted(comparison.folds, "fold") + " on " +
                 counted(comparison.questions, "labelled question") + ", with " +
                 fixed(comparison.samples, 1) + " samples each. One sample is right " +
                 percent(comparison.one_sample) + " of the time, and some sample " +
                 percent(comparison.ceiling) + ".");
  const auto points = [](double fraction) { return signed_fixed(100 * fraction, 1); };
  Rows rules{{"rule", "accuracy", "gain", "95% interval", "p"}};
  for (const RuleResult& rule : comparison.rules) {
    rules.push_back({printable(rule.rule), percent(rule.accuracy), points(rule.gain),
                     points(rule.conf_low) + " to " + points(rule.conf_high),
                     rule.p_value < 0.001 ? "<0.001" : fixed(rule.p_value, 3)});
  }
  page.table(rules);

  Rows curve{{"samples", "any right", "majority", "auto"}};
  for (const CurvePoint& point : comparison.curve) {
    curve.push_back({std::to_string(point.samples), percent(point.pass), percent(point.majority),
                     percent(point.automatic)});
  }
  page.table(curve);
  if (comparison.probability) report_probability(*comparison.probability, page);

  Rows stopping{{"stopping", "tolerance", "samples", "accuracy"}};
  for (const StoppingResult& row : comparison.stopping) {
    stopping.push_back({printable(row.rule), fixed(row.tolerance, 4), fixed(row.samples, 1),
                        percent(row.accuracy)});
  }
  page.table(stopping);
  page.paragraph(comparison.verdict);
  return page.text;
}

}  // namespace tact
