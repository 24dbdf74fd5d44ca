#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tact::cli {

// Strings end to end, as the C API takes them.
struct Strings {
  std::string bytes;
  std::vector<std::int64_t> offsets{0};

  [[nodiscard]] std::size_t size() const { return offsets.size() - 1; }
  std::string_view operator[](std::size_t index) const {
    return {bytes.data() + offsets[index], bytes.data() + offsets[index + 1]};
  }
  void push_back(std::string_view text) {
    bytes += text;
    offsets.push_back(static_cast<std::int64_t>(bytes.size()));
  }
  void append(const Strings& more);
};

// Numbers distinct strings as they first appear. The empty string is -1.
class Dictionary {
 public:
  // The most that one call takes. Looking up many at once overlaps their cache misses.
  static constexpr std::size_t kBatch = 256;

  void encode(std::span<const std::string_view> texts, std::int32_t* codes);
  std::vector<std::int32_t> encode(const Strings& texts);

  [[nodiscard]] const Strings& strings() const { return strings_; }

 private:
  // A short string is held whole, so that finding it touches nothing but its slot.
  struct Slot {
    std::uint64_t head = 0;  // or a long string's hash
    std::uint64_t tail = 0;  // or where a long string starts in strings_
    std::uint32_t size = 0;  // 0 in a free slot
    std::int32_t code = -1;
  };

  std::size_t encode_rising(std::span<const std::string_view> texts, std::int32_t* codes);
  void look_up(std::span<const std::string_view> texts, std::int32_t* codes);
  std::int32_t find_or_add(std::string_view text, std::uint64_t head, std::uint64_t tail,
                           std::size_t index);
  [[nodiscard]] Slot slot_for(std::size_t code, std::uint64_t head, std::uint64_t tail) const;
  void make_room(std::size_t count);

  Strings strings_;
  std::vector<Slot> slots_;    // empty while the strings have come in order
  std::size_t last_slot_ = 0;  // a mask, since their number is a power of two
};

}  // namespace tact::cli
