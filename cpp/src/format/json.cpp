#include "format/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace tact {
namespace {

// Receives nlohmann's parsing events. Returning false ends the parse.
class TreeBuilder {
 public:
  Json root;
  std::string problem = "it is nested too deeply";

  bool null() { return add(Json::Kind::null); }
  bool boolean(bool value) { return add(Json::Kind::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) {
    return add(Json::Kind::number, static_cast<double>(value));
  }
  bool number_unsigned(std::uint64_t value) {
    return add(Json::Kind::number, static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*text*/) {
    return add(Json::Kind::number, value);
  }
  bool string(std::string& value) { return add(Json::Kind::string, 0, std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::Kind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const std::exception& /*why*/) {
    problem = "it is not valid JSON at byte " + std::to_string(position);
    return false;
  }

 private:
  static constexpr std::size_t deepest = 16;

  bool add(Json::Kind kind, double number = 0, std::string text = {}) {
    limits::check(++values_, limits::json_values, "values in one JSON document");
    last_ = open_.empty() ? &root : &open_.back()->items.emplace_back();
    *last_ = {kind, number, std::move(text), std::exchange(key_, {}), {}};
    return true;
  }

  bool open(Json::Kind kind) {
    add(kind);
    open_.push_back(last_);
    return open_.size() <= deepest;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::vector<Json*> open_;
  Json* last_ = nullptr;
  std::string key_;
  std::int64_t values_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Json::key);
  return found == items.end() ? nullptr : &*found;
}

Json parse_json(std::string_view text, std::string_view what) {
  limits::check(std::ssize(text), limits::text_bytes, "bytes of JSON");
  TreeBuilder builder;
  if (!nlohmann::json::sax_parse(text, &builder)) {
    throw Error(Fault::model, "the " + std::string(what) + " is damaged: " + builder.problem);
  }
  return std::move(builder.root);
}

std::string json_string(std::string_view text) { return nlohmann::json(text).dump(); }

std::string json_number(double number) {
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0).ptr};
}

}  // namespace tact
