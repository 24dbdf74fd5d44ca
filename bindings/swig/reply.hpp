// The outputs of one call, as one block of memory. See tact.i for the layout.
#ifndef TACT_SWIG_REPLY_HPP
#define TACT_SWIG_REPLY_HPP

#include <tact.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>

namespace tact::flat {

// Whoever receives it frees `data`, which is NULL if memory ran out.
struct Reply {
  char* data;
  std::int64_t length;
};

// Hands out arrays for the library to fill, then closes the gaps that it left in them.
class Outputs {
 public:
  // Forgets earlier arrays, and makes room for new ones of this many bytes in all.
  void reserve(std::int64_t bytes) {
    data_.reset(static_cast<char*>(std::malloc(bytes + word * (2 * most_parts + 1))));
    if (data_ == nullptr) throw std::bad_alloc();
    part_count_ = 0;
    end_ = word;
  }

  // `count` is read by finish(), and so may be an output of the call.
  template <class T>
  void add(T*& array, std::int64_t capacity, const std::int64_t& count) {
    char* start = data_.get() + end_ + word;
    parts_.at(part_count_++) = {start, sizeof(T), &count};
    end_ += word + padded(capacity * static_cast<std::int64_t>(sizeof(T)));
    array = reinterpret_cast<T*>(start);
  }

  void add(tact_buffer& buffer) {
    char* bytes = nullptr;
    add(bytes, buffer.capacity, buffer.length);
    buffer.data = bytes;
  }

  Reply finish(std::int64_t status = TACT_OK) {
    char* next = put(data_.get(), status);
    for (int i = 0; i < part_count_; ++i) {
      const Part& part = parts_[i];
      const std::int64_t bytes = *part.count * part.width;
      next = put(next, bytes);
      if (next != part.start) std::memmove(next, part.start, bytes);
      next += padded(bytes);
    }
    const std::int64_t length = next - data_.get();
    return {data_.release(), length};
  }

  Reply text(std::string_view text, std::int64_t status = TACT_OK) {
    const std::int64_t length = std::ssize(text);
    char* bytes = nullptr;
    reserve(length);
    add(bytes, length, length);
    text.copy(bytes, length);
    return finish(status);
  }

 private:
  static constexpr std::int64_t word = sizeof(std::int64_t);
  static constexpr int most_parts = 16;

  struct Part {
    const char* start;
    std::int64_t width;
    const std::int64_t* count;
  };
  struct Free {
    void operator()(char* data) const { std::free(data); }
  };

  static std::int64_t padded(std::int64_t bytes) { return (bytes + word - 1) & -word; }

  static char* put(char* at, std::int64_t number) {
    std::memcpy(at, &number, word);
    return at + word;
  }

  std::unique_ptr<char, Free> data_;
  std::array<Part, most_parts> parts_;
  int part_count_ = 0;
  std::int64_t end_ = 0;
};

}  // namespace tact::flat

#endif
