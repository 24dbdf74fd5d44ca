#include "read/json.hpp"

#include <fast_float/fast_float.h>
#include <simdjson.h>

#include <limits>
#include <vector>

#include "failure.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(kPadding >= simdjson::SIMDJSON_PADDING);

constexpr int kDeepest = 100;
constexpr Json kAbsent{};

void read_scalar(std::string_view token, Json& value) {
  while (static_cast<unsigned char>(token.back()) <= ' ' && token.size() > 1) {
    token.remove_suffix(1);
  }
  if (token.front() == '"' && token.size() > 1) {
    value.kind = Json::Kind::kString;
    value.raw = token.substr(1, token.size() - 2);
  } else if (word_length(token) == token.size()) {
    value.kind = Json::Kind::kWord;
    value.raw = token;
  } else if (token != "null" && token != "NaN") {
    throw LineError(token.data(), "not valid JSON: " + excerpt(token) + " is not a value");
  }
}

}  // namespace

bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text.data(), text.size()); }

const Json& Json::operator[](std::string_view name) const {
  for (const Json& child : *this) {
    if (child.key == name) return child;
  }
  return kAbsent;
}

const Json& Json::front() const { return descendants == 0 ? kAbsent : *begin(); }

double Json::number() const {
  double number = std::numeric_limits<double>::quiet_NaN();
  if (kind == Kind::kWord) fast_float::from_chars(raw.data(), raw.data() + raw.size(), number);
  return number;
}

struct JsonParser::State {
  ondemand::parser parser;
  std::string_view record;
  std::vector<Json> values;

  void add_members(ondemand::object object, int depth) {
    for (auto member : object) {
      const std::string_view key = member.unescaped_key();
      // Most of a file of log-probabilities is the spelling of its tokens, which nothing reads.
      if (depth > 3 && (key == "token" || key == "bytes")) continue;
      add(key, member.value(), depth);
    }
  }

  void add(std::string_view key, ondemand::value value, int depth) {
    const std::string_view token = value.raw_json_token();
    // simdjson checks only what it is asked to parse, and would go on past the end of the record.
    const std::size_t end = token.data() - record.data() + token.size();
    if (end >= record.size() || record[end] == ':') {
      throw LineError(record.data(),
                      "not valid JSON: its brackets, commas and colons do not match");
    }
    const std::size_t index = values.size();
    values.emplace_back().key = key;
    if (token.front() != '{' && token.front() != '[') return read_scalar(token, values.back());
    if (depth == kDeepest) {
      throw LineError(token.data(), "JSON is nested more than " + counted(kDeepest, "level"));
    }
    if (token.front() == '{') {
      values.back().kind = Json::Kind::kObject;
      add_members(value.get_object(), depth + 1);
    } else {
      values.back().kind = Json::Kind::kArray;
      for (const ondemand::value element : value.get_array()) add({}, element, depth + 1);
    }
    values[index].descendants = static_cast<std::uint32_t>(values.size() - index - 1);
  }
};

JsonParser::JsonParser() : state_(std::make_unique<State>()) {}
JsonParser::~JsonParser() = default;

const Json& JsonParser::parse(std::string_view text) {
  std::vector<Json>& values = state_->values;
  state_->record = text;
  values.clear();
  values.emplace_back().kind = Json::Kind::kObject;
  try {
    ondemand::document document = state_->parser.iterate(text, text.size() + kPadding);
    state_->add_members(document.get_object(), 1);
    if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
      throw LineError(text.data(), "not valid JSON: something follows the closing brace");
    }
  } catch (const simdjson::simdjson_error& error) {
    throw LineError(text.data(), std::string("not valid JSON: ") + error.what());
  }
  values.front().descendants = static_cast<std::uint32_t>(values.size() - 1);
  return values.front();
}

std::string JsonParser::text(const Json& value) const {
  if (!value.has_escapes()) return std::string(value.raw);
  std::string text(value.raw.size() + kPadding, '\0');
  const ondemand::raw_json_string escaped(reinterpret_cast<const std::uint8_t*>(value.raw.data()));
  auto* target = reinterpret_cast<std::uint8_t*>(text.data());
  std::string_view unescaped;
  if (state_->parser.unescape(escaped, target).get(unescaped) != simdjson::SUCCESS) {
    throw LineError(value.raw.data(), "not valid JSON: a bad \\ escape in " + excerpt(value.raw));
  }
  text.resize(unescaped.size());
  return text;
}

}  // namespace tact::cli
