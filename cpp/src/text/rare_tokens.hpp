#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/bulk.hpp"

namespace tact::text {

// One of a member's tokens, in a chain with the same token of earlier members.
struct Posting {
  static constexpr std::size_t none = SIZE_MAX;

  std::uint32_t token;
  std::uint32_t member;
  std::size_t earlier = 0;  // the length of the chain before it
  std::size_t previous = none;
  std::size_t past_group = none;  // the same, but it may skip members of this one's group
};

// The rarest tokens of each member in turn, less those that no other has. The members have equal
// shares of `tokens`, and `wanted` says how many to take from each.
Bulk<Posting> rare_tokens(std::span<const std::uint32_t> tokens,
                          std::span<const std::size_t> wanted);

}  // namespace tact::text
