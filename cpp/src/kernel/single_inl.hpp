// One question at a time, its samples side by side in the vectors.

#if defined(TACT_KERNEL_SINGLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TACT_KERNEL_SINGLE_INL
#undef TACT_KERNEL_SINGLE_INL
#else
#define TACT_KERNEL_SINGLE_INL
#endif

#include <memory>

#include "kernel/kernel.hpp"
#include "kernel/midranks_inl.hpp"
#include "kernel/quantiles.hpp"
#include "kernel/tally_inl.hpp"
#include "kernel/untied_inl.hpp"
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Entry `index` of a table, for an index below `size`. Whole vectors of the table are read.
HWY_INLINE Real look_up(const double* table, std::size_t size, Int index) {
  if (lanes < 4 || size > 8 * lanes) return hn::GatherIndex(reals, table, index);
  const auto within = hn::IndicesFromVec(reals, hn::And(index, integer(lanes - 1)));
  Real entry = hn::TableLookupLanes(load(table), within);
  for (std::size_t i = lanes; i < size; i += lanes) {
    entry = select(index > integer(i - 1), hn::TableLookupLanes(load(table + i), within), entry);
  }
  return entry;
}

// Allocates nothing for questions of up to `most_paired` samples, and reuses its memory for longer
// ones.
class Single {
 public:
  Single() {}  // NOLINT: leaves the workspace uninitialised

  void rank(const Batch& batch, std::size_t question, double* scores, std::int32_t* ranks) {
    const auto first = batch.offsets[question];
    const auto size = static_cast<std::size_t>(batch.offsets[question + 1] - first);
    const auto place = first - batch.offsets[0];
    with_samples(batch.answers + first, size, [&](Samples samples) TACT_INLINE_LAMBDA {
      evaluate(samples, batch.confidences + first, size, 0);
      if (scores != nullptr) write(samples, size, scores + place);
      if (ranks != nullptr) std::copy_n(samples.ranks, size, ranks + place);
    });
  }

  HWY_INLINE void temper(std::span<const double> scores, const std::int32_t* answers, double gamma,
                         double* weights) {
    with_samples(answers, scores.size(), [&](Samples samples) TACT_INLINE_LAMBDA {
      for (std::size_t i = 0; i < samples.size; i += lanes) {
        store(load(scores.data(), i, scores.size()), samples.values + i);
      }
      weigh<OneQuestion>(samples, gamma);
      write(samples, padded(scores.size()), weights);
    });
  }

  HWY_INLINE void rank_and_temper(std::span<const double> confidences, const std::int32_t* answers,
                                  double gamma, double* weights) {
    with_samples(answers, confidences.size(), [&](Samples samples) TACT_INLINE_LAMBDA {
      evaluate(samples, confidences.data(), confidences.size(), gamma);
      write(samples, padded(confidences.size()), weights);
    });
  }

  void vote(const Batch& batch, std::size_t question, double gamma, const Leaders& leaders) {
    const auto first = batch.offsets[question];
    const auto size = static_cast<std::size_t>(batch.offsets[question + 1] - first);
    with_samples(batch.answers + first, size, [&](Samples samples) TACT_INLINE_LAMBDA {
      if (gamma == 0) {
        weigh_equally(samples);
      } else {
        evaluate(samples, batch.confidences + first, size, gamma);
      }
      Real total = real(0);
      for (std::size_t i = 0; i < samples.size; i += lanes)
        total = total + load(samples.values + i);
      total = OneQuestion::sum(total);
      Tally<OneQuestion, double> tally(samples.codes, samples.values, samples.keys, samples.size,
                                       total, integer(samples.size > 0 ? samples.codes[0] : -1));
      if (samples.size <= 32) {
        tally.count_all();
      } else if (!tally.settle(samples.size <= most_paired ? most_paired : 8, [] {})) {
        tally.count_by_slot(samples.ranks, give_slots(samples));
      }
      std::size_t votes = 0;
      std::size_t answered = 0;
      for (std::size_t i = 0; i < samples.size; i += lanes) {
        votes += hn::CountTrue(ints, load(samples.codes + i) == tally.leader());
        answered += hn::CountTrue(ints, has_answer(load(samples.codes + i)));
      }
      const auto answer = static_cast<std::int32_t>(hn::GetLane(tally.leader()));
      leaders.answer[question] = answer;
      leaders.share[question] = hn::GetLane(share_of(tally.best(), total));
      leaders.votes[question] = answer < 0 ? 0 : static_cast<std::int32_t>(votes);
      leaders.samples[question] = static_cast<std::int32_t>(answered);
      leaders.close[question] = static_cast<std::int8_t>(!hn::AllFalse(reals, tally.close()));
    });
  }

 private:
  struct Long {
    BucketRanker ranker;
    SparseQuantiles quantiles;
    std::vector<double> totals;
  };

  Long& for_long() {
    if (!long_) long_ = std::make_unique<Long>();
    return *long_;
  }

  // Reads the answers. A short question gets a size that the compiler knows, and so stays in
  // registers.
  HWY_INLINE void with_samples(const std::int32_t* answers, std::size_t size, const auto& job) {
    const auto start = [&](Samples samples) TACT_INLINE_LAMBDA {
      for (std::size_t i = 0; i < samples.size; i += lanes) {
        store(select(before(i, size), load(answers, i, size), integer(-1)), samples.codes + i);
      }
      job(samples);
    };
    if constexpr (lanes >= 4) {
      if (size <= 16) return start(Workspace<16>().samples(16));
    }
    start(workspace_.samples(size));
  }

  static HWY_INLINE void write(Samples samples, std::size_t size, double* to) {
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      if (i + lanes <= size) {
        store(load(samples.values + i), to + i);
      } else if (i < size) {
        hn::SafeCopyN(size - i, reals, samples.values + i, to + i);
      }
    }
  }

  // Finds the ranks, and the weights at this gamma, or the scores if it is 0.
  HWY_INLINE void evaluate(Samples samples, const double* confidences, std::size_t size,
                           double gamma) {
    if (samples.size <= most_paired && rank_if_untied(samples, confidences, size)) {
      return deal_untied(samples, size, gamma);
    }
    std::size_t ranked = 0;
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int key = key_of(load(confidences, i, size), load(samples.codes + i));
      ranked += hn::CountTrue(ints, is_ranked(key));
      store(key, samples.keys + i);
    }
    if (samples.size > most_paired) {
      for_long().ranker.rank(samples, BucketRanker::Spread::values);
    } else {
      rank_by_pairs(samples);
      if (gamma != 0 && all_tie(samples, ranked)) return weigh_equally(samples);
    }
    const double* quantiles =
        samples.size <= most_tabled || ranked <= most_tabled
            ? tabled_quantiles(ranked)
            : for_long().quantiles.covering({samples.ranks, samples.size}, ranked);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      store(look_up(quantiles, 2 * samples.size + 1, load(samples.ranks + i)), samples.values + i);
    }
    standardise<OneQuestion>(samples, real(static_cast<double>(ranked)));
    if (gamma != 0) weigh<OneQuestion>(samples, gamma);
  }

  static HWY_INLINE bool all_tie(Samples samples, std::size_t ranked) {
    std::size_t middling = 0;
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      middling += hn::CountTrue(ints, load(samples.ranks + i) == integer(ranked + 1));
    }
    return middling == ranked;
  }

  // The sorted weights do not wait for the ranks, so the processor works on both at once.
  static HWY_INLINE void deal_untied(Samples samples, std::size_t size, double gamma) {
    Workspace<most_paired> workspace;
    const Samples sorted = workspace.samples(samples.size);
    const double* scores = untied_scores(size);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      store(select(before(i, size), integer(0), integer(-1)), sorted.codes + i);
      store(load(scores + i), sorted.values + i);
    }
    if (gamma != 0) weigh<OneQuestion>(sorted, gamma);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int below = load(samples.ranks + i);
      const Real value = look_up(sorted.values, samples.size, below);
      store(zero_unless(before(i, size), value), samples.values + i);
      store(below + below + integer(2), samples.ranks + i);
    }
  }

  // Replaces the ranks by slots, and returns a total of 0 for each slot. Codes that lie close
  // together are their own slots. Others share a midrank, whose whole part is theirs alone: unlike
  // a hash table, this has no slow inputs.
  double* give_slots(Samples samples) {
    const std::int64_t most_slots = 4 * static_cast<std::int64_t>(samples.size);
    Int least = integer(unranked_key);
    Int greatest = integer(0);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int code = load(samples.codes + i);
      const Int key = select(has_answer(code), code, integer(unranked_key));
      least = hn::Min(least, key);
      greatest = hn::Max(greatest, code);
      store(key, samples.keys + i);
    }
    least = hn::MinOfLanes(ints, least);
    const bool close = hn::AllTrue(ints, greatest - least < integer(most_slots));
    if (!close) for_long().ranker.rank(samples, BucketRanker::Spread::bits);
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int code = load(samples.codes + i);
      const Int slot =
          close ? code - least + integer(1) : hn::ShiftRight<1>(load(samples.ranks + i));
      store(zero_unless(has_answer(code), slot), samples.ranks + i);
    }
    std::vector<double>& totals = for_long().totals;
    totals.resize(most_slots + 1);  // the tally leaves them all at 0
    return totals.data();
  }

  Workspace<most_paired> workspace_;
  std::unique_ptr<Long> long_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
