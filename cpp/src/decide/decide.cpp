#include "decide/decide.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "decide/voter.hpp"

namespace tact {
namespace {

void require(bool holds, const char* message) {
  if (!holds) throw Error(Fault::argument, message);
}

void check_vote_options(const VoteOptions& options) {
  require(std::abs(options.gamma) <= limits::gamma, "gamma must be between -10 and 10");
  require(options.model == nullptr || options.gamma == 0, "give a model or gamma, not both");
  check_min_probability(options.min_probability);
  require(options.min_probability == 0 ||
              (options.model != nullptr && options.model->calibration() != nullptr),
          "min_probability needs a model that gives probabilities: fit one with more labels");
}

void check_budget(const VoteOptions& options) {
  require(options.budget >= 1, "stopping needs a budget of at least one sample");
}

// Calls job(voter, first, last) on runs of questions that together make the whole.
void in_pieces(const Questions& questions, const VoteOptions& options, std::int32_t threads,
               const Decisions& decisions, const auto& job) {
  check_vote_options(options);
  if (questions.count() == 1) {
    Voter voter(questions, options, decisions);
    job(voter, 0, 1);
    options.progress.report(1, 1);
    return;
  }
  const std::vector<std::int64_t> cuts = questions.cuts();
  share_tasks(std::ssize(cuts) - 1, threads, options.progress, [&]() -> Worker {
    return [&, voter = std::make_shared<Voter>(questions, options, decisions)](std::int64_t piece) {
      job(*voter, cuts[piece], cuts[piece + 1]);
    };
  });
}

}  // namespace

void check_min_probability(double floor) {
  require(floor >= 0 && floor <= 1, "min_probability must be between 0 and 1");
}

void scores(std::span<const double> confidences, double* out) {
  const Scratch<std::int32_t> answers(confidences.size());
  const std::array<std::int64_t, 2> offsets{0, std::ssize(confidences)};
  kernel::rank({offsets, answers.data(), confidences.data()}, out, nullptr);
}

void check_scorable(std::span<const double> confidences) {
  if (confidences.empty()) throw Error(Fault::data, "there are no confidences to score");
  limits::check(std::ssize(confidences), limits::question_samples, "samples in one question");
  const auto bad = std::ranges::find_if_not(confidences, [](double x) { return std::isfinite(x); });
  if (bad != confidences.end()) {
    throw Error(Fault::data, "confidence " + std::to_string(bad - confidences.begin() + 1) +
                                 " is not a finite number");
  }
}

void vote(const Questions& questions, const VoteOptions& options, const Decisions& decisions,
          FullTally* full_tally) {
  // A full tally is written in order, so by one thread.
  in_pieces(questions, options, full_tally != nullptr ? 1 : options.threads, decisions,
            [&](Voter& voter, auto first, auto last) { voter.vote(first, last, full_tally); });
}

void vote_on(const Questions& questions, std::int64_t first, std::int64_t last,
             const VoteOptions& options, const Decisions& decisions) {
  Voter(questions, options, decisions).vote(first, last, nullptr);
}

void stop(const Questions& questions, const VoteOptions& options, const Decisions& decisions,
          std::int32_t* more) {
  check_budget(options);
  in_pieces(questions, options, options.threads, decisions,
            [&](Voter& voter, auto first, auto last) { voter.stop(first, last, more); });
}

void replay(const Questions& questions, const VoteOptions& options, const Decisions& decisions) {
  check_budget(options);
  in_pieces(questions, options, options.threads, decisions,
            [](Voter& voter, auto first, auto last) { voter.replay(first, last); });
}

}  // namespace tact
