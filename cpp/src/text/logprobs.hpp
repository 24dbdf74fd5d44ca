#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tact::text {

enum class Measure : std::uint8_t { mean, min, top_mean, top_tail, top_lowest, top_bottom };

// Throws, naming the choices, if there is no such measure.
Measure measure_named(std::string_view name);

constexpr bool reads_top_lists(Measure measure) { return measure >= Measure::top_mean; }

// One sample's tokens. Token t lists top[top_offsets[t]] to top[top_offsets[t + 1]].
struct Tokens {
  std::span<const double> sampled;
  std::span<const std::int64_t> top_offsets;
  const double* top = nullptr;
};

// NaN if there is nothing to measure.
double logprob_confidence(const Tokens& tokens, Measure measure);

}  // namespace tact::text
