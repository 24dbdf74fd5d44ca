// A small face on simdjson, which is slow to compile and so is included once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tact::cli {

bool is_utf8(std::string_view text);

// The length of the number or truth value that the text starts with, or 0.
inline std::size_t word_length(std::string_view text) {
  const auto is_numeric = [](char c) {
    return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
  };
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if_not(text, is_numeric) - text.begin());
  if (length > 1) return length;
  for (const std::string_view word : {"true", "false", "Infinity", "-Infinity"}) {
    if (text.starts_with(word)) return word.size();
  }
  return length;
}

// One value of a parsed document. Its descendants follow it in memory.
struct Json {
  enum class Kind : std::uint8_t { kNull, kWord, kString, kArray, kObject };

  class Iterator {
   public:
    explicit Iterator(const Json* at) : at_(at) {}
    const Json& operator*() const { return *at_; }
    void operator++() { at_ += 1 + at_->descendants; }
    bool operator==(const Iterator&) const = default;

   private:
    const Json* at_;
  };

  std::string_view key;  // if it is in an object
  std::string_view raw;  // a number, true or false as written, or a string with its escapes
  std::uint32_t descendants = 0;
  Kind kind = Kind::kNull;

  [[nodiscard]] bool is_null() const { return kind == Kind::kNull; }
  [[nodiscard]] bool is_array() const { return kind == Kind::kArray; }
  [[nodiscard]] bool is_object() const { return kind == Kind::kObject; }
  [[nodiscard]] bool has_escapes() const { return raw.find('\\') != std::string_view::npos; }

  // Its children.
  [[nodiscard]] Iterator begin() const { return Iterator(this + 1); }
  [[nodiscard]] Iterator end() const { return Iterator(this + 1 + descendants); }

  // These give null if there is no such child.
  const Json& operator[](std::string_view name) const;
  [[nodiscard]] const Json& front() const;

  // NaN if it is not a number.
  [[nodiscard]] double number() const;
};

class JsonParser {
 public:
  JsonParser();
  ~JsonParser();
  JsonParser(const JsonParser&) = delete;
  JsonParser& operator=(const JsonParser&) = delete;
  JsonParser(JsonParser&&) = delete;
  JsonParser& operator=(JsonParser&&) = delete;

  // Parses one object, which kPadding readable bytes must follow, or throws a LineError. Takes NaN
  // and Infinity as Python writes them. The result lasts until the next call.
  const Json& parse(std::string_view text);

  // A string's text, or a word as written.
  [[nodiscard]] std::string text(const Json& value) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tact::cli
