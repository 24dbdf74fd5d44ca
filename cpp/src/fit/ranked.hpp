#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "table/batch.hpp"

namespace tact {

// Calls visit(question, ranks) on each question, ranking a cacheful at a time. The ranks are rank
// scores if Rank is double, and doubled midranks if it is an integer.
template <class Rank>
void for_each_ranked(const Batch& batch, const auto& visit) {
  constexpr std::int64_t piece = 256;
  std::vector<Rank> ranks;
  kernel::Batch part = batch.for_kernel();
  for (std::int64_t first = 0; first < batch.size(); first += piece) {
    const std::int64_t last = std::min(first + piece, batch.size());
    part.offsets = batch.offsets.subspan(first, last - first + 1);
    ranks.resize(part.offsets.back() - part.offsets.front());
    if constexpr (std::is_same_v<Rank, double>) {
      kernel::rank(part, ranks.data(), nullptr);
    } else {
      kernel::rank(part, nullptr, ranks.data());
    }
    for (std::int64_t index = first; index < last; ++index) {
      const Question question = batch[index];
      const std::int64_t begin = batch.offsets[index] - part.offsets.front();
      visit(question, std::span<const Rank>(ranks).subspan(begin, question.size()));
    }
  }
}

}  // namespace tact
