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
  struct Slot {
    std::uint64_t key = 0;   // a short string's own bytes, or a long one's hash
    std::uint32_t size = 0;  // 0 in a free slot
    std::int32_t code = -1;
  };

  [[nodiscard]] std::size_t home(std::uint64_t key) const;
  std::int32_t find_or_add(std::string_view text, std::uint64_t key);
  void make_room(std::size_t count);

  Strings strings_;
  std::vector<Slot> slots_;
};

}  // namespace tact::cli
