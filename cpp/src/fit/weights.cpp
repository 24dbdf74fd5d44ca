#include "fit/weights.hpp"

#include <algorithm>
#include <numeric>

#include "fit/logit.hpp"
#include "fit/ranked.hpp"
#include "vote/tally.hpp"

namespace tact {
namespace {

// What a further column must add to the log marginal likelihood. Useless ones rarely do.
constexpr double needed_evidence = 1;

// An answer's features. The further confidences follow the first, and the sources follow them.
constexpr std::size_t log_votes = 0;
constexpr std::size_t log_tempered = 1;
constexpr std::size_t rank_sum = 2;
constexpr std::size_t first_confidence = 3;

std::vector<std::int32_t> sources_to_weigh(const Batch& batch, std::size_t sources) {
  std::vector<std::int64_t> uses(sources);
  for (std::int64_t i = 0; batch.sources != nullptr && i < batch.samples(); ++i) {
    if (batch.sources[i] >= 0 && batch.answers[i] >= 0) ++uses[batch.sources[i]];
  }
  std::vector<std::int32_t> commonest(sources);
  std::iota(commonest.begin(), commonest.end(), 0);
  std::ranges::stable_sort(commonest, std::greater(), [&](auto source) { return uses[source]; });
  commonest.resize(std::min<std::size_t>(sources, most_weighted_sources));
  std::ranges::sort(commonest);
  return commonest;
}

// Each question is a choice among its answers, with the features that a vote would weigh.
Choices tabulate(const Batch& batch, const Rule& rule, std::span<const std::int32_t> sources) {
  const std::size_t first_source = first_confidence + rule.confidences.size();
  Choices choices;
  choices.width = first_source + sources.size();
  Tally tally(TieBreak::by_position);
  Scratch<double> shares;
  Scratch<double> centred;
  for_each_ranked<double>(batch, [&](const Question& question, std::span<const double> ranks) {
    tally.count(question, rule, ranks);
    const CodeIndex& answers = tally.answers();
    const std::size_t size = question.size();
    const std::size_t start = choices.features.size();
    choices.features.resize(start + answers.size() * choices.width);
    const auto cell = [&](std::size_t answer, std::size_t feature) -> double& {
      return choices.features[start + answer * choices.width + feature];
    };
    shares.assign(size, 1.0);
    if (rule.copy_weights) copy_shares(question, answers.present(), shares.data());
    const auto add = [&](std::size_t sample, std::size_t feature, double value) {
      const std::int32_t answer = answers.number_at(sample);
      if (answer >= 0) cell(answer, feature) += shares[sample] * value;
    };

    const double factor = rule.trust(question.group()).factor;
    for (std::size_t i = 0; i < size; ++i) {
      add(i, log_votes, 1);
      add(i, rank_sum, factor * ranks[i]);
    }
    for (std::size_t column = 0; column < rule.confidences.size(); ++column) {
      const Scale& scale = rule.confidences[column].scale;
      const double unit = scale.sds_a_range() * (column == 0 ? factor : 1);
      centre_confidences(question, column, scale, answers.present(), centred);
      for (std::size_t i = 0; i < size; ++i) add(i, first_confidence + column, unit * centred[i]);
    }
    Scratch<double> mix(sources.size());  // each source's share of the question
    for (std::size_t i = 0; i < question.sources().size(); ++i) {
      const auto found = std::ranges::equal_range(sources, question.sources()[i]);
      if (found.empty() || answers.number_at(i) < 0) continue;
      add(i, first_source + (found.begin() - sources.begin()), 1);
      mix[found.begin() - sources.begin()] += 1.0 / answers.present();
    }

    const auto is_right = [&](const Standing& answer) {
      return question.right()[answer.first] > 0;
    };
    const auto right_answers =
        static_cast<double>(std::ranges::count_if(tally.standings(), is_right));
    for (std::int32_t answer = 0; answer < answers.size(); ++answer) {
      const Standing& standing = tally.standings()[answer];
      for (std::size_t source = 0; source < sources.size(); ++source) {
        cell(answer, first_source + source) -= cell(answer, log_votes) * mix[source];
      }
      cell(answer, log_votes) = std::log(cell(answer, log_votes));
      cell(answer, log_tempered) = std::log(std::max(standing.weight, 1e-15));
      choices.chosen.push_back(is_right(standing) ? 1 / right_answers : 0);
    }
    choices.ends.push_back(choices.chosen.size());
  });
  return choices;
}

struct Measured {
  std::size_t feature;
  double weight;
  double std_error;
};

struct Candidate {
  Method method;
  Logit logit;
  std::vector<Measured> unused{};  // features that were tried and left out

  [[nodiscard]] bool beats(const Candidate& other) const {
    return logit.log_evidence > other.logit.log_evidence && logit.hits > other.logit.hits + 1e-9;
  }
};

// The first prior is for the weight of votes, which stays positive so that equal confidences still
// give majority.
Logit fit_with_votes(const Choices& choices, std::vector<Prior> priors, std::vector<double> start) {
  constexpr double least_votes_weight = 0.05;
  Logit free = fit_logit(choices, priors, std::move(start));
  if (free.coefficients[0] >= least_votes_weight) return free;
  priors[0] = {priors[0].feature, least_votes_weight, 1e-6};
  Logit held = fit_logit(choices, priors);
  held.priors = free.priors;
  held.coefficients[0] = least_votes_weight;
  held.covariance[0][0] = free.covariance[0][0];
  held.log_evidence = free.log_evidence + held.log_likelihood - free.log_likelihood;
  return held;
}

Candidate fit_candidate(const Choices& choices, Method method, std::vector<double> start = {}) {
  const bool tempers = method != Method::majority && !is_linear(method);
  std::vector<Prior> priors{{tempers ? log_tempered : log_votes, 1, 2}};
  if (method == Method::ranks) priors.push_back({rank_sum, 0, 1});
  if (method == Method::values) priors.push_back({first_confidence, 0, 1});
  return {method, fit_with_votes(choices, priors, std::move(start))};
}

// Adds the features from `begin` to `end` under the prior that the evidence favours, if any.
void add_features(const Choices& choices, std::size_t begin, std::size_t end,
                  Candidate& candidate) {
  Logit& best = candidate.logit;
  std::vector<Measured> measured;
  if (begin == end) return;
  const std::vector<Prior> base = best.priors;
  double to_beat = best.log_evidence + needed_evidence;
  std::vector<double> start = best.coefficients;
  for (const double sd : {0.03, 0.1, 0.3, 1.0}) {
    std::vector<Prior> priors = base;
    for (std::size_t feature = begin; feature < end; ++feature) priors.push_back({feature, 0, sd});
    Logit wider = fit_with_votes(choices, priors, start);
    start = wider.coefficients;
    measured.clear();
    for (std::size_t i = base.size(); i < priors.size(); ++i)
      measured.push_back({priors[i].feature, 0, wider.std_error(i)});
    if (wider.log_evidence > to_beat) {
      to_beat = wider.log_evidence;
      best = std::move(wider);
    }
  }
  if (best.priors.size() == base.size())
    std::ranges::copy(measured, std::back_inserter(candidate.unused));
}

Candidate best_candidate(const Choices& choices, const Rule& tempered) {
  const bool trusted = tempered.reads_ranks();
  Candidate simple = fit_candidate(choices, trusted ? Method::tact : Method::majority);
  Candidate linear{Method::values, simple.logit};
  if (trusted) {
    // Ranks are robust and values carry size, so together they can beat either.
    const Candidate ranks = fit_candidate(choices, Method::ranks);
    const Candidate values = fit_candidate(choices, Method::values, ranks.logit.coefficients);
    std::vector<Prior> both = values.logit.priors;
    both.push_back(ranks.logit.priors.back());
    linear = std::ranges::max(
        {ranks, values,
         Candidate{Method::values, fit_with_votes(choices, both, values.logit.coefficients)}},
        {}, [](const Candidate& candidate) { return candidate.logit.log_evidence; });
  }
  const std::size_t plain_size = linear.logit.priors.size();
  const std::size_t first_source = first_confidence + tempered.confidences.size();
  add_features(choices, first_source, choices.width, linear);
  add_features(choices, std::min(first_confidence + 1, first_source), first_source, linear);
  const bool added = linear.logit.priors.size() > plain_size &&
                     linear.logit.log_evidence > simple.logit.log_evidence;
  simple.unused = linear.unused;
  return added || linear.beats(simple) ? linear : simple;
}

WeightedRule adopt(const Candidate& candidate, Rule rule, const ColumnNames& names,
                   std::span<const std::int32_t> sources) {
  const std::size_t first_source = first_confidence + rule.confidences.size();
  rule.linear = is_linear(candidate.method);
  rule.sources.assign(names.sources.size(), 0.0);
  std::vector<Term> terms;
  std::vector<Measured> weights;
  for (std::size_t i = 0; i < candidate.logit.priors.size(); ++i) {
    weights.push_back({candidate.logit.priors[i].feature, candidate.logit.coefficients[i],
                       candidate.logit.std_error(i)});
  }
  std::ranges::copy(candidate.unused, std::back_inserter(weights));
  std::ranges::sort(weights, {}, &Measured::feature);
  for (const Measured& fitted : weights) {
    const std::size_t feature = fitted.feature;
    const double weight = fitted.weight;
    const auto report = [&](const std::string& name, TermKind kind) {
      const double margin = interval_width * fitted.std_error;
      terms.push_back({name, kind, weight, fitted.std_error, weight - margin, weight + margin});
    };
    if (feature < rank_sum) {
      rule.votes_weight = weight;
      report("votes", TermKind::votes);
    } else if (feature == rank_sum) {
      rule.rank_weight = weight;
      report(names.confidences[0], TermKind::ranks);
    } else if (feature < first_source) {
      rule.confidences[feature - first_confidence].weight = weight;
      report(names.confidences[feature - first_confidence], TermKind::confidence);
    } else {
      rule.sources[sources[feature - first_source]] = weight;
      report(names.sources[sources[feature - first_source]], TermKind::source);
    }
  }
  rule.source_range = source_range(terms);
  return {candidate.method, std::move(rule), std::move(terms)};
}

}  // namespace

std::int64_t questions_to_weigh(const ColumnNames& names) {
  return names.confidences.size() > 1 || !names.sources.empty() ? 8192 : 1024;
}

WeightedRule fit_weights(const Batch& mixed, const ColumnNames& names, const Rule& tempered,
                         Method method) {
  if (method != Method::automatic) {
    return adopt(fit_candidate(tabulate(mixed, tempered, {}), method), tempered, names, {});
  }
  const std::vector<std::int32_t> sources = sources_to_weigh(mixed, names.sources.size());
  const Candidate plain = best_candidate(tabulate(mixed, tempered, sources), tempered);
  if (mixed.copies != nullptr) {
    Rule deduplicated = tempered;
    deduplicated.copy_weights = true;
    const Candidate rival = best_candidate(tabulate(mixed, deduplicated, sources), deduplicated);
    if (rival.logit.log_evidence > plain.logit.log_evidence + needed_evidence &&
        rival.logit.hits >= plain.logit.hits) {
      return adopt(rival, deduplicated, names, sources);
    }
  }
  return adopt(plain, tempered, names, sources);
}

}  // namespace tact
