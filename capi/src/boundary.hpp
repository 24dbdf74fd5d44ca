#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "tact.h"

// What every call does on the way in and out.
namespace tact::capi {

// The one failure that is this layer's own.
inline constexpr auto too_small = static_cast<Fault>(TACT_BUFFER_TOO_SMALL);

// Must be called while an exception is being handled.
std::int32_t report_exception(tact_error* error) noexcept;

// Runs a call, and turns any exception into a status and a message.
std::int32_t guarded(tact_error* error, const auto& call) noexcept {
  try {
    call();
  } catch (...) {
    return report_exception(error);
  }
  if (error != nullptr) {
    error->status = TACT_OK;
    error->message[0] = '\0';
  }
  return TACT_OK;
}

[[noreturn]] void refuse_argument(std::string_view subject, std::string_view problem);

inline void require(bool holds, std::string_view subject, std::string_view problem) {
  if (!holds) refuse_argument(subject, problem);
}

inline void require_pointer(const void* pointer, std::string_view name) {
  require(pointer != nullptr, name, "is NULL");
}

[[noreturn]] void refuse_capacity(std::int64_t capacity, std::int64_t needed,
                                  std::string_view name);

inline void require_room(std::int64_t capacity, std::int64_t needed, std::string_view name) {
  if (capacity < needed) refuse_capacity(capacity, needed, name);
}

// Copies a struct of another size over the defaults in `into`.
void adapt_struct(const void* given, std::string_view name, std::size_t least, void* into,
                  std::size_t size);

// A caller's struct, in this version's shape: what an older caller lacks keeps its default, and
// what a newer one adds must be zero. `least` is the size up to the last field that is required.
template <class Struct>
class Given {
 public:
  Given(const Struct* given, std::string_view name, std::size_t least,
        const Struct* defaults = nullptr)
      : view_(given) {
    require_pointer(given, name);
    if (given->size == sizeof adapted_) [[likely]]
      return;
    adapted_ = defaults != nullptr ? *defaults : Struct{};
    adapt_struct(given, name, least, &adapted_, sizeof adapted_);
    view_ = &adapted_;
  }
  Given(const Given&) = delete;
  Given& operator=(const Given&) = delete;

  const Struct& operator*() const { return *view_; }
  const Struct* operator->() const { return view_; }

 private:
  const Struct* view_;
  Struct adapted_;
};

// Fills as much of a caller's struct as it has, and zeroes whatever this version does not know.
template <class Struct>
void write_struct(Struct* given, std::int64_t size, Struct value) {
  if (given == nullptr || size < static_cast<std::int64_t>(sizeof size)) return;
  value.size = size;
  std::memset(given, 0, size);
  std::memcpy(given, &value, std::min<std::size_t>(size, sizeof value));
}

std::string_view read_bytes(const void* data, std::int64_t length, std::string_view name);

// Called first, so that a costly call is not made for nothing.
void check_buffer(const tact_buffer* buffer, std::string_view name);
void write_buffer(tact_buffer& buffer, std::string_view bytes, std::string_view name);

// As much of `text` as fits with a closing NUL, cut between characters.
void write_text(char* destination, std::size_t capacity, std::string_view text) noexcept;

}  // namespace tact::capi
