#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

// Ranks, weights and the weighted vote, on the widest SIMD that the processor has. Every result
// has the same bits in any order of samples, in any batch and on any instruction set.
namespace tact::kernel {

// Question q has the samples offsets[q] to offsets[q + 1]; offsets[0] need not be 0. A sample with
// a negative answer takes no part. One with a NaN confidence is left out of the ranks.
struct Batch {
  std::span<const std::int64_t> offsets;
  const std::int32_t* answers = nullptr;
  const double* confidences = nullptr;  // null: all missing
};

// A batch is best cut into pieces that stay in the cache, yet have enough questions of each size.
constexpr bool fills_a_piece(std::int64_t questions, std::int64_t samples) {
  return samples >= (questions >= 256 ? 16'384 : 131'072);
}

// Each sample's standardised rank score and twice its midrank, or 0 for both if it is not ranked.
// Outputs start at the batch's first sample, and either may be null.
void rank(const Batch& batch, double* scores, std::int32_t* doubled_ranks);

// Totals this close, relative to the larger or to 1, are tied.
inline constexpr double tie_tolerance = 1e-9;

// One entry a question, none null. With no answer: -1, NaN, 0, 0, 0. `close` is 1 for a tie, and
// may be for a lead of under 2e-6 of the total. The caller then settles `answer`, `share` and
// `votes`.
struct Leaders {
  std::int32_t* answer;
  double* share;
  std::int32_t* votes;
  std::int32_t* samples;
  std::int8_t* close;
};

// Working memory, with the quantiles and weights worked out so far.
struct Memory {
  virtual ~Memory() = default;
};

// The answer with the largest sum of the weights that `rank` and `temper` would give. `memory`
// starts empty, and saves time when it is passed again with the next batch.
void vote(const Batch& batch, double gamma, const Leaders& leaders,
          std::unique_ptr<Memory>& memory);

// The rest is for one question at a time. An array that is `padded` has room for whole vectors.
constexpr std::size_t padded(std::size_t size) { return (size + 63) / 64 * 64; }

// Weighs each rank score as exp(gamma * score), the exponent held within ±50. A sample with no
// answer weighs 0. `weights` is padded, and they are rounded so that any sum of them is exact.
void temper(std::span<const double> scores, const std::int32_t* answers, double gamma,
            double* weights);

// The same from confidences, in one quicker step. Gamma must not be 0.
void rank_and_temper(std::span<const double> confidences, const std::int32_t* answers, double gamma,
                     double* weights);

struct Group {
  std::int32_t code;
  std::int32_t first;  // sample
  std::int32_t size;
};

struct Groups {
  Group* groups;
  std::int32_t* numbers;  // each sample's group; padded, and -1 for a negative code or padding
};

inline constexpr std::size_t most_grouped = 64;

// Lists the distinct ones of up to `most_grouped` codes as they first appear, and returns their
// count.
std::int32_t group(std::span<const std::int32_t> codes, const Groups& groups);

// Each group's sum of values, which must be exact in any order.
void total(const std::int32_t* numbers, std::span<const double> values, std::span<double> totals);

// The same for one group.
double total_of(std::int32_t number, const std::int32_t* numbers, std::span<const double> values);

// Places a value from 0 at `low` to 1 at `high`, and rounds that by adding and subtracting the
// shift.
struct Ruler {
  double low;
  double high;
  double per_half_range;
  double grid_shift;
};

struct Spread {
  double mean;    // on the ruler
  double lowest;  // of the values; above `highest` if there is none
  double highest;
};

// Writes each value's place less their mean, or 0 if it is NaN or has no answer. `centred` is
// padded.
Spread centre(std::span<const double> values, const std::int32_t* answers, const Ruler& ruler,
              double* centred);

inline constexpr std::size_t fewest_bitmap_words = 8;

// Of the bitmaps in `others`, the first that differs from `own` in at most so many bits, or their
// number. All have one size, a multiple of `fewest_bitmap_words`.
std::size_t first_within(std::size_t bits, std::span<const std::uint64_t> own,
                         std::span<const std::uint64_t> others);

// One bit of each of 512 things. Several, the least significant first, hold a number for each.
struct alignas(64) Slice {
  std::array<std::uint64_t, 8> words;
};

inline constexpr std::size_t slices_a_step = 16;

// Adds the chosen slices, a multiple of `slices_a_step`, to sums that have room for the result.
void add_slices(const Slice* slices, std::span<const std::uint32_t> chosen, std::span<Slice> sums);

}  // namespace tact::kernel
