// Sends each question of a batch to a block of its own size, or through on its own.

#if defined(TACT_KERNEL_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_BATCH_INL
#undef TACT_KERNEL_BATCH_INL
#else
#define TACT_KERNEL_BATCH_INL
#endif

#include <bit>
#include <memory>
#include <utility>

#include "kernel/block_inl.hpp"
#include "kernel/single_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

struct Ranking {
  const Batch& batch;
  double* scores;
  std::int32_t* ranks;

  void alone(Single& single, std::size_t question) const {
    single.rank(batch, question, scores, ranks);
  }
  LaneBits together(Block& block, const Questions& questions) const {
    return block.rank(questions, scores, ranks);
  }
};

struct Voting {
  double gamma;
  const Batch& batch;
  const Leaders& leaders;

  void alone(Single& single, std::size_t question) const {
    single.vote(batch, question, gamma, leaders);
  }
  LaneBits together(Block& block, const Questions& questions) const {
    return block.vote(questions, leaders);
  }
};

// Questions of much the same size go into a block as they come. Others wait, and go in order of
// size.
class Workshop : public Memory {
 public:
  explicit Workshop(double gamma) : block_(gamma) {}

  [[nodiscard]] double gamma() const { return block_.gamma(); }

  HWY_NOINLINE void run(const auto& job) {
    const Offsets offsets = job.batch.offsets;
    block_.turn_to(job.batch);
    const std::size_t count = offsets.size() - 1;
    std::size_t window = 0;
    for (std::size_t first = 0; first < count; first += word_lanes) {
      const std::size_t end = std::min(first + word_lanes, count);
      if (Questions questions; fill_block(offsets, first, questions)) {
        block_.expect(offsets[end], samples_ahead, offsets[end] - offsets[first]);
        run_block(job, questions);
      } else {
        waiting_.push_back(first);
      }
      if (end == count || fills_a_piece(end - window, offsets[end] - offsets[window])) {
        if (!waiting_.empty()) run_by_size(job, offsets[end], offsets[end] - offsets[window]);
        window = end;
      }
    }
  }

 private:
  using Offsets = std::span<const std::int64_t>;

  static constexpr std::int64_t samples_ahead = 2048;

  // Whether a block can read `size` samples from `start`, in whole steps.
  static bool can_read(Offsets offsets, std::int64_t start, std::size_t size) {
    return round_up(size, row_step) <= std::min<std::size_t>(most_rows, offsets.back() - start);
  }

  // Succeeds if the questions from `first` on can go together as they are. Some padding costs less
  // than lining them up would.
  static HWY_INLINE bool fill_block(Offsets offsets, std::size_t first, Questions& questions) {
    if (first + word_lanes >= offsets.size()) return false;
    const std::size_t mean = (offsets[first + word_lanes] - offsets[first]) / word_lanes;
    const std::size_t rows = std::max(run_length, round_up(mean + 2, row_step));
    Int longest = integer(0);
    for (std::size_t lane = 0; lane < word_lanes; lane += lanes) {
      const Int starts = load(&offsets[first + lane]);
      const Int sizes = load(&offsets[first + lane + 1]) - starts;
      longest = hn::Max(longest, sizes);
      store(starts, &questions.starts[lane]);
      store(sizes, &questions.sizes[lane]);
    }
    questions.numbers[0] = first;
    questions.consecutive = true;
    if (!hn::AllFalse(ints, longest > integer(rows))) return false;
    return can_read(offsets, offsets[first + word_lanes - 1],
                    hn::GetLane(hn::MaxOfLanes(ints, longest)));
  }

  HWY_INLINE void run_block(const auto& job, const Questions& questions, LaneBits undone = 0) {
    for (undone |= job.together(block_, questions); undone != 0; undone &= undone - 1) {
      job.alone(single_, questions.number(std::countr_zero(undone)));
    }
  }

  HWY_INLINE void for_each_waiting(Offsets offsets, const auto& visit) const {
    for (const std::size_t first : waiting_) {
      const std::size_t end = std::min(first + word_lanes, offsets.size() - 1);
      for (std::size_t question = first; question < end; ++question) {
        visit(question, offsets[question], offsets[question + 1] - offsets[question]);
      }
    }
  }

  // A counting sort, the longest first. Returns how many questions it put in blocks.
  HWY_NOINLINE std::size_t line_up(const auto& job) {
    const Offsets offsets = job.batch.offsets;
    std::size_t longest = 0;
    for_each_waiting(offsets, [&](std::size_t question, std::int64_t, std::size_t size) {
      if (size > most_rows) return job.alone(single_, question);
      ++places_[size];
      longest = std::max(longest, size);
    });
    std::uint32_t count = 0;
    for (std::size_t size = longest + 1; size-- > 0;) count += std::exchange(places_[size], count);
    blocks_.resize(std::max(blocks_.size(), count / word_lanes + 1));
    Questions* const blocks = blocks_.data();
    for_each_waiting(offsets, [&](std::size_t question, std::int64_t start, std::size_t size) {
      if (size > most_rows) return;
      const std::size_t place = places_[size]++;
      blocks[place / word_lanes].set(place % word_lanes, question, start, size);
    });
    std::fill_n(places_.begin(), longest + 1, 0);
    waiting_.clear();
    return count;
  }

  // Meanwhile, reads ahead as many `samples` from `next` on.
  HWY_NOINLINE void run_by_size(const auto& job, std::int64_t next, std::int64_t samples) {
    const Offsets offsets = job.batch.offsets;
    const std::size_t count = line_up(job);
    for (std::size_t first = 0; first < count; first += word_lanes) {
      Questions& questions = blocks_[first / word_lanes];
      const std::size_t used = std::min(word_lanes, count - first);
      const std::int64_t longest = questions.sizes[0];
      if (used <= word_lanes / 8 || !can_read(offsets, offsets[0], longest)) {
        for (const std::size_t question : std::span(questions.numbers).first(used))
          job.alone(single_, question);
        continue;
      }
      for (std::size_t lane = used; lane < word_lanes; ++lane) {
        questions.set(lane, questions.numbers[0], questions.starts[0], longest);
      }
      block_.expect(next, samples, longest * word_lanes);
      run_block(job, questions, spare_the_end(offsets, questions));
    }
  }

  // Empties the lanes that would read past the batch, and returns them.
  static HWY_INLINE LaneBits spare_the_end(Offsets offsets, Questions& questions) {
    const Int last_start = integer(offsets.back() - round_up(questions.sizes[0], row_step));
    LaneBits emptied = 0;
    for (std::size_t lane = 0; lane < word_lanes; lane += lanes) {
      const Mask past = load(&questions.starts[lane]) > last_start;
      if (hn::AllFalse(ints, past)) continue;
      emptied |= bits_from(ints, past) << lane;
      store(select(past, last_start, load(&questions.starts[lane])), &questions.starts[lane]);
      store(select(past, integer(0), load(&questions.sizes[lane])), &questions.sizes[lane]);
    }
    return emptied;
  }

  Block block_;
  Single single_;
  std::vector<std::size_t> waiting_;  // the first of each run of `word_lanes` questions
  std::array<std::uint32_t, most_rows + 1> places_{};  // by size; 0 between sorts
  std::vector<Questions> blocks_;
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
    std::make_unique<Workshop>(0)->run(Ranking{batch, scores, doubled_ranks});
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
  if (shop == nullptr || shop->gamma() != gamma) {
    memory = std::make_unique<Workshop>(gamma);
    shop = static_cast<Workshop*>(memory.get());
  }
  shop->run(Voting{gamma, batch, leaders});
}

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
