#include "table/row_order.hpp"

#include <algorithm>
#include <vector>

namespace tact {

void RowOrder::list_piles(std::int64_t first, std::int64_t last) {
  const Presorted& presorted = *questions_.presorted_;
  const auto offsets = questions_.offsets();
  const std::int64_t step = presorted.questions_a_pile();
  first_ = first / step * step;
  last_ = std::min((last + step - 1) / step * step, questions_.count());
  start_ = offsets[first_];

  std::vector<std::int32_t> next(last_ - first_);
  std::ranges::transform(offsets.subspan(first_, next.size()), next.begin(),
                         [start = start_](std::int64_t offset) { return offset - start; });
  std::int32_t* rows = room(listed_, offsets[last_] - start_);
  for (std::int64_t question = first_; question < last_; question += step) {
    presorted.list_rows(question / step, &next[question - first_], rows);
  }
  rows_ = view(listed_);
}

}  // namespace tact
