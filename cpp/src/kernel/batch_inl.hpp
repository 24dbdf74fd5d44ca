// Sends each question of a batch to a block of its own size, or through on its own.

#if defined(TACT_KERNEL_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BATCH_INL
#undef TACT_KERNEL_BATCH_INL
#else
#define TACT_KERNEL_BATCH_INL
#endif

#include <hwy/cache_control.h>

#include <memory>

#include "kernel/block_inl.hpp"
#include "kernel/single_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

struct Ranking {
  static constexpr double gamma = 0;
  const Batch& batch;
  double* scores;
  std::int32_t* ranks;
  Single& single;

  void alone(std::size_t question) const { single.rank(batch, question, scores, ranks); }
  void together(Block& block, const Questions& questions) const {
    block.rank(questions, scores, ranks);
  }
};

struct Voting {
  double gamma;
  const Batch& batch;
  const Leaders& leaders;
  Single& single;

  void alone(std::size_t question) const { single.vote(batch, question, gamma, leaders); }
  void together(Block& block, const Questions& questions) const {
    if (block.vote(questions, leaders)) return;
    for (const std::size_t question : questions) alone(question);
  }
};

// Blocks read their questions out of order, which the processor cannot foresee.
class ReadAhead {
 public:
  explicit ReadAhead(const Batch& batch) : next_(batch.offsets[0]) {}

  HWY_INLINE void past(const Batch& batch, std::int64_t sample) {
    for (const auto end = std::min(sample + distance, batch.offsets.back()); next_ < end;
         next_ += 8) {
      hwy::Prefetch(batch.answers + next_);
      if (batch.confidences != nullptr) hwy::Prefetch(batch.confidences + next_);
    }
  }

 private:
  static constexpr std::int64_t distance = 512;
  std::int64_t next_;
};

// Whether `rows` samples can be read from the question's start.
inline bool can_read(const Batch& batch, std::size_t question, std::size_t rows) {
  return rows <= static_cast<std::size_t>(batch.offsets.back() - batch.offsets[question]);
}

// Questions that wait for enough others to fill a block.
struct Queue {
  Questions questions;
  std::size_t count = 0;

  HWY_INLINE void add(std::size_t question, const auto& job, Block& block) {
    questions[count++] = question;
    if (count < lanes) return;
    job.together(block, questions);
    count = 0;
  }

  void flush(const auto& job, Block& block) {
    if (count > lanes / 4) {
      while (count > 0) add(questions[0], job, block);
    }
    while (count > 0) job.alone(questions[--count]);
  }
};

HWY_NOINLINE void run_in_blocks(const Batch batch, const auto& job) {
  const auto block = std::make_unique<Block>(batch, job.gamma);
  std::array<Queue, most_rows / run_length + 1> by_runs;
  ReadAhead read_ahead(batch);
  for (std::size_t question = 0; question + 1 < batch.offsets.size(); ++question) {
    const auto end = batch.offsets[question + 1];
    const std::size_t rows = round_up(end - batch.offsets[question], run_length);
    if (rows <= most_rows && can_read(batch, question, rows)) {
      read_ahead.past(batch, end);
      by_runs[rows / run_length].add(question, job, *block);
    } else {
      job.alone(question);
    }
  }

  // Those left over share blocks, the longest first.
  Queue mixed;
  std::size_t rows = 0;
  for (std::size_t runs = by_runs.size(); runs-- > 0;) {
    for (const auto question : std::span(by_runs[runs].questions).first(by_runs[runs].count)) {
      if (mixed.count == 0) rows = runs * run_length;
      can_read(batch, question, rows) ? mixed.add(question, job, *block) : job.alone(question);
    }
  }
  mixed.flush(job, *block);
}

HWY_INLINE void run(const auto& job) {
  if (job.batch.offsets.size() == 2) job.alone(0);
  if (job.batch.offsets.size() > 2) run_in_blocks(job.batch, job);
}

inline void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks) {
  if (batch.confidences != nullptr) {
    Single single;
    run(Ranking{batch, scores, doubled_ranks, single});
  } else if (!batch.offsets.empty()) {
    const auto size = batch.offsets.back() - batch.offsets.front();
    if (scores != nullptr) std::fill_n(scores, size, 0.0);
    if (doubled_ranks != nullptr) std::fill_n(doubled_ranks, size, 0);
  }
}

inline void temper(std::span<double> scores, const std::int32_t* answers, double gamma) {
  Single().temper(scores, answers, gamma);
}

inline void vote(const Batch& batch, double gamma, const Leaders& leaders) {
  Single single;
  run(Voting{batch.confidences == nullptr ? 0 : gamma, batch, leaders, single});
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
