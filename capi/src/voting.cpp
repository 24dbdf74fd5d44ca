#include <cstddef>

#include "arguments.hpp"

using namespace tact;
using namespace tact::capi;

namespace {

// The arguments that voting, stopping and replaying share.
struct VoteCall {
  VoteCall(const tact_samples* samples, const tact_options* given)
      : options(given),
        vote_options(options.for_vote()),
        table(read_samples(samples)),
        questions(table) {}

  Options options;
  VoteOptions vote_options;
  Table table;
  Questions questions;
};

void vote_with_tally(const VoteCall& call, tact_decisions* decisions, tact_tally* tally) {
  const tact_tally t = *Given(tally, "tally", offsetof(tact_tally, question));
  require_room(t.capacity, 0, "tally");
  tally->count = call.table.rows;  // enough, if the decisions turn out to have no room
  const Decisions out = read_decisions(decisions, call.questions.count());
  if (t.sample_answer != nullptr || t.sample_weight != nullptr) {
    require_room(t.sample_capacity, call.table.rows, "the tally of samples");
  }
  FullTally full{t.capacity, 0,       t.question,      t.answer_row,
                 t.votes,    t.score, t.sample_answer, t.sample_weight};
  vote(call.questions, call.vote_options, out, &full);
  tally->count = full.count;
  require_room(t.capacity, full.count, "tally");
}

}  // namespace

int32_t tact_scores(const double* confidences, int64_t count, double* scores, int64_t capacity,
                    tact_error* error) {
  return guarded(error, [&] {
    require(count >= 0, "count", "is negative");
    if (count > 0) require_pointer(confidences, "confidences");
    const std::span given(confidences, count);
    check_scorable(given);
    require_room(capacity, count, "scores");
    require_pointer(scores, "scores");
    tact::scores(given, scores);
  });
}

int32_t tact_vote(const tact_samples* samples, const tact_options* options,
                  tact_decisions* decisions, tact_tally* tally, tact_error* error) {
  return guarded(error, [&] {
    const VoteCall call(samples, options);
    if (tally != nullptr) return vote_with_tally(call, decisions, tally);
    vote(call.questions, call.vote_options, read_decisions(decisions, call.questions.count()),
         nullptr);
  });
}

int32_t tact_stop(const tact_samples* samples, const tact_options* options,
                  tact_decisions* decisions, int32_t* more, tact_error* error) {
  return guarded(error, [&] {
    const VoteCall call(samples, options);
    const Decisions out = read_decisions(decisions, call.questions.count());
    if (call.questions.count() > 0) require_pointer(more, "more");
    stop(call.questions, call.vote_options, out, more);
  });
}

int32_t tact_replay(const tact_samples* samples, const tact_options* options,
                    tact_decisions* decisions, tact_error* error) {
  return guarded(error, [&] {
    const VoteCall call(samples, options);
    replay(call.questions, call.vote_options, read_decisions(decisions, call.questions.count()));
  });
}
