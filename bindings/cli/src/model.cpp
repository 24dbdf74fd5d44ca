#include "model.hpp"

#include "document.hpp"
#include "files.hpp"
#include "library.hpp"
#include "output.hpp"
#include "read/read.hpp"

namespace tact::cli {

Model::Model(std::string saved) : json(std::move(saved)), bytes(convert(tact_model_load, json)) {}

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
