#include "table/index.hpp"

namespace tact {

void CodeIndex::build(std::span<const std::int32_t> codes) {
  const std::size_t size = kernel::padded(std::max<std::size_t>(codes.size(), 1));
  const kernel::Groups groups{room(groups_, size), room(numbers_, size)};
  size_ =
      codes.size() <= kernel::most_grouped ? kernel::group(codes, groups) : build_by_hashing(codes);
  std::int32_t present = 0;
  for (std::int32_t number = 0; number < size_; ++number) present += groups.groups[number].size;
  present_ = present;
}

std::int32_t CodeIndex::build_by_hashing(std::span<const std::int32_t> codes) {
  TagIndex index;
  std::ranges::fill(numbers_, -1);
  for (std::int32_t i = 0; i < std::ssize(codes); ++i) {
    if (codes[i] < 0) continue;
    const std::int32_t unseen = index.size();
    const std::int32_t number = numbers_[i] = index.number(codes[i]);
    if (number == unseen) groups_[number] = {codes[i], i, 0};
    ++groups_[number].size;
  }
  return index.size();
}

}  // namespace tact
