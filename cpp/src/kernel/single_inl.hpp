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
#include "kernel/weights_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tact::kernel::HWY_NAMESPACE {

// Allocates nothing for questions of up to `small` samples, and reuses its memory for larger ones.
class Single {
 public:
  static constexpr std::size_t small = 64;

  Single() {}  // NOLINT: leaves the workspace uninitialised

  void rank(const Batch& batch, std::size_t question, double* scores, std::int32_t* ranks) {
    const auto first = batch.offsets[question];
    const auto size = static_cast<std::size_t>(batch.offsets[question + 1] - first);
    const Samples samples = read(batch.answers + first, size);
    score(samples, batch.confidences + first, size);
    const auto place = first - batch.offsets[0];
    if (scores != nullptr) write(samples.values, size, scores + place);
    if (ranks != nullptr) std::copy_n(samples.ranks, size, ranks + place);
  }

  void temper(std::span<double> scores, const std::int32_t* answers, double gamma) {
    const Samples samples = read(answers, scores.size());
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      store(load(&scores[i], scores.size() - i), samples.values + i);
    }
    weigh<OneQuestion>(samples, gamma);
    write(samples.values, scores.size(), scores.data());
  }

  void vote(const Batch& batch, std::size_t question, double gamma, const Leaders& leaders) {
    const auto first = batch.offsets[question];
    const auto size = static_cast<std::size_t>(batch.offsets[question + 1] - first);
    const Samples samples = read(batch.answers + first, size);
    if (gamma == 0) {
      weigh_equally(samples);
    } else {
      score(samples, batch.confidences + first, size);
      weigh<OneQuestion>(samples, gamma);
    }
    Tally<OneQuestion> tally(samples);
    if (size <= 24) {
      tally.count_all();
    } else if (!tally.settle(size <= small ? small : 4 * lanes)) {
      for (const Group& group : group_by_answer(samples)) {
        if (group.votes == 0) continue;
        tally.count(integer(group.answer), real(group.weight), integer(group.votes));
      }
    }
    tally.report({&question, 1}, leaders);
  }

 private:
  struct Group {
    double weight;
    std::int32_t answer;
    std::int32_t votes;
  };

  struct Large {
    BucketRanker ranker;
    SparseQuantiles quantiles;
    std::vector<Group> groups;
  };

  Large& large() {
    if (!large_) large_ = std::make_unique<Large>();
    return *large_;
  }

  HWY_INLINE Samples read(const std::int32_t* answers, std::size_t size) {
    const Samples samples = workspace_.samples(size);
    for (std::size_t i = 0; i < size; i += lanes) {
      const Mask present = hn::FirstN(ints, std::min(size - i, lanes));
      store(select(present, load(answers + i, size - i), integer(-1)), samples.codes + i);
    }
    return samples;
  }

  static HWY_INLINE void write(const double* values, std::size_t size, double* to) {
    std::size_t i = 0;
    for (; i + lanes <= size; i += lanes) store(load(values + i), to + i);
    if (i < size) hn::SafeCopyN(size - i, reals, values + i, to + i);
  }

  HWY_INLINE void score(Samples samples, const double* confidences, std::size_t size) {
    std::size_t ranked = 0;
    for (std::size_t i = 0; i < size; i += lanes) {
      const Int key = key_of(load(confidences + i, size - i), load(samples.codes + i));
      ranked += hn::CountTrue(ints, is_ranked(key));
      store(key, samples.keys + i);
    }
    if (size <= small) {
      rank_by_pairs(samples.keys, size, samples.ranks);
    } else {
      large().ranker.rank(samples.keys, size, samples.ranks);
    }
    const double* quantiles = ranked <= most_tabled
                                  ? tabled_quantiles(ranked)
                                  : large().quantiles.covering({samples.ranks, size}, ranked);
    for (std::size_t i = 0; i < size; i += lanes) {
      store(hn::GatherIndex(reals, quantiles, load(samples.ranks + i)), samples.values + i);
    }
    standardise<OneQuestion>(samples, real(static_cast<double>(ranked)));
  }

  // Equal codes share a midrank, whose whole part is theirs alone. Unlike a hash table, this has
  // no slow inputs. Some groups stay empty.
  const std::vector<Group>& group_by_answer(Samples samples) {
    for (std::size_t i = 0; i < samples.size; i += lanes) {
      const Int code = load(samples.codes + i);
      store(select(has_answer(code), code, integer(unranked_key)), samples.keys + i);
    }
    large().ranker.rank(samples.keys, samples.size, samples.ranks);
    std::vector<Group>& groups = large().groups;
    groups.assign(samples.size + 1, {});
    for (std::size_t i = 0; i < samples.size; ++i) {
      Group& group = groups[samples.ranks[i] / 2];
      group.weight += samples.values[i];
      group.answer = static_cast<std::int32_t>(samples.codes[i]);
      ++group.votes;
    }
    groups[0] = {};  // the samples struck out, or with no answer
    return groups;
  }

  Workspace<small> workspace_;
  std::unique_ptr<Large> large_;
};

}  // namespace tact::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
