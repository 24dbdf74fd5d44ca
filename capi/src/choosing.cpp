#include <algorithm>

#include "base/words.hpp"
#include "boundary.hpp"
#include "format/documents.hpp"
#include "format/json.hpp"
#include "table/roles.hpp"

using namespace tact;
using namespace tact::capi;

namespace {

const Json& of_kind(const Json& value, Json::Kind kind) {
  require(value.kind == kind, "the request", "has the wrong type at " + in_quotes(value.key));
  return value;
}

std::size_t position_in(const auto& names, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(names, name);
  require(found != names.end(), in_quotes(name), "is not a " + std::string(what));
  return found - names.begin();
}

roles::Names names_in(const Json& array) {
  roles::Names names;
  for (const Json& item : of_kind(array, Json::Kind::array).items) {
    require(item.kind == Json::Kind::string, in_quotes(array.key), "must list names");
    names.push_back(item.text);
  }
  return names;
}

void read_choices(const Json& chosen, roles::Request& request) {
  for (const Json& value : of_kind(chosen, Json::Kind::object).items) {
    const std::size_t role = position_in(roles::role_names, value.key, "role");
    roles::Choice choice;
    if (value.kind == Json::Kind::boolean) {
      choice.supplied = value.number != 0;
    } else {
      choice.names = value.kind == Json::Kind::string ? roles::Names{value.text} : names_in(value);
      std::erase(choice.names, "");
    }
    require(role == roles::confidence || choice.names.size() <= 1, value.key, "takes one column");
    request.chosen[role] = std::move(choice);
  }
}

void read_fitted(const Model& model, roles::Request& request) {
  request.has_model = true;
  request.copy_weights = model.copy_weights;
  for (const ConfidenceRecord& column : model.confidences) {
    request.fitted[roles::confidence].push_back(column.name);
  }
  if (model.group_column) request.fitted[roles::group] = {*model.group_column};
  if (model.source_column) request.fitted[roles::source] = {*model.source_column};
}

Json parse_request(std::string_view json) {
  try {
    return parse_json(json, "request");
  } catch (const Error& failure) {
    throw Error(failure.fault() == Fault::model ? Fault::argument : failure.fault(),
                failure.what());
  }
}

roles::Request read_request(std::string_view json) {
  const Json root = parse_request(json);
  require(root.find("purpose") != nullptr, "the request", "has no purpose");
  roles::Request request;
  for (const Json& value : root.items) {
    if (value.key == "purpose") {
      request.purpose =
          static_cast<roles::Purpose>(position_in(roles::purpose_names, value.text, "purpose"));
    } else if (value.key == "columns") {
      request.columns = names_in(value);
    } else if (value.key == "chosen") {
      read_choices(value, request);
    } else if (value.key == "stated") {
      request.stated = of_kind(value, Json::Kind::boolean).number != 0;
    } else {
      require(value.key == "model", in_quotes(value.key), "is not a key of the request");
      if (value.kind == Json::Kind::null) continue;
      read_fitted(model_from_json(of_kind(value, Json::Kind::string).text), request);
    }
  }
  return request;
}

std::string assignment_json(const roles::Assignment& column) {
  return R"({"role":)" + json_string(roles::role_names[column.role]) + R"(,"name":)" +
         json_string(column.name) + R"(,"index":)" + std::to_string(column.index) +
         R"(,"extracted":)" + (column.extracted ? "true}" : "false}");
}

std::string array_json(const auto& items, const auto& item_json) {
  std::string json = "[";
  for (const auto& item : items) json.append(json.size() > 1 ? "," : "").append(item_json(item));
  return json + ']';
}

}  // namespace

int32_t tact_choose_columns(const char* request, int64_t length, tact_buffer* json,
                            tact_error* error) {
  return guarded(error, [&] {
    check_buffer(json, "json");
    const roles::Plan plan = roles::choose(read_request(read_bytes(request, length, "request")));
    write_buffer(*json,
                 R"({"columns":)" + array_json(plan.columns, assignment_json) + R"(,"notes":)" +
                     array_json(plan.notes, json_string) + '}',
                 "json");
  });
}
