#include "fit/explain.hpp"

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "fit/agreement.hpp"
#include "fit/fitter.hpp"
#include "fit/somers.hpp"

namespace tact {
namespace {

std::string measurement(const Model& model) {
  return "(Somers' D " + signed_fixed(model.somers_d, 3) + ", standard error " +
         fixed(model.std_error, 3) + ", on " + counted(model.informative, "question") + ")";
}

std::string direction(const Model& model) {
  const bool labels = model.evidence == Evidence::labels;
  return std::string(labels ? "Right samples" : "Samples that agree with the leading answer") +
         (model.somers_d > 0 ? " are more" : " are less") + " confident than " +
         (labels ? "wrong ones " : "the others ") + measurement(model);
}

std::string too_few(const Model& model) {
  if (model.evidence == Evidence::agreement) {
    return "Too few questions have a clear but contested leader to judge confidence by "
           "agreement: " +
           std::to_string(model.informative) + ", where " + std::to_string(fewest_gated) +
           " are needed.";
  }
  return "Too few labelled questions have both right and wrong samples to judge confidence: " +
         std::to_string(model.informative) + ", where " + std::to_string(fewest_informative) +
         " are needed.";
}

std::string finding(const Model& model) {
  switch (model.cause) {
    case Cause::signal:
      return direction(model) + (model.somers_d > 0 ? "." : ": confidence points backwards.");
    case Cause::dead_zone:
      return "Confidence shows no signal beyond chance " + measurement(model) +
             ": it lies in the dead zone.";
    case Cause::too_few:
      return too_few(model);
    case Cause::no_confidence:
      return "No sample has a confidence.";
    case Cause::requested:
      return "Majority was asked for.";
    case Cause::groups_differ:
      return "Confidence is judged in each group of questions, rather than over all of them " +
             measurement(model) + ".";
    case Cause::copies:
      return "Most samples are copies of one another, so their agreement says nothing about "
             "confidence.";
    case Cause::no_tail:
      return direction(model) + ", but no question has a third answer to confirm that the leader " +
             "is usually right.";
    case Cause::unconfirmed:
      return direction(model) + ", but the rarer answers do not confirm that sign.";
    case Cause::tie_break:
      return direction(model) + ", but so slightly that it may only mark the typical answer.";
    case Cause::ambiguous:
      return "Random halves of a question's samples agree too rarely to tell how often the leader "
             "is right.";
    case Cause::extreme_leader:
      return "The leading answer's confidence stands out most where its lead is least, as a "
             "confident mistake's would.";
    case Cause::labels_disagree:
      return "The labels lean one way " + measurement(model) +
             ", and agreement between samples the other.";
  }
  return {};
}

std::string linear_choice(const Model& model) {
  const auto count = [&](TermKind kind) {
    return std::ranges::count_if(
        model.terms, [kind](const Term& term) { return term.kind == kind && term.estimate != 0; });
  };
  std::vector<std::string> parts;
  if (count(TermKind::ranks) > 0) parts.emplace_back("the ranks of its samples' confidence");
  if (count(TermKind::confidence) == 1) parts.emplace_back("its samples' confidence");
  if (count(TermKind::confidence) > 1)
    parts.push_back(counted(count(TermKind::confidence), "confidence column"));
  if (count(TermKind::source) > 0) parts.emplace_back("the sources that gave it");
  std::string text = "Each answer is scored by its votes";
  for (const std::string& part : parts) (text += &part == &parts.back() ? " and " : ", ") += part;
  return text + ", with weights fitted to the labels.";
}

std::string choice(const Model& model) {
  if (is_linear(model.rule)) return linear_choice(model);
  if (model.cause == Cause::groups_differ) {
    return "Each group has its own gamma, and any other gets " + fixed(model.gamma, 3) + ".";
  }
  if (model.cause == Cause::tie_break) return "Confidence only breaks ties.";
  if (model.gamma == 0) return "Gamma is 0, so confidence goes unused and the vote is by majority.";
  return "Votes are weighted by the rank of their confidence, with gamma " + fixed(model.gamma, 3) +
         ".";
}

// The labels that would take a signal of the measured size out of the dead zone four times in five.
std::string labels_to_detect(const Model& model) {
  constexpr double four_in_five = 0.8416;
  const double growth =
      std::pow((labelled_dead_zone + four_in_five) * model.std_error / model.somers_d, 2);
  const double largest = std::abs(model.somers_d) + interval_width * model.std_error;
  if (largest < 0.1) return "Any signal is too weak to matter: try another kind of confidence.";
  if (growth > 20) return "A weak signal may remain, but only many times the labels would show it.";
  const auto more =
      std::llround(std::ceil((growth - 1) * static_cast<double>(model.labelled) / 10));
  return "If the lean is real, about " + std::to_string(10 * more) +
         " more labelled questions would show it.";
}

std::string labels_to_start(const Model& model) {
  const std::int64_t rate_bound = std::max<std::int64_t>(model.informative, 1);
  const std::int64_t more = std::max<std::int64_t>(
      50 - model.labelled, model.labelled * (2 * fewest_informative - rate_bound) / rate_bound);
  return "Label about " + std::to_string(more) +
         " more questions; those whose samples disagree tell the most.";
}

std::string advice_for(const Model& model) {
  if (model.cause == Cause::no_confidence) return "Add a column of confidences.";
  if (model.evidence == Evidence::agreement) {
    return std::string(
               "A fit without labels measures agreement, not correctness. About 50 labelled ") +
           "questions whose samples disagree would settle it." +
           (model.cause == Cause::no_tail
                ? " Or, if you know that the majority is usually right, set trust_majority."
                : "");
  }
  if (model.cause == Cause::too_few) return labels_to_start(model);
  if (model.cause == Cause::dead_zone || model.cause == Cause::labels_disagree) {
    return labels_to_detect(model);
  }
  if (model.labelled < fewest_to_rehearse) {
    return "With " + std::to_string(fewest_to_rehearse) +
           " labelled questions, each decision would also get a probability.";
  }
  return "These figures are in sample: compare measures the gain on held-out questions.";
}

}  // namespace

void explain(Model& model) {
  model.reason = finding(model) + " " + choice(model);
  if (model.copy_weights) model.reason += " Copies of one text count as one sample.";
  model.advice = advice_for(model);
}

}  // namespace tact
