#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/exact.hpp"
#include "base/random.hpp"
#include "fit/agreement.hpp"
#include "fit/unlabelled.hpp"

namespace tact {
namespace {

// Splits one question's votes in two at random, in a way that owes nothing to the order or
// numbering of its samples.
class Halves {
 public:
  // How often the halves have the same plurality, a tie counting as a fair draw.
  double agreement(const Tally& tally, const Question& question, int splits) {
    // Questions of one shape are interchangeable, so any of them may take the next seed.
    const std::uint64_t shape = order_ballots(tally, question);
    Random random(mix(shape, seeds_taken_[shape]++));
    double agreement = 0;
    for (int split = 0; split < splits; ++split) {
      random.shuffle(ballots_);
      agreement += chance_of_one_leader();
    }
    return agreement / splits;
  }

 private:
  struct Ballot {
    std::int32_t answer;
    double weight;
  };

  // Returns a hash of their shape.
  std::uint64_t order_ballots(const Tally& tally, const Question& question) {
    const CodeIndex& answers = tally.answers();
    shapes_.resize(answers.size());
    for (std::int32_t answer = 0; answer < answers.size(); ++answer) shapes_[answer] = {0, answer};
    for (std::size_t i = 0; i < question.size(); ++i) {
      if (answers.number_at(i) < 0) continue;
      shapes_[answers.number_at(i)].first +=
          mix(std::bit_cast<std::uint64_t>(tally.sample_weight(i)));
    }
    std::ranges::sort(shapes_);
    std::uint64_t shape = 0;
    ends_.resize(answers.size());
    for (std::int32_t start = 0; const auto& [own, answer] : shapes_) {
      shape += mix(own);
      ends_[answer] = std::exchange(start, start + answers[answer].size);
    }
    ballots_.resize(answers.present());
    for (std::size_t i = 0; i < question.size(); ++i) {
      const std::int32_t answer = answers.number_at(i);
      if (answer >= 0) ballots_[ends_[answer]++] = {answer, tally.sample_weight(i)};
    }
    for (std::int32_t answer = 0; !question.copies().empty() && answer < answers.size(); ++answer) {
      const auto end = ballots_.begin() + ends_[answer];
      std::ranges::sort(end - answers[answer].size, end, {}, &Ballot::weight);
    }
    return shape;
  }

  double chance_of_one_leader() {
    weights_.assign(shapes_.size(), {});
    for (std::size_t i = 0; i < ballots_.size(); ++i) {
      weights_[ballots_[i].answer][i % 2] += ballots_[i].weight;
    }
    std::array<double, 2> best{};
    for (const auto& [first, second] : weights_) {
      best = {std::max(best[0], first), std::max(best[1], second)};
    }
    std::array<int, 2> leaders{};
    int shared = 0;
    for (const auto& [first, second] : weights_) {
      const int leads_first = first >= lowest_tied_score(best[0]);
      const int leads_second = second >= lowest_tied_score(best[1]);
      leaders = {leaders[0] + leads_first, leaders[1] + leads_second};
      shared += leads_first & leads_second;
    }
    return shared / (static_cast<double>(leaders[0]) * leaders[1]);
  }

  std::unordered_map<std::uint64_t, std::uint64_t> seeds_taken_;
  std::vector<std::pair<std::uint64_t, std::int32_t>> shapes_;  // with their answers
  std::vector<std::int32_t> ends_;
  std::vector<Ballot> ballots_;
  std::vector<std::array<double, 2>> weights_;
};

// The inverse Simpson index of the answers that do not lead.
double effective_rivals(const Tally& tally) {
  ExactSum total;
  ExactSum squares;
  for (const Standing& standing : tally.standings()) {
    if (&standing == &tally.standings()[tally.winner()]) continue;
    total += standing.weight;
    squares += standing.weight * standing.weight;
  }
  return total.value() * total.value() / squares.value();
}

// An upper bound on 2p - 1, where p is the chance that the leader is right; NaN if the halves agree
// too rarely to tell p from its mirror image.
double attenuation_of(const Batch& batch, const Selection& gated) {
  // The paper splits each question 20 times. Past 2,000 questions, more of them tell more, and a
  // long question counts as several.
  std::size_t size = 1;
  for (const Agreement* question : gated) size += 1 + batch[question->question].size() / 256;
  const auto splits = static_cast<int>(std::min<std::size_t>(40'000 / size + 1, 20));
  Tally tally(TieBreak::by_position);
  Halves halves;
  ExactSum rivals;
  ExactSum sum;
  ExactSum squares;
  double count = 0;
  for (const Agreement* agreement : gated) {
    const Question question = batch[agreement->question];
    count_plurality(tally, question);
    rivals += effective_rivals(tally);
    if (tally.answers().present() < 4) continue;
    const double alike = halves.agreement(tally, question, splits);
    sum += alike;
    squares += alike * alike;
    ++count;
  }
  if (count < 2) return not_a_number;
  const double k = std::max(1.0, rivals.value() / static_cast<double>(gated.size()));
  const auto discriminant = [k](double alpha) { return 1 - (k + 1) * (1 - k * alpha); };
  const double alpha = sum.value() / count;
  if (discriminant(alpha) < 0.02) return not_a_number;
  const double error =
      std::sqrt(std::max(0.0, squares.value() / count - alpha * alpha) / (count - 1));
  const double p = (1 + std::sqrt(discriminant(alpha + 1.6449 * error))) / (k + 1);
  return std::clamp(2 * p - 1, 0.2, 1.0);
}

bool leader_is_most_extreme(const Question& question, double direction, Tally& tally) {
  count_plurality(tally, question);
  Scratch<double> ranks;
  rank_scores(question, room(ranks, question.size()));
  make_sums_exact(view(ranks), tally.answers().present());
  Scratch<double> means(tally.standings().size());
  for (std::size_t i = 0; i < ranks.size(); ++i) {
    if (tally.answers().number_at(i) >= 0) means[tally.answers().number_at(i)] += ranks[i];
  }
  for (std::size_t i = 0; i < means.size(); ++i) means[i] *= direction / tally.standings()[i].votes;
  const double floor = lowest_tied_score(means[tally.winner()]);
  return std::ranges::count_if(means, [&](double mean) { return mean >= floor; }) == 1;
}

// The paper's psi: a leader that stands out most where it leads least is a confident mistake.
double extremity_excess(const Batch& batch, const Selection& questions, double direction) {
  Tally tally(TieBreak::by_position);
  const auto rate = [&](double p, const auto& within) {
    const double edge = quantile_of(questions, &Agreement::margin, p);
    double extreme = 0;
    double count = 0;
    for (const Agreement* question : questions) {
      if (!question->contested || question->tied || !within(question->margin, edge)) continue;
      extreme += leader_is_most_extreme(batch[question->question], direction, tally);
      ++count;
    }
    return count == 0 ? 0 : extreme / count;
  };
  return rate(1.0 / 3, std::less_equal()) - rate(2.0 / 3, std::greater_equal());
}

Judgement judge_questions(const Batch& batch, const Selection& questions, std::int64_t fewest,
                          bool watch_extremity) {
  const Selection gated = gate(questions);
  Judgement judgement;
  judgement.evidence = Evidence::agreement;
  const Estimate measured = judgement.estimate = pool(lead_pairs(gated));
  const auto because = [&](Cause cause) {
    judgement.cause = cause;
    return judgement;
  };
  if (mostly_copies(questions)) return because(Cause::copies);
  if (std::ssize(gated) < fewest) return because(Cause::too_few);
  if (!measured.beyond(judgement.map.dead_zone)) return because(Cause::dead_zone);
  const double attenuation = attenuation_of(batch, gated);
  if (std::isnan(attenuation)) return because(Cause::ambiguous);
  if (watch_extremity && extremity_excess(batch, questions, std::copysign(1, measured.d)) > 0.05) {
    return because(Cause::extreme_leader);
  }
  judgement.gamma = judgement.map({std::clamp(measured.d / attenuation, -0.999, 0.999),
                                   measured.std_error / attenuation, measured.informative});
  return because(judgement.gamma == 0 ? Cause::dead_zone : Cause::signal);
}

Selection every_question(const Agreements& agreements) {
  return selection_of(agreements, [](const Agreement&) { return true; });
}

}  // namespace

Judgement judge_label_free(const Batch& batch, const Agreements& agreements, std::size_t groups) {
  constexpr std::int64_t stands_alone = 60;
  const Selection questions = every_question(agreements);
  Judgement judgement = judge_questions(batch, questions, fewest_gated, true);

  std::vector<Selection> by_group(groups);
  for (const Agreement* question : questions) {
    if (question->group >= 0) by_group[question->group].push_back(question);
  }
  for (const Selection& group : by_group) {
    const std::int64_t fewest = std::max<std::int64_t>(25, std::ssize(group) * 2 / 5);
    const Judgement own = judge_questions(batch, group, fewest, true);
    judgement.group_estimates.push_back(own.estimate);
    judgement.group_gammas.push_back(std::ssize(group) >= stands_alone ? own.gamma
                                                                       : judgement.gamma);
  }
  if (judgement.groups_differ()) judgement.cause = Cause::groups_differ;
  return judgement;
}

Judgement judge_semi_labelled(const Batch& batch, const Judgement& labelled) {
  Judgement judgement = labelled;
  if (labelled.estimate.informative < fewest_informative) {
    judgement.distrust(Cause::too_few);
  } else if (!labelled.estimate.beyond(1)) {
    judgement.distrust(Cause::dead_zone);
  } else {
    const Agreements agreements = measure_agreement(batch);
    judgement = judge_questions(batch, every_question(agreements), fewest_gated, false);
    if (judgement.gamma != 0) judgement.gamma = std::copysign(judgement.gamma, labelled.estimate.d);
    judgement.group_estimates = labelled.group_estimates;
    judgement.group_gammas.assign(labelled.group_gammas.size(), judgement.gamma);
  }
  return judgement;
}

}  // namespace tact
