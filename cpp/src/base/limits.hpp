#pragma once

#include <cstdint>
#include <string_view>

// The limits that the C API states.
namespace tact::limits {

inline constexpr std::int64_t rows = 2'000'000'000;
inline constexpr std::int64_t question_samples = 1'000'000;
inline constexpr std::int64_t confidences = 256;
inline constexpr std::int64_t names = 100'000;
inline constexpr std::int64_t name_bytes = 1024;
inline constexpr std::int64_t text_bytes = 1 << 28;
inline constexpr std::int64_t window = 10'000;
inline constexpr std::int64_t alike_pairs = 200'000'000;
inline constexpr std::int64_t json_values = 1 << 24;
inline constexpr double gamma = 10;

[[noreturn]] void refuse(std::int64_t count, std::int64_t limit, std::string_view what);

// `what` completes "too many ...".
inline void check(std::int64_t count, std::int64_t limit, std::string_view what) {
  if (count > limit) refuse(count, limit, what);
}

}  // namespace tact::limits
