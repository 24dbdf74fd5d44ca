// Sends each question of a batch to a block of its own size, or through on its own.

#if defined(TACT_KERNEL_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BATCH_INL
#undef TACT_KERNEL_BATCH_INL
#else
#define TACT_KERNEL_BATCH_INL
#endif

#include <hwy/cache_control.h>

#include <memory>
#include <utility>

#include "kernel/block_inl.hpp"
#include "kernel/single_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

struct Ranking {
  static constexpr double gamma = 0;
  double* scores;
  std::int32_t* ranks;

  bool run(Block& block, const Questions& questions) const {
    block.rank(questions, scores, ranks);
    return true;
  }
  void run(Single& single, const Batch& batch, std::size_t question) const {
    single.rank(batch, question, scores, ranks);
  }
};

struct Voting {
  double gamma;
  const Leaders* leaders;

  bool run(Block& block, const Questions& questions) const {
    return block.vote(questions, *leaders);
  }
  void run(Single& single, const Batch& batch, std::size_t question) const {
    single.vote(batch, question, gamma, *leaders);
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

template <class Job>
HWY_NOINLINE void run_block(const Batch& batch, const Job& job, Questions& questions,
                            std::size_t count, Block& block, Single& single) {
  std::fill(questions.begin() + count, questions.end(), questions[0]);
  if (count > (lanes - 1) / 4 && job.run(block, questions)) return;
  for (std::size_t i = 0; i < count; ++i) job.run(single, batch, questions[i]);
}

template <class Job>
HWY_NOINLINE void run_in_blocks(const Batch batch, const Job job, Single& single) {
  constexpr std::size_t most_runs = most_rows / run_length;
  const auto block = std::make_unique<Block>(batch, job.gamma);
  std::array<Questions, most_runs + 1> waiting;
  std::array<std::size_t, most_runs + 1> counts{};
  const auto end = batch.offsets.back();
  ReadAhead read_ahead(batch);
  for (std::size_t question = 0; question + 1 < batch.offsets.size(); ++question) {
    const auto first = batch.offsets[question];
    const std::size_t rows = round_up(batch.offsets[question + 1] - first, run_length);
    if (rows > most_rows || rows > static_cast<std::size_t>(end - first)) {
      job.run(single, batch, question);
      continue;
    }
    read_ahead.past(batch, batch.offsets[question + 1]);
    const std::size_t runs = rows / run_length;
    waiting[runs][counts[runs]++] = question;
    if (counts[runs] == lanes)
      run_block(batch, job, waiting[runs], std::exchange(counts[runs], 0), *block, single);
  }

  // Those left over share blocks, the longest first.
  Questions mixed{};
  std::size_t count = 0;
  std::size_t rows = 0;
  for (std::size_t runs = most_runs + 1; runs-- > 0;) {
    for (const std::size_t question : std::span(waiting[runs]).first(counts[runs])) {
      if (count == 0) rows = runs * run_length;
      if (rows > static_cast<std::size_t>(end - batch.offsets[question])) {
        job.run(single, batch, question);
        continue;
      }
      mixed[count++] = question;
      if (count == lanes) run_block(batch, job, mixed, std::exchange(count, 0), *block, single);
    }
  }
  run_block(batch, job, mixed, count, *block, single);
}

template <class Job>
HWY_INLINE void run(const Batch& batch, const Job& job) {
  Single single;
  if (batch.offsets.size() == 2) {
    job.run(single, batch, 0);
  } else if (batch.offsets.size() > 2) {
    run_in_blocks(batch, job, single);
  }
}

inline void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks) {
  if (batch.confidences != nullptr) {
    run(batch, Ranking{scores, doubled_ranks});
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
  run(batch, Voting{batch.confidences == nullptr ? 0 : gamma, &leaders});
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
