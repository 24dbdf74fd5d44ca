#include "read/dictionary.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <tuple>
#include <utility>

namespace tact::cli {
namespace {

constexpr std::size_t kShort = 16;

template <typename Word>
std::uint64_t load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// Two short strings of one size are equal just when their keys are.
inline std::pair<std::uint64_t, std::uint64_t> key_of(std::string_view text) {
  const char* bytes = text.data();
  const std::size_t size = text.size();
  if (size > kShort) return {XXH3_64bits(bytes, size), 0};
  if (size >= 8) return {load<std::uint64_t>(bytes), load<std::uint64_t>(bytes + size - 8)};
  if (size >= 4) return {load<std::uint32_t>(bytes), load<std::uint32_t>(bytes + size - 4)};
  if (size == 0) return {};
  const auto byte = [bytes](std::size_t i) { return load<std::uint8_t>(bytes + i); };
  return {byte(0) << 8U | byte(size / 2), byte(size - 1)};
}

std::size_t hash(std::uint64_t head, std::uint64_t tail) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const auto mix = [](std::uint64_t bits) { return (bits ^ bits >> 32U) * kGoldenRatio; };
  return mix(mix(mix(head) + tail)) >> 32U;
}

}  // namespace

void Strings::append(const Strings& more) {
  const std::int64_t base = offsets.back();
  bytes += more.bytes;
  for (std::size_t i = 1; i < more.offsets.size(); ++i) offsets.push_back(base + more.offsets[i]);
}

void Dictionary::make_room(std::size_t count) {
  if (2 * count <= slots_.size()) return;
  slots_ = std::vector<Slot>(std::bit_ceil(4 * count));
  last_slot_ = slots_.size() - 1;
  for (std::size_t code = 0; code < strings_.size(); ++code) {
    const std::string_view text = strings_[code];
    const auto [head, tail] = key_of(text);
    std::size_t index = hash(head, tail) & last_slot_;
    while (slots_[index].size != 0) index = (index + 1) & last_slot_;
    slots_[index] = slot_for(code, head, tail);
  }
}

Dictionary::Slot Dictionary::slot_for(std::size_t code, std::uint64_t head,
                                      std::uint64_t tail) const {
  const std::size_t size = strings_[code].size();
  return {head, size <= kShort ? tail : static_cast<std::uint64_t>(strings_.offsets[code]),
          static_cast<std::uint32_t>(size), static_cast<std::int32_t>(code)};
}

inline std::int32_t Dictionary::find_or_add(std::string_view text, std::uint64_t head,
                                            std::uint64_t tail, std::size_t index) {
  const bool is_short = text.size() <= kShort;
  const auto size = static_cast<std::uint32_t>(text.size());
  for (;; index = (index + 1) & last_slot_) {
    Slot& slot = slots_[index];
    if (slot.head == head && slot.size == size &&
        (is_short ? slot.tail == tail
                  : std::string_view(&strings_.bytes[slot.tail], size) == text)) {
      return slot.code;
    }
    if (slot.size == 0) {
      strings_.push_back(text);
      slot = slot_for(strings_.size() - 1, head, tail);
      return slot.code;
    }
  }
}

// Questions are often numbered, and each name is then the last one again or plainly new. Returns
// how many of the texts were like that.
std::size_t Dictionary::encode_rising(std::span<const std::string_view> texts,
                                      std::int32_t* codes) {
  std::string_view last = strings_.size() > 0 ? strings_[strings_.size() - 1] : "";
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string_view text = texts[i];
    if (text.size() != last.size() || (text.data() != last.data() && text != last)) {
      if (std::pair(text.size(), text) < std::pair(last.size(), last)) return i;
      strings_.push_back(text);
    }
    last = text;
    codes[i] = static_cast<std::int32_t>(strings_.size()) - 1;
  }
  return texts.size();
}

void Dictionary::encode(std::span<const std::string_view> texts, std::int32_t* codes) {
  const std::size_t done = slots_.empty() ? encode_rising(texts, codes) : 0;
  if (done < texts.size()) look_up(texts.subspan(done), codes + done);
}

void Dictionary::look_up(std::span<const std::string_view> texts, std::int32_t* codes) {
  make_room(strings_.size() + kBatch);
  std::array<std::uint64_t, kBatch> heads;
  std::array<std::uint64_t, kBatch> tails;
  std::array<std::size_t, kBatch> homes;
  bool any_long = false;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::tie(heads[i], tails[i]) = key_of(texts[i]);
    homes[i] = hash(heads[i], tails[i]) & last_slot_;
    any_long |= texts[i].size() > kShort;
    __builtin_prefetch(&slots_[homes[i]]);
    __builtin_prefetch(&slots_[(homes[i] + 1) & last_slot_].size);
  }
  for (std::size_t i = 0; any_long && i < texts.size(); ++i) {
    const Slot& slot = slots_[homes[i]];
    if (slot.size > kShort) __builtin_prefetch(&strings_.bytes[slot.tail]);
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    codes[i] = texts[i].empty() ? -1 : find_or_add(texts[i], heads[i], tails[i], homes[i]);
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
