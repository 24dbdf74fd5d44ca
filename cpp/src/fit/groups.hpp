#pragma once

#include <span>
#include <vector>

#include "fit/somers.hpp"

namespace tact {

// Somers' D overall and in each group, under a random-effects model.
struct GroupEffects {
  Estimate overall;
  std::vector<Estimate> own;
  bool differ = false;  // if not, the overall estimate serves for every group

  std::vector<Estimate> shrunk;  // each group's, drawn towards the others'
  Estimate unseen;               // what to expect of a new group
};

GroupEffects measure_groups(std::span<const Pairs> questions, std::size_t groups);

}  // namespace tact
