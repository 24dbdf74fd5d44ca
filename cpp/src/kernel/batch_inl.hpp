// Sends each question of a batch to a block of its own size, or through on its own.

#if defined(TACT_KERNEL_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BATCH_INL
#undef TACT_KERNEL_BATCH_INL
#else
#define TACT_KERNEL_BATCH_INL
#endif

#include <memory>
#include <numeric>

#include "kernel/block_inl.hpp"
#include "kernel/single_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

struct Ranking {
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

inline std::size_t rows_for(const Batch& batch, std::size_t question) {
  return round_up(batch.offsets[question + 1] - batch.offsets[question], run_length);
}

// Whether a block can read `rows` samples from the question's start.
inline bool can_read(const Batch& batch, std::size_t question, std::size_t rows) {
  return rows <= std::min<std::size_t>(most_rows, batch.offsets.back() - batch.offsets[question]);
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

// Whether a block's worth of questions from `first` on can go together as they are.
HWY_INLINE bool starts_block(const Batch& batch, std::size_t first) {
  if (first + lanes >= batch.offsets.size()) return false;
  const std::size_t rows = rows_for(batch, first);
  const Int sizes = load(&batch.offsets[first + 1]) - load(&batch.offsets[first]);
  const Int padded = hn::AndNot(integer(run_length - 1), sizes + integer(run_length - 1));
  return hn::AllTrue(ints, padded == integer(rows)) && can_read(batch, first + lanes - 1, rows);
}

HWY_NOINLINE void run_in_blocks(const Batch batch, Block& block, const auto& job) {
  block.turn_to(batch);
  std::array<Queue, most_rows / run_length + 1> by_runs;
  const std::size_t count = batch.offsets.size() - 1;
  for (std::size_t first = 0; first < count; first += lanes) {
    const std::size_t end = std::min(first + lanes, count);
    block.expect(batch.offsets[end]);
    if (starts_block(batch, first)) {
      Questions questions{{}, true};
      std::iota(questions.begin(), questions.end(), first);
      job.together(block, questions);
      continue;
    }
    for (std::size_t question = first; question < end; ++question) {
      const std::size_t rows = rows_for(batch, question);
      if (can_read(batch, question, rows)) {
        by_runs[rows / run_length].add(question, job, block);
      } else {
        job.alone(question);
      }
    }
  }

  // Those left over share blocks, the longest first.
  Queue mixed;
  std::size_t rows = 0;
  for (std::size_t runs = by_runs.size(); runs-- > 0;) {
    for (const auto question : std::span(by_runs[runs].questions).first(by_runs[runs].count)) {
      if (mixed.count == 0) rows = runs * run_length;
      can_read(batch, question, rows) ? mixed.add(question, job, block) : job.alone(question);
    }
  }
  mixed.flush(job, block);
}

struct Workshop : Memory {
  explicit Workshop(double gamma) : block(gamma) {}

  Block block;
  Single single;
};

inline void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks) {
  if (batch.offsets.size() < 2) return;
  if (batch.confidences == nullptr) {
    const auto size = batch.offsets.back() - batch.offsets.front();
    if (scores != nullptr) std::fill_n(scores, size, 0.0);
    if (doubled_ranks != nullptr) std::fill_n(doubled_ranks, size, 0);
  } else if (batch.offsets.size() == 2) {
    Single().rank(batch, 0, scores, doubled_ranks);
  } else {
    const auto shop = std::make_unique<Workshop>(0);
    run_in_blocks(batch, shop->block, Ranking{batch, scores, doubled_ranks, shop->single});
  }
}

inline void temper(std::span<const double> scores, const std::int32_t* answers, double gamma,
                   double* weights) {
  Single().temper(scores, answers, gamma, weights);
}

inline void rank_and_temper(std::span<const double> confidences, const std::int32_t* answers,
                            double gamma, double* weights) {
  Single().rank_and_temper(confidences, answers, gamma, weights);
}

inline void vote(const Batch& batch, double gamma, const Leaders& leaders,
                 std::unique_ptr<Memory>& memory) {
  if (batch.offsets.size() < 2) return;
  if (batch.confidences == nullptr) gamma = 0;
  if (batch.offsets.size() == 2 &&
      batch.offsets[1] - batch.offsets[0] <= std::int64_t{most_tabled}) {
    return Single().vote(batch, 0, gamma, leaders);
  }
  auto* shop = dynamic_cast<Workshop*>(memory.get());
  if (shop == nullptr || shop->block.gamma() != gamma) {
    memory = std::make_unique<Workshop>(gamma);
    shop = static_cast<Workshop*>(memory.get());
  }
  run_in_blocks(batch, shop->block, Voting{gamma, batch, leaders, shop->single});
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
