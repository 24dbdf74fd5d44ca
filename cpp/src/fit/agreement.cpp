#include "fit/agreement.hpp"

#include <algorithm>

#include "fit/ranked.hpp"

namespace tact {
namespace {

// The sum of the squared sizes of the groups of copies is the sum of each sample's group's size.
double diversity_of(const Tally& tally, std::size_t samples) {
  double squared_sizes = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const double weight = tally.sample_weight(i);
    if (weight > 0) squared_sizes += std::round(1 / weight);
  }
  return tally.answers().present() / squared_sizes;
}

}  // namespace

void count_plurality(Tally& tally, const Question& question) {
  Rule plurality;
  plurality.copy_weights = !question.copies().empty();
  tally.count(question, plurality);
}

Agreements measure_agreement(const Batch& batch) {
  Agreements agreements;
  agreements.questions.reserve(batch.size());
  agreements.tails.reserve(batch.size());
  Tally tally(TieBreak::by_position);
  Scratch<std::int8_t> flags;

  for_each_ranked<std::int32_t>(batch, [&](const Question& question, auto ranks) {
    count_plurality(tally, question);
    if (tally.winner() < 0) return;
    const auto standings = tally.standings();
    double leader = 0;
    double runner_up = 0;
    double total = 0;
    for (const Standing& standing : standings) {
      runner_up = std::max(runner_up, std::min(leader, standing.weight));
      leader = std::max(leader, standing.weight);
      total += standing.weight;
    }

    const auto pairs_above = [&](double weight) {
      // The first flag is for samples with no answer.
      std::int8_t* heavy = room(flags, standings.size() + 1) + 1;
      heavy[-1] = 0;
      std::ranges::transform(standings, heavy,
                             [floor = lowest_tied_score(weight)](const Standing& standing) {
                               return standing.weight >= floor;
                             });
      const auto is_right = [&](std::size_t i) { return heavy[tally.answers().number_at(i)]; };
      Pairs pairs =
          question.copies().empty()
              ? count_pairs(ranks, is_right, [](std::size_t) { return 1; })
              : count_pairs(ranks, is_right, [&](auto i) { return tally.sample_weight(i); });
      pairs.group = question.group();
      return pairs;
    };
    if (standings.size() > 2) {
      const Pairs tail = pairs_above(runner_up);
      if (tail.weight > 0) agreements.tails.push_back(tail);
    }
    const bool contested = standings.size() > 1;
    agreements.questions.push_back({
        .lead = contested && !tally.tied() ? pairs_above(leader) : Pairs{},
        .margin = (leader - runner_up) / total,
        .diversity = question.copies().empty() ? 1 : diversity_of(tally, question.size()),
        .question = static_cast<std::int32_t>(question.index()),
        .group = question.group(),
        .contested = contested,
        .tied = tally.tied(),
    });
  });
  return agreements;
}

double quantile_of(const Selection& questions, double Agreement::*field, double p) {
  if (questions.empty()) return not_a_number;
  Bulk<double> values(questions.size());
  std::ranges::transform(questions, values.begin(), field);
  return sample_quantile(values, p);
}

Selection gate(Selection questions) {
  const double least = lowest_tied_score(quantile_of(questions, &Agreement::margin, 0.4));
  std::erase_if(questions, [&](const Agreement* question) {
    return !question->contested || question->tied || question->margin < least;
  });
  return questions;
}

Bulk<Pairs> lead_pairs(const Selection& questions) {
  Bulk<Pairs> pairs;
  pairs.reserve(questions.size());
  for (const Agreement* question : questions) {
    if (question->lead.weight > 0) pairs.push_back(question->lead);
  }
  return pairs;
}

bool mostly_copies(const Selection& questions) {
  const auto is_alike = [](const Agreement* question) { return question->diversity < 0.5; };
  return std::ranges::any_of(questions, is_alike) &&
         quantile_of(questions, &Agreement::diversity, 0.5) < 0.5;
}

}  // namespace tact
