#include "read/dictionary.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace tact::cli {
namespace {

// Two strings of one size up to this are equal just when their keys are.
constexpr std::size_t kShort = 8;

std::uint64_t key_of(std::string_view text) {
  const std::size_t size = text.size();
  if (size > kShort) return XXH3_64bits(text.data(), size);
  if (size >= 4) {
    std::uint32_t head = 0;
    std::uint32_t tail = 0;
    std::memcpy(&head, text.data(), 4);
    std::memcpy(&tail, text.data() + size - 4, 4);
    return std::uint64_t{head} << 32U | tail;
  }
  if (size == 0) return 0;
  const auto byte = [&](std::size_t i) -> std::uint64_t {
    return static_cast<unsigned char>(text[i]);
  };
  return byte(0) << 16U | byte(size / 2) << 8U | byte(size - 1);
}

}  // namespace

void Strings::append(const Strings& more) {
  const std::int64_t base = offsets.back();
  bytes += more.bytes;
  for (std::size_t i = 1; i < more.offsets.size(); ++i) offsets.push_back(base + more.offsets[i]);
}

std::size_t Dictionary::home(std::uint64_t key) const {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  key *= kGoldenRatio;
  key = (key ^ key >> 32U) * kGoldenRatio;
  return (key >> 32U) & (slots_.size() - 1);
}

void Dictionary::make_room(std::size_t count) {
  if (2 * count <= slots_.size()) return;
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * count)));
  for (const Slot& slot : old) {
    if (slot.size == 0) continue;
    std::size_t index = home(slot.key);
    while (slots_[index].size != 0) index = (index + 1) & (slots_.size() - 1);
    slots_[index] = slot;
  }
}

inline std::int32_t Dictionary::find_or_add(std::string_view text, std::uint64_t key) {
  const auto size = static_cast<std::uint32_t>(text.size());
  for (std::size_t index = home(key);; index = (index + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[index];
    if (slot.key == key && slot.size == size &&
        (text.size() <= kShort || strings_[static_cast<std::size_t>(slot.code)] == text)) {
      return slot.code;
    }
    if (slot.size == 0) {
      slot = {key, size, static_cast<std::int32_t>(strings_.size())};
      strings_.push_back(text);
      return slot.code;
    }
  }
}

void Dictionary::encode(std::span<const std::string_view> texts, std::int32_t* codes) {
  make_room(strings_.size() + kBatch);
  std::array<std::uint64_t, kBatch> keys{};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    keys[i] = key_of(texts[i]);
    __builtin_prefetch(&slots_[home(keys[i])]);
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    codes[i] = texts[i].empty() ? -1 : find_or_add(texts[i], keys[i]);
  }
}

std::vector<std::int32_t> Dictionary::encode(const Strings& texts) {
  std::vector<std::int32_t> codes(texts.size());
  std::array<std::string_view, kBatch> batch;
  for (std::size_t first = 0; first < texts.size(); first += kBatch) {
    const std::size_t count = std::min(kBatch, texts.size() - first);
    for (std::size_t i = 0; i < count; ++i) batch[i] = texts[first + i];
    encode({batch.data(), count}, &codes[first]);
  }
  return codes;
}

}  // namespace tact::cli
