#include "table/index.hpp"

namespace tact {

void CodeIndex::build(std::span<const std::int32_t> codes) {
  const std::size_t slot_count = std::bit_ceil(std::max<std::size_t>(4 * codes.size(), 16));
  const unsigned shift = std::countl_zero(std::uint64_t{slot_count}) + 1;
  std::int32_t* slots = room(slots_, slot_count);
  std::int32_t* distinct = room(codes_, codes.size());
  std::int32_t* numbers = room(numbers_, codes.size());
  std::fill_n(slots, slot_count, INT32_MAX);

  std::int32_t size = 0;
  std::int32_t present = 0;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const std::int32_t code = codes[i];
    if (code < 0) {
      numbers[i] = -1;
      continue;
    }
    // With the code already in the next free place, an empty slot reads as a match.
    distinct[size] = code;
    std::size_t slot = (static_cast<std::uint64_t>(code) * golden_ratio) >> shift;
    while (distinct[std::min(slots[slot], size)] != code) slot = (slot + 1) & (slot_count - 1);
    const std::int32_t number = std::min(slots[slot], size);
    slots[slot] = numbers[i] = number;
    size += static_cast<std::int32_t>(number == size);
    ++present;
  }
  size_ = size;
  present_ = present;
}

}  // namespace tact
