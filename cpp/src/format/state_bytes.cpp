#include "format/state_bytes.hpp"

#include <cstring>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/words.hpp"
#include "format/schema.hpp"

namespace tact {
namespace {

constexpr std::uint64_t state_magic = 0x316c6e6f74636174;  // "tactonl1"

template <class T>
concept PlainList =
    std::ranges::contiguous_range<T> && std::is_arithmetic_v<typename T::value_type>;

class ByteWriter {
 public:
  std::string bytes;

  template <class T>
  void operator()(std::string_view key, const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (schema::Optional<T>) {
      (*this)(key, value.has_value());
      if (value) (*this)(key, *value);
    } else if constexpr (std::ranges::range<T>) {
      (*this)(key, static_cast<std::uint32_t>(value.size()));
      if constexpr (PlainList<T>) {
        bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
      } else {
        for (const auto& item : value) (*this)(key, item);
      }
    } else {
      schema::fields(value, *this);
    }
  }
};

class ByteReader {
 public:
  std::string_view bytes;
  Window window;

  static void require(bool holds) {
    if (holds) return;
    throw Error(Fault::model, "the online state is damaged, or was not written by this build");
  }

  template <class T>
  void operator()(std::string_view key, T& value) {
    if constexpr (std::same_as<T, bool>) {
      value = take<std::uint8_t>() != 0;
    } else if constexpr (std::is_arithmetic_v<T>) {
      value = take<T>();
    } else if constexpr (std::is_enum_v<T>) {
      const auto number = take<std::underlying_type_t<T>>();
      require(number < schema::names(value).size() && !schema::names(value)[number].empty());
      value = static_cast<T>(number);
    } else if constexpr (schema::Optional<T>) {
      if (take<std::uint8_t>() != 0) (*this)(key, value.emplace());
    } else if constexpr (std::ranges::range<T>) {
      if (std::same_as<T, decltype(Online::questions)> && window == Window::skip)
        return;  // it is last
      const auto size = take<std::uint32_t>();
      require(size <= bytes.size());
      if constexpr (requires { value.resize(0); }) value.resize(size);
      require(value.size() == size);
      if constexpr (PlainList<T>) {
        copy_to(value.data(), size * sizeof value[0]);
      } else {
        for (auto& item : value) (*this)(key, item);
      }
      if constexpr (std::same_as<T, std::string>) require(is_utf8(value));
    } else {
      schema::fields(value, *this);
    }
  }

  template <class T>
  T take() {
    T value{};
    copy_to(&value, sizeof value);
    return value;
  }

 private:
  void copy_to(void* destination, std::size_t size) {
    require(size <= bytes.size());
    bytes.remove_prefix(bytes.copy(static_cast<char*>(destination), size));
  }
};

}  // namespace

std::string to_bytes(const Online& online) {
  ByteWriter writer;
  writer("checksum", std::uint64_t{});
  schema::fields(online, writer);
  const std::uint64_t checksum =
      state_magic ^ hash_bytes(std::string_view(writer.bytes).substr(sizeof checksum));
  std::memcpy(writer.bytes.data(), &checksum, sizeof checksum);
  return std::move(writer.bytes);
}

Online online_from_bytes(std::string_view bytes, Window window) {
  ByteReader reader{bytes, window};
  const auto checksum = reader.take<std::uint64_t>();
  ByteReader::require(checksum == (state_magic ^ hash_bytes(reader.bytes)));
  Online online;
  schema::fields(online, reader);
  online.check();
  return online;
}

}  // namespace tact
