#include "plan.hpp"

#include "document.hpp"
#include "library.hpp"
#include "output.hpp"

namespace tact::cli {
namespace {

std::string list_json(const std::vector<std::string>& names) {
  std::string json = "[";
  for (const std::string& name : names) {
    if (name.empty()) continue;
    if (json.size() > 1) json += ',';
    append_json(json, name);
  }
  return json + ']';
}

std::string choices_json(const Arguments& arguments, Purpose purpose) {
  ColumnNames flags = arguments.columns;
  if (purpose != Purpose::kFit) {  // a vote reads only the labels that are named
    flags.gold = flags.gold.value_or("");
    flags.correct = flags.correct.value_or("");
  }
  std::string json = R"({"question":)" + list_json({flags.question.value_or("question")});
  const auto add = [&](const char* role, const std::optional<std::string>& flag) {
    if (flag) json.append(",\"").append(role).append("\":").append(list_json({*flag}));
  };
  add("answer", flags.answer);
  add("text", flags.text);
  add("correct", flags.correct);
  add("group", flags.group);
  add("source", flags.source);
  add("copy", flags.copy);
  if (arguments.gold_file.empty()) {
    add("gold", flags.gold);
  } else {
    json += R"(,"gold":true)";
  }
  if (const auto confidences = named_confidences(arguments); !confidences.empty()) {
    json += R"(,"confidence":)" + list_json(confidences);
  }
  return json + '}';
}

// A majority vote looks for a confidence too, to say that it went unused.
const char* purpose_name(Purpose purpose) {
  if (purpose == Purpose::kAnswers) return "majority";
  return purpose == Purpose::kFit ? "fit" : "vote";
}

}  // namespace

std::vector<std::string> named_confidences(const Arguments& arguments) {
  std::vector<std::string> names = arguments.columns.confidences;
  for (const std::string& measure : arguments.measures) {
    names.push_back(measure == "stated" ? "confidence" : std::string(kLogprobPrefix) + measure);
  }
  return names;
}

Plan plan_columns(const Arguments& arguments, Purpose purpose, const Model& model,
                  const std::optional<std::vector<std::string>>& names, bool stated) {
  std::string request = R"({"chosen":)" + choices_json(arguments, purpose);
  const auto add = [&](const char* key, const Value& value) {
    append_json(request.append(",\"").append(key).append("\":"), value);
  };
  add("purpose", std::string_view(purpose_name(purpose)));
  add("model", model.json);
  add("stated", stated);
  if (names) request += R"(,"columns":)" + list_json(*names);

  const Document reply(convert(tact_choose_columns, request + '}'));
  Plan plan;
  for (const Json& column : reply["columns"]) {
    plan.columns.push_back({reply.text(column["role"]), reply.text(column["name"]),
                            column["extracted"].raw == "true"});
  }
  for (const Json& note : reply["notes"]) plan.notes.push_back(reply.text(note));
  return plan;
}

}  // namespace tact::cli
