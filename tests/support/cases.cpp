#include "support/cases.hpp"

namespace tact::test {

std::vector<double> numbers_from(const Json& values) {
  std::vector<double> numbers;
  for (const Json& value : values) {
    numbers.push_back(value.is_null()     ? kNaN
                      : value.is_string() ? std::stod(value.get<std::string>())
                                          : value.get<double>());
  }
  return numbers;
}

Column column_from(const Json& values) {
  const bool is_text = std::any_of(values.begin(), values.end(), std::mem_fn(&Json::is_string));
  Column column;
  for (const Json& value : values) {
    if (is_text) {
      column.strings.push_back(value.is_null() ? "" : value.get<std::string>());
    } else {
      column.codes.push_back(value.is_null() ? -1 : value.get<int32_t>());
    }
  }
  return column;
}

Samples samples_from(const Json& table) {
  const auto values = [&](const char* name) { return table.value(name, Json::array()); };
  Samples samples{.question = column_from(values("question")),
                  .answer = column_from(values("answer")),
                  .gold = column_from(values("gold")),
                  .group = column_from(values("group")),
                  .text = column_from(values("text"))};
  if (table.contains("confidence")) {
    samples.confidences = {{"confidence", numbers_from(table["confidence"])}};
  }
  for (const Json& right : values("correct")) {
    samples.correct.push_back(static_cast<int8_t>(right.is_null() ? -1 : right.get<bool>()));
  }
  return samples;
}

Options options_from(const Json& options) {
  Options read;
  for (const auto& [key, value] : options.items()) {
    if (key == "gamma") {
      read.gamma = value.get<double>();
    } else if (key == "min_probability") {
      read.min_probability = value.get<double>();
    } else if (key == "budget") {
      read.budget = value.get<int64_t>();
    } else if (key == "rule") {
      read.rule = value.get<std::string>();
    } else if (key == "matching") {
      read.matching = value == "exact" ? TACT_MATCH_EXACT : TACT_MATCH_ORDERED;
    } else {
      throw std::invalid_argument("unknown option " + key);
    }
  }
  return read;
}

Json to_json(const Decisions& decisions, const Samples& samples) {
  Json rows = Json::array();
  for (const Decision& d : decisions) {
    const Json answer = samples.answer.strings.empty() ? Json(d.code) : Json(d.answer);
    rows.push_back({{"answer", d.answer_row < 0 ? Json() : answer},
                    {"probability", d.probability},
                    {"share", d.share},
                    {"votes", d.votes},
                    {"samples", d.samples},
                    {"tied", d.tied},
                    {"status", d.status}});
  }
  return rows;
}

testing::AssertionResult matches(const Json& actual, const Json& expected, double tolerance) {
  if (expected.is_object()) {
    for (const auto& [key, value] : expected.items()) {
      if (key == "one_of") {
        if (std::find(value.begin(), value.end(), actual.at("answer")) != value.end()) continue;
        return testing::AssertionFailure() << actual["answer"] << " is not one of " << value;
      }
      if (auto result = matches(actual.at(key), value, tolerance); !result) {
        return result << " in " << key;
      }
    }
    return testing::AssertionSuccess();
  }
  if (expected.is_array() && actual.size() == expected.size()) {
    for (size_t i = 0; i < expected.size(); ++i) {
      if (auto result = matches(actual[i], expected[i], tolerance); !result) {
        return result << " at " << i;
      }
    }
    return testing::AssertionSuccess();
  }
  const bool equal = actual.is_number() && expected.is_number()
                         ? std::abs(actual.get<double>() - expected.get<double>()) <= tolerance
                         : actual.dump() == expected.dump();  // NaN is written as null
  if (equal) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "got " << actual << ", expected " << expected;
}

}  // namespace tact::test
