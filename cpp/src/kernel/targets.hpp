#pragma once

#include <span>
#include <string_view>

#include "kernel/kernel.hpp"

namespace tact::kernel {

// The kernel, compiled for one instruction set.
struct Target {
  std::string_view name;
  decltype(&kernel::rank) rank;
  decltype(&kernel::temper) temper;
  decltype(&kernel::rank_and_temper) rank_and_temper;
  decltype(&kernel::vote) vote;
  decltype(&kernel::group) group;
  decltype(&kernel::total) total;
  decltype(&kernel::total_of) total_of;
  decltype(&kernel::centre) centre;
  decltype(&kernel::first_within) first_within;
  decltype(&kernel::add_slices) add_slices;
};

// Those that this processor runs, the widest first. The kernel uses that one; tests use them all.
std::span<const Target> targets();

}  // namespace tact::kernel
