#include "boundary.hpp"

#include <array>
#include <new>
#include <stdexcept>

#include "base/limits.hpp"

namespace tact::capi {
namespace {

static_assert(static_cast<int>(Fault::argument) == TACT_INVALID_ARGUMENT &&
              static_cast<int>(Fault::data) == TACT_INVALID_DATA &&
              static_cast<int>(Fault::model) == TACT_INVALID_MODEL &&
              static_cast<int>(Fault::limit) == TACT_LIMIT_EXCEEDED &&
              static_cast<int>(Fault::cancelled) == TACT_CANCELLED);
static_assert(limits::rows == TACT_MAX_ROWS &&
              limits::question_samples == TACT_MAX_QUESTION_SAMPLES &&
              limits::confidences == TACT_MAX_CONFIDENCES && limits::names == TACT_MAX_NAMES &&
              limits::name_bytes == TACT_MAX_NAME_BYTES &&
              limits::text_bytes == TACT_MAX_TEXT_BYTES && limits::window == TACT_MAX_WINDOW &&
              limits::alike_pairs == TACT_MAX_ALIKE_PAIRS);

std::int32_t fail(tact_error* error, std::int32_t status, const char* message) noexcept {
  if (error != nullptr) {
    error->status = status;
    write_text(error->message, sizeof error->message, message);
  }
  return status;
}

const char* name_in(const auto& names, std::int32_t number) {
  return number >= 0 && number < std::ssize(names) ? names[number] : "unknown";
}

}  // namespace

std::int32_t report_exception(tact_error* error) noexcept {
  try {
    throw;
  } catch (const Error& failure) {
    return fail(error, static_cast<std::int32_t>(failure.fault()), failure.what());
  } catch (const std::bad_alloc&) {
    return fail(error, TACT_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& failure) {
    return fail(error, TACT_INTERNAL_ERROR, failure.what());
  } catch (...) {
    return fail(error, TACT_INTERNAL_ERROR, "an unknown exception was thrown");
  }
}

void refuse_argument(std::string_view subject, std::string_view problem) {
  throw Error(Fault::argument, std::string(subject) + ' ' + std::string(problem));
}

void adapt_struct(const void* given, std::string_view name, std::size_t least, void* into,
                  std::size_t size) {
  constexpr std::uint64_t largest = 4096;
  std::uint64_t given_size = 0;
  std::memcpy(&given_size, given, sizeof given_size);
  require(given_size >= least && given_size <= largest && given_size % 4 == 0, name,
          "has a wrong size: set it to the struct's sizeof");
  const std::string_view bytes(static_cast<const char*>(given), given_size);
  require(bytes.find_first_not_of('\0', size) == bytes.npos, name,
          "uses fields that are newer than this library");
  bytes.copy(static_cast<char*>(into), size);
}

void refuse_capacity(std::int64_t capacity, std::int64_t needed, std::string_view name) {
  require(capacity >= 0, name, "has a negative capacity");

  throw Error(too_small, std::string(name) + " has room for " + std::to_string(capacity) +
                             ", and needs " + std::to_string(needed));
}

std::string_view read_bytes(const void* data, std::int64_t length, std::string_view name) {
  require(length >= 0, name, "has a negative length");
  if (length > 0) require_pointer(data, name);
  return {static_cast<const char*>(data), static_cast<std::size_t>(length)};
}

void check_buffer(const tact_buffer* buffer, std::string_view name) {
  require_pointer(buffer, name);
  require_room(buffer->capacity, 0, name);
  require(buffer->data != nullptr || buffer->capacity == 0, name, "has a capacity but no data");
}

void write_buffer(tact_buffer& buffer, std::string_view bytes, std::string_view name) {
  buffer.length = std::ssize(bytes);
  require_room(buffer.capacity, buffer.length, name);
  bytes.copy(static_cast<char*>(buffer.data), bytes.size());
}

void write_text(char* destination, std::size_t capacity, std::string_view text) noexcept {
  std::size_t length = std::min(text.size(), capacity - 1);
  const auto continues = [&](std::size_t i) {
    return (static_cast<unsigned char>(text[i]) >> 6U) == 2;
  };
  while (length > 0 && length < text.size() && continues(length)) --length;
  destination[text.copy(destination, length)] = '\0';
}

}  // namespace tact::capi

const char* tact_version(void) { return TACT_VERSION; }

const char* tact_status_name(int32_t status) {
  static constexpr std::array names{"ok",
                                    "invalid_argument",
                                    "invalid_data",
                                    "buffer_too_small",
                                    "invalid_model",
                                    "limit_exceeded",
                                    "cancelled",
                                    "out_of_memory",
                                    "internal_error"};
  return tact::capi::name_in(names, status);
}

const char* tact_decision_status_name(int32_t status) {
  static constexpr std::array names{"decided", "no_answer", "abstained", "off_scale"};
  return tact::capi::name_in(names, status);
}
