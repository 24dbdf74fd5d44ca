#include "compare/baselines.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "fit/ranked.hpp"
#include "fit/scales.hpp"

namespace tact {
namespace {

// One sample, as a baseline sees it. A missing confidence has its question's mean and middle rank.
struct Vote {
  double confidence;
  double highest;  // in its question
  double rank;     // 1 for the least confident
  double top_cut;  // the lowest confidence in its question's top tenth
  double softmax;  // its weight at the highest temperature that is tried
};

struct Baseline {
  // `weight` takes a vote and a setting.
  Baseline(const char* name, std::vector<double> settings, const auto& weight)
      : name(name),
        settings(std::move(settings)),
        weigh([weight](std::span<const Vote> votes, double setting, double* weights) {
          std::ranges::transform(votes, weights, [&](const Vote& vote) {
            const double given = weight(vote, setting);
            return std::isfinite(given) ? given : 1;  // 0 over 0, when every confidence is 0
          });
        }) {}

  const char* name;
  std::vector<double> settings;  // the plainest first, which wins a tie
  std::function<void(std::span<const Vote> votes, double setting, double* weights)> weigh;
};

// As std::pow but far quicker, for a power of 0, 1/2, 1, 2, 4 and so on.
double dyadic_power(double base, double power) {
  if (power < 1) return power == 0 ? 1 : std::sqrt(base);
  for (int left = static_cast<int>(power); left > 1; left /= 2) base *= base;
  return base;
}

std::vector<Baseline> baselines_for(const Scale& scale) {
  std::vector<Baseline> baselines;
  const bool positive = scale.min >= 0;
  if (positive) {
    baselines.push_back(
        {"weighted", {0}, [](const Vote& v, double) { return v.confidence / v.highest; }});
  }
  baselines.push_back(
      {"best", {0}, [](const Vote& v, double) { return v.confidence == v.highest ? 1.0 : 0.0; }});

  // Taubenfeld et al. 2025. To halve the temperature is to square the weight.
  baselines.push_back({"cisc",
                       {0, 1, 2, 4, 8, 16, 32, 64, 128, 256},
                       [](const Vote& v, double power) { return dyadic_power(v.softmax, power); }});
  if (positive && scale.max <= 1) {
    baselines.push_back(
        {"power", {0, 0.5, -0.5, 1, -1, 2, -2, 4, -4}, [](const Vote& v, double power) {
           return dyadic_power(power < 0 ? 1 - v.confidence : v.confidence, std::abs(power));
         }});
  }
  // Kang et al. 2025.
  baselines.push_back({"borda", {0}, [](const Vote& v, double) { return std::sqrt(v.rank); }});
  // Fu et al. 2025.
  if (positive) {
    baselines.push_back({"top", {0}, [](const Vote& v, double) {
                           return v.confidence >= v.top_cut ? v.confidence / v.highest : 0;
                         }});
  }
  return baselines;
}

void describe_votes(const Question& question, std::span<const std::int32_t> doubled_ranks,
                    const Scale& scale, std::vector<Vote>& votes) {
  const auto held = [&](std::size_t i) {
    return std::clamp(question.confidences(0)[i], scale.min, scale.max);
  };
  Scratch<double> known;
  for (std::size_t i = 0; i < question.size(); ++i) {
    if (doubled_ranks[i] > 0) known.push_back(held(i));
  }
  if (known.empty()) known.assign(1, scale.mean);
  std::ranges::sort(known, std::greater());
  const auto ranked = static_cast<double>(known.size());
  double mean = 0;
  for (const double confidence : known) mean += confidence / ranked;
  mean = std::clamp(mean, known.back(), known.front());

  votes.assign(question.size(), {mean, known[0], (ranked + 1) / 2, known[(known.size() - 1) / 10]});
  for (std::size_t i = 0; i < question.size(); ++i) {
    if (doubled_ranks[i] == 0) continue;
    votes[i].confidence = held(i);
    votes[i].rank = doubled_ranks[i] / 2.0;
  }
  // Temperatures are in proportion to the spread, so any scale is served.
  const double coldness = scale.sd > 0 ? 1 / scale.sd / 16 : 0;
  for (Vote& vote : votes) vote.softmax = std::exp((vote.confidence - vote.highest) * coldness);
}

// For each question, the outcome of the setting that did best outside its fold.
Outcomes tuned(const std::vector<Outcomes>& settings, std::span<const std::int32_t> folds) {
  std::vector<double> best(std::ranges::max(folds) + 1, -1);
  Outcomes chosen = settings.front();
  for (const Outcomes& setting : settings) {
    std::vector<double> inside(best.size());
    double total = 0;
    for (std::size_t i = 0; i < folds.size(); ++i) {
      inside[folds[i]] += setting.credit[i];
      total += setting.credit[i];
    }
    for (std::size_t i = 0; i < folds.size(); ++i) {
      if (total - inside[folds[i]] <= best[folds[i]] + 1e-6) continue;
      chosen.credit[i] = setting.credit[i];
      chosen.right[i] = setting.right[i];
    }
    for (std::size_t fold = 0; fold < best.size(); ++fold) {
      best[fold] = std::max(best[fold], total - inside[fold]);
    }
  }
  return chosen;
}

}  // namespace

std::vector<Outcomes> score_baselines(const Batch& batch, std::span<const std::int32_t> folds) {
  Batch some = batch;  // the questions are in random order
  some.offsets = batch.offsets.first(std::min<std::size_t>(batch.offsets.size(), 1 << 16));
  const Scale scale = measure_scale(batch, some, 0);
  const std::vector<Baseline> baselines = baselines_for(scale);
  std::vector<std::vector<Outcomes>> outcomes;
  outcomes.reserve(baselines.size());
  for (const Baseline& baseline : baselines) {
    outcomes.emplace_back(baseline.settings.size(), Outcomes(baseline.name, batch.size()));
  }

  const Rule majority;
  Tally tally;
  std::vector<Vote> votes;
  std::vector<double> weights;
  for_each_ranked<std::int32_t>(batch, [&](const Question& question, auto doubled_ranks) {
    tally.count(question, majority);
    // Weights matter only between right answers and wrong ones.
    const auto right = question.right();
    const bool open = std::ranges::adjacent_find(right, std::not_equal_to()) != right.end();
    if (open) describe_votes(question, doubled_ranks, scale, votes);
    weights.resize(votes.size());
    for (std::size_t rule = 0; rule < baselines.size(); ++rule) {
      for (std::size_t i = 0; i < baselines[rule].settings.size(); ++i) {
        if (open) {
          baselines[rule].weigh(votes, baselines[rule].settings[i], weights.data());
          tally.reweigh(question, weights);
        }
        outcomes[rule][i].record(question, tally);
      }
    }
  });

  std::vector<Outcomes> results;
  results.reserve(outcomes.size());
  for (const std::vector<Outcomes>& settings : outcomes) results.push_back(tuned(settings, folds));
  return results;
}

}  // namespace tact
