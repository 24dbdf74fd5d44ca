#include "model.hpp"

#include "files.hpp"
#include "library.hpp"
#include "output.hpp"
#include "read/json.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

class Document {
 public:
  explicit Document(const std::string& json)
      : padded_(json + std::string(kPadding, ' ')),
        root_(parser_.parse({padded_.data(), json.size()})) {}

  const Json& operator[](std::string_view key) const { return root_[key]; }
  [[nodiscard]] std::string text(const Json& value) const { return parser_.text(value); }

 private:
  std::string padded_;
  JsonParser parser_;
  const Json& root_;
};

}  // namespace

Model::Model(const std::string& json) : bytes(convert(tact_model_load, json)) {
  const Document document(json);
  // A model from a binding whose columns have no names stands for the default ones.
  const auto name_of = [&](const Json& name, const char* unnamed) {
    return name.raw.empty() ? unnamed : document.text(name);
  };
  for (const Json& column : document["confidences"]) {
    const std::string name = name_of(column["name"], confidences.empty() ? "confidence" : "");
    if (!name.empty()) confidences.push_back(name);
  }
  if (!document["group_column"].is_null()) group = name_of(document["group_column"], "group");
  if (!document["source_column"].is_null()) source = name_of(document["source_column"], "source");
  copy_weights = document["copy_weights"].raw == "true";
}

void use_document(const std::string& path, const std::function<void(const std::string&)>& use) {
  const InputFile file(path);
  try {
    use(std::string(without_byte_order_mark(file.text())));
  } catch (const Failure& failure) {
    throw Failure(input_name(path) + ": " + failure.what());
  }
}

void write_document(const std::string& path, std::string json) {
  if (!json.ends_with('\n')) json += '\n';
  write_file(path, json);
}

void write_records(const Arguments& arguments, const std::string& json, std::string_view array,
                   const std::vector<std::string>& keys) {
  const Document document(json);
  std::vector<const Json*> records;
  for (const Json& record : document[array]) records.push_back(&record);
  std::vector<OutputColumn> columns;
  for (const std::string& key : keys) {
    Strings texts;
    for (const Json* record : records) texts.push_back(document.text((*record)[key]));
    columns.push_back({key, [&records, &key, texts](std::size_t row) -> Value {
                         const Json& value = (*records[row])[key];
                         if (value.kind == Json::Kind::kString) return texts[row];
                         return value.number();
                       }});
  }
  write_rows(arguments, columns, records.size());
}

}  // namespace tact::cli
