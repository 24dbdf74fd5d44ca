#include "format/documents.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"
#include "format/json.hpp"
#include "format/schema.hpp"
#include "model/packed.hpp"

namespace tact {
namespace {

struct Format {
  std::string_view tag;
  std::string_view noun;
  std::int64_t version;
};

constexpr Format model_format{"tact-model", "model", 1};
constexpr Format comparison_format{"tact-comparison", "comparison", 1};
constexpr Format online_format{"tact-online", "online state", 1};

// Gives each top-level key a line, and each record of a list another.
class JsonWriter {
 public:
  std::string document(const Format& format, const auto& record) {
    text_ = "{";
    (*this)("format", std::string(format.tag));
    (*this)("version", format.version);
    schema::fields(record, *this);
    text_ += "\n}\n";
    // What is written must open again.
    limits::check(values_, limits::json_values, "values in one JSON document");
    limits::check(std::ssize(text_), limits::text_bytes, "bytes of JSON");
    return std::move(text_);
  }

  void operator()(std::string_view key, const auto& value) {
    separate(depth_ == 0 ? "\n  " : "");
    ((text_ += '"') += key) += "\": ";
    write(value);
  }

 private:
  void separate(std::string_view line_break) {
    ++values_;
    if (text_.back() != '{' && text_.back() != '[') text_ += line_break.empty() ? ", " : ",";
    text_ += line_break;
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::integral<T>) {
      text_ += std::to_string(value);
    } else if constexpr (std::same_as<T, double>) {
      if (std::isinf(value)) return write<std::string>(value > 0 ? "inf" : "-inf");
      text_ += std::isnan(value) ? "null" : json_number(value);
    } else if constexpr (std::same_as<T, std::string>) {
      text_ += json_string(value);
    } else if constexpr (std::is_enum_v<T>) {
      write(std::string(schema::names(value)[static_cast<std::size_t>(value)]));
    } else if constexpr (schema::Optional<T>) {
      value ? write(*value) : write(not_a_number);
    } else if constexpr (schema::List<T>) {
      text_ += '[';
      for (const auto& item : value) {
        separate(std::is_aggregate_v<typename T::value_type> ? "\n    " : "");
        write(item);
      }
      text_ += ']';
    } else {
      text_ += '{';
      ++depth_;
      schema::fields(value, *this);
      --depth_;
      text_ += '}';
    }
  }

  std::string text_;
  std::int64_t values_ = 1;
  int depth_ = 0;
};

// Reads the members of one object.
class JsonReader {
 public:
  JsonReader(const Json& object, const Format& format) : object_(object), format_(format) {}

  void operator()(std::string_view key, auto& value) {
    key_ = key;
    const Json* member = object_.find(key);
    if (member == nullptr) fail("is missing");
    read(*member, value);
  }

 private:
  using Kind = Json::Kind;

  [[noreturn]] void fail(const char* problem) const {
    throw Error(Fault::model, "the " + std::string(format_.noun) +
                                  " is damaged: " + in_quotes(key_) + " " + problem);
  }

  void require(bool holds) const {
    if (!holds) fail("has the wrong kind of value");
  }

  template <class T>
  void read(const Json& json, T& value) const {
    if constexpr (std::same_as<T, bool>) {
      require(json.kind == Kind::boolean);
      value = json.number != 0;
    } else if constexpr (std::integral<T>) {
      const double largest = std::min(static_cast<double>(std::numeric_limits<T>::max()), 0x1p53);
      require(json.kind == Kind::number && std::abs(json.number) <= largest &&
              json.number == std::floor(json.number));
      value = static_cast<T>(json.number);
    } else if constexpr (std::same_as<T, double>) {
      require(json.kind == Kind::number || json.kind == Kind::null || json.text == "inf" ||
              json.text == "-inf");
      value = json.kind == Kind::null ? not_a_number : json.number;
      if (json.kind == Kind::string) value = json.text == "inf" ? HUGE_VAL : -HUGE_VAL;
    } else if constexpr (std::same_as<T, std::string>) {
      require(json.kind == Kind::string);
      value = json.text;
    } else if constexpr (std::is_enum_v<T>) {
      const schema::Names names = schema::names(value);
      const auto found = std::ranges::find(names, json.text);
      if (json.text.empty() || found == names.end()) fail("has an unknown value");
      value = static_cast<T>(found - names.begin());
    } else if constexpr (schema::Optional<T>) {
      if (json.kind != Kind::null) read(json, value.emplace());
    } else if constexpr (schema::List<T>) {
      if constexpr (requires { value.resize(0); }) value.resize(json.items.size());
      require(json.kind == Kind::array && value.size() == json.items.size());
      for (std::size_t i = 0; i < value.size(); ++i) read(json.items[i], value[i]);
    } else {
      require(json.kind == Kind::object);
      JsonReader members(json, format_);
      schema::fields(value, members);
    }
  }

  const Json& object_;
  const Format& format_;
  std::string_view key_;
};

bool has_format(const Json& json, const Format& format) {
  const Json* tag = json.find("format");
  return tag != nullptr && tag->text == format.tag;
}

template <class Record>
Record read_document(const Json& json, const Format& format) {
  const std::string noun(format.noun);
  if (!has_format(json, format)) {
    throw Error(Fault::model, "this is not a tact " + noun + ": its \"format\" should be " +
                                  in_quotes(format.tag));
  }
  JsonReader reader(json, format);
  std::int64_t version = 0;
  reader("version", version);
  if (version != format.version) {
    throw Error(Fault::model,
                "this " + noun + " has format version " + std::to_string(version) +
                    ", and this tact reads version " + std::to_string(format.version) +
                    (version > format.version ? ": it is newer, so upgrade tact" : ""));
  }
  Record record;
  schema::fields(record, reader);
  return record;
}

Model checked_model(const Json& json) {
  auto model = read_document<Model>(json, model_format);
  pack(model);
  return model;
}

}  // namespace

std::string to_json(const Model& model) { return JsonWriter().document(model_format, model); }

std::string to_json(const Comparison& comparison) {
  return JsonWriter().document(comparison_format, comparison);
}

std::string to_json(const Online& online) { return JsonWriter().document(online_format, online); }

Model model_from_json(std::string_view json) {
  return checked_model(parse_json(json, model_format.noun));
}

Online online_from_json(std::string_view json) {
  auto online = read_document<Online>(parse_json(json, online_format.noun), online_format);
  online.check();
  return online;
}

std::variant<Model, Comparison> reportable_from_json(std::string_view json) {
  const Json document = parse_json(json, "document");
  if (!has_format(document, comparison_format)) return checked_model(document);
  return read_document<Comparison>(document, comparison_format);
}

}  // namespace tact
